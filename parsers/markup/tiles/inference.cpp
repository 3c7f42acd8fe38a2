#include "parsers/markup/tiles/inference.h"

#include "model/go/numbering.h"

namespace boardmark::tiles {
namespace {

/// What lies beyond a side of a point.
enum class Beyond { Outside, Gap, Board };

/// Works out where the grid stops on one side of the points.
class SideInference {
public:
    SideInference(const Grid<go::Point>& points, Qt::Edge side)
        : m_points(points), m_side(side), m_out(go::towards(side)) {
        for (const Cell cell : CellsOf(points)) {
            for (const Qt::Edge any : go::sides) {
                const Beyond kind = beyond(cell + go::towards(any));
                if (!points[cell].closed || kind == Beyond::Board || (kind == Beyond::Outside && any != side))
                    continue;
                (kind == Beyond::Gap ? m_gapVotes : m_edgeVotes).add(points[cell].closed->testFlag(any));
            }
        }
    }

    bool isEdge() const { return m_edgeVotes.closed(); }

    /// Whether the grid stops on this side of a point whose tile does not show it.
    bool isClosed(Cell cell) const {
        const Cell along(m_out.y(), m_out.x());
        Votes nearest;
        for (const Cell step : {along, -along}) {
            if (const std::optional<bool> closed = nextInLine(cell, step))
                nearest.add(*closed);
        }
        const Beyond kind = beyond(cell + m_out);
        if (kind == Beyond::Board) {
            // An inner edge needs more than one tile that shows it, as where two boards touch.
            const std::optional<go::Edges>& facing = m_points[cell + m_out].closed;
            return nearest.closed() && nearest.against == 0 &&
                   (facing ? facing->testFlag(go::opposite(m_side)) : nearest.inFavour == 2);
        }
        if (nearest.inFavour != nearest.against)
            return nearest.closed();
        return kind == Beyond::Gap ? m_gapVotes.closed() : isEdge();
    }

private:
    struct Votes {
        int inFavour = 0;
        int against = 0;

        void add(bool isClosed) { ++(isClosed ? inFavour : against); }
        bool closed() const { return inFavour > 0 && inFavour >= against; }
    };

    Beyond beyond(Cell neighbour) const {
        if (!m_points.contains(neighbour))
            return Beyond::Outside;
        return m_points[neighbour].hasGrid() ? Beyond::Board : Beyond::Gap;
    }

    /// Whether the nearest grid tile in direction `step` is closed, among points with the same `Beyond`.
    std::optional<bool> nextInLine(Cell cell, Cell step) const {
        const Beyond kind = beyond(cell + m_out);
        for (cell += step; beyond(cell) == Beyond::Board && beyond(cell + m_out) == kind; cell += step) {
            if (m_points[cell].closed)
                return m_points[cell].closed->testFlag(m_side);
        }
        return std::nullopt;
    }

    const Grid<go::Point>& m_points;
    Qt::Edge m_side;
    Cell m_out;
    Votes m_edgeVotes;
    Votes m_gapVotes;
};

} // namespace

go::Diagram diagramOf(const Grid<go::Point>& points) {
    go::Diagram diagram{.points = points};
    for (const Qt::Edge side : go::sides) {
        const SideInference inference(points, side);
        diagram.edges.setFlag(side, inference.isEdge());
        for (const Cell cell : CellsOf(points)) {
            if (std::optional<go::Edges>& closed = diagram.points[cell].closed;
                points[cell].hasGrid() && !points[cell].closed)
                closed = closed.value_or(go::Edges()).setFlag(side, inference.isClosed(cell));
        }
    }
    for (const Cell cell : CellsOf(points)) {
        go::Point& point = diagram.points[cell];
        if (point.closed == go::impliedClosedSides(diagram, cell))
            point.closed.reset();
    }
    go::takeFirstMoveFromStones(diagram);
    return diagram;
}

} // namespace boardmark::tiles
