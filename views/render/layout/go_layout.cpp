#include "views/render/layout/go_layout.h"

#include "model/go/coordinates.h"
#include "views/render/art/go_art.h"
#include "views/render/art/symbols.h"
#include "views/render/layout/typesetting.h"

#include <QLineF>
#include <QMargins>

namespace boardmark {
namespace {

using go::Ground;

/// The sides that carry coordinates.
go::Edges labelledSides(const go::Diagram& diagram, const LayoutOptions& options) {
    return options.coordinates.value_or(diagram.coordinates) && go::isAnchored(diagram) ? diagram.edges : go::Edges();
}

QMargins marginsOf(const go::Diagram& diagram, const LayoutOptions& options) {
    if (options.bare)
        return {};
    const go::Edges labelled = labelledSides(diagram, options);
    const auto margin = [&](Qt::Edge side) { return qRound(options.cell * (labelled.testFlag(side) ? 0.8 : 0.2)); };
    return {margin(Qt::LeftEdge), margin(Qt::TopEdge), margin(Qt::RightEdge), margin(Qt::BottomEdge)};
}

class GoLayout {
public:
    GoLayout(const go::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene)
        : m_diagram(diagram), m_artwork(artwork), m_theme(artwork.theme()), m_options(options), m_scene(scene),
          m_cell(options.cell), m_line(std::max(1, qRound(m_cell / 34.0))),
          m_border(m_cell < 14 ? 1 : std::max(m_line + 1, qRound(m_cell / 17.0))), m_inset((m_cell - m_line + 1) / 2),
          m_origin(scene.board.marginsRemoved(marginsOf(diagram, options)).topLeft()) {}

    void run() {
        // Cells are centred on their grid lines, which lie on whole pixels.
        const qreal shift = m_inset + (m_line - m_cell) / 2.0;
        for (const Cell cell : CellsOf(m_diagram.points))
            m_scene.cells[cell] = QRectF(pixelsOf(cell)).translated(shift, shift);
        // The board's colour covers the padding, but not the extra width for a long caption.
        const int width = std::max(m_scene.board.width(), m_options.width);
        const QRect coloured((m_scene.size.width() - width) / 2, m_scene.board.top(), width, m_scene.board.height());
        if (!m_options.transparent)
            add(Boxes{{coloured}, m_theme.goBoard});
        const std::vector<Cell> used = usedCells();
        addTints(used);
        addGrid();
        addCoordinates();
        for (const Cell cell : used)
            addStamps(cell);
        for (const go::Line& line : m_diagram.lines)
            addLine(line);
        for (const Cell cell : used)
            addText(cell);
    }

private:
    template <typename Kind>
    void add(Kind&& shape) {
        m_scene.shapes.emplace_back(std::forward<Kind>(shape));
    }
    void place(const StampPointer& stamp, Cell cell) { add(Placement{stamp, m_scene.cells[cell].topLeft()}); }
    QRect pixelsOf(Cell cell) const { return {m_origin + cell * m_cell, QSize(m_cell, m_cell)}; }

    /// The cells that show more than plain grid.
    std::vector<Cell> usedCells() const {
        std::vector<Cell> cells;
        for (const Cell cell : CellsOf(m_diagram.points)) {
            if (m_diagram.points[cell] != go::Point() || go::linkAt(m_diagram, cell))
                cells.push_back(cell);
        }
        return cells;
    }

    void addTints(const std::vector<Cell>& used) {
        Boxes shaded{{}, QColor(0, 0, 0, 64)};
        Boxes linked{{}, QColor(140, 195, 255, 200)};
        Boxes missing{{}, QColor(220, 30, 30, 70)};
        for (const Cell cell : used) {
            const go::Point& point = m_diagram.points[cell];
            if (point.isShaded() && m_theme.monochrome)
                add(Placement{m_artwork.hatch(), pixelsOf(cell).topLeft()});
            else if (point.isShaded() && cell.x() > 0 && m_diagram.points[cell - Cell(1, 0)].isShaded())
                shaded.rects.back() |= pixelsOf(cell);
            else if (point.isShaded())
                shaded.rects.push_back(pixelsOf(cell));
            else if (point.ground == Ground::Missing)
                missing.rects.push_back(pixelsOf(cell));
            if (go::linkAt(m_diagram, cell))
                linked.rects.push_back(pixelsOf(cell));
        }
        for (const Boxes* boxes : {&shaded, &linked, &missing}) {
            if (!boxes->rects.empty() && !m_theme.monochrome)
                add(*boxes);
        }
    }

    /// How the grid lines pass through a point.
    struct Crossing {
        go::Edges closed;
        bool exists = true;
        bool isCleared = false;

        bool operator==(const Crossing&) const = default;
    };

    void addGrid() {
        Grid<Crossing> crossings(m_diagram.columns(), m_diagram.rows());
        for (const Cell cell : CellsOf(crossings)) {
            const go::Point& point = m_diagram.points[cell];
            crossings[cell] = {go::closedSides(m_diagram, cell), point.hasGrid(), isClearedBehind(point)};
        }
        Boxes grid{{}, m_theme.goInk};
        addLines(crossings, Qt::Horizontal, grid.rects);
        addLines(crossings, Qt::Vertical, grid.rects);
        add(std::move(grid));
    }

    /// Worked out as if horizontal; vertical lines are transposed at the end.
    void addLines(const Grid<Crossing>& crossings, Qt::Orientation direction, std::vector<QRect>& rects) const {
        const bool vertical = direction == Qt::Vertical;
        const QSize size = vertical ? crossings.area().size().transposed() : crossings.area().size();
        const Qt::Edge before = vertical ? Qt::TopEdge : Qt::LeftEdge;
        const Qt::Edge above = vertical ? Qt::LeftEdge : Qt::TopEdge;
        const int extra = m_border - m_line;
        const int stub = m_options.bare ? 0 : m_cell / 10;

        std::vector<QRect> lines;
        const auto extend = [&](QRect piece) {
            const QRect last = lines.empty() ? QRect() : lines.back();
            if (last.right() + 1 == piece.left() && last.top() == piece.top() && last.height() == piece.height())
                lines.back().setRight(piece.right());
            else if (!piece.isEmpty())
                lines.push_back(piece);
        };
        const auto at = [&](int x, int y) { return crossings[vertical ? Cell(y, x) : Cell(x, y)]; };
        const Qt::Edge after = go::opposite(before);
        const Qt::Edge below = go::opposite(above);
        for (Cell along; !size.isEmpty() && along.y() < size.height();) {
            const Crossing crossing = at(along.x(), along.y());
            const bool stopsBefore = crossing.closed.testFlag(before);
            const bool stopsAfter = crossing.closed.testFlag(after);
            int end = along.x() + 1;
            while (!stopsBefore && !stopsAfter && !crossing.isCleared && end < size.width() &&
                   at(end, along.y()) == crossing)
                ++end;
            const int start = along.x() * m_cell;
            QRect piece(start, along.y() * m_cell + m_inset, end * m_cell - start, m_line);
            along = end < size.width() ? Cell(end, along.y()) : Cell(0, along.y() + 1);
            if (!crossing.exists)
                continue;
            // An edge is thickened outwards.
            piece.adjust(0, crossing.closed.testFlag(above) ? -extra : 0, 0,
                         crossing.closed.testFlag(below) ? extra : 0);
            if (crossing.isCleared) {
                extend({start, piece.top(), stopsBefore ? 0 : stub, piece.height()});
                extend({start + m_cell - stub, piece.top(), stopsAfter ? 0 : stub, piece.height()});
                continue;
            }
            if (stopsBefore)
                piece.setLeft(start + m_inset - extra);
            if (stopsAfter)
                piece.setRight(start + m_inset + m_border - 1);
            extend(piece);
        }
        for (const QRect& line : lines)
            rects.push_back(
                (vertical ? QRect(line.topLeft().transposed(), line.size().transposed()) : line).translated(m_origin));
    }

    static bool isClearedBehind(const go::Point& point) {
        const bool arrow = point.mark >= go::Mark::Up && point.mark <= go::Mark::Right;
        return point.stone == go::Stone::None && (point.label || point.number || arrow);
    }

    void addCoordinates() {
        const go::Edges labelled = m_diagram.points.empty() ? go::Edges() : labelledSides(m_diagram, m_options);
        for (const Qt::Edge side : go::sides) {
            const QPoint outwards = go::towards(side);
            const bool letters = outwards.x() == 0;
            const Cell corner =
                side == Qt::RightEdge || side == Qt::BottomEdge ? m_diagram.points.area().bottomRight() : Cell();
            for (int i = 0; labelled.testFlag(side) && i < (letters ? m_diagram.columns() : m_diagram.rows()); ++i) {
                const Cell cell = letters ? Cell(i, corner.y()) : Cell(corner.x(), i);
                QPointF centre = m_scene.cells[cell].center() + outwards * qRound(m_cell * 0.87);
                centre.setX(letters ? centre.x() : std::floor(centre.x()));
                const QString name = letters ? go::columnName(m_diagram, i) : go::rowName(m_diagram, i);
                add(centredLabel(centre, name, m_cell * 0.42, m_theme.goInk));
            }
        }
    }

    void addStamps(Cell cell) {
        const go::Point& point = m_diagram.points[cell];
        if (point.ground == Ground::Star)
            place(starStamp(m_artwork), cell);
        else if (point.ground == Ground::Unknown)
            place(m_artwork.placeholder(), cell);
        if (point.stone != go::Stone::None)
            place(stoneStamp(m_artwork, point.stone), cell);
        if (point.stone != go::Stone::None && (point.dimmed || point.isTerritory()))
            place(dimmingStamp(m_artwork), cell);
        if (point.mark != go::Mark::None)
            place(markStamp(m_artwork, point.mark, point.stone), cell);
    }

    void addText(Cell cell) {
        const go::Point& point = m_diagram.points[cell];
        if (!point.number && !point.label)
            return;
        QString text = point.number ? QString::number(*point.number) : point.labelText();
        if (m_options.shortNumbers && point.isMove())
            text = text.right(2);
        const bool onStone = point.stone != go::Stone::None;
        qreal scale = onStone ? 0.62 : 0.7;
        if (text.size() > 1)
            scale = std::min(0.56, 1.32 / static_cast<qreal>(text.size()));
        // Small letters are centred on their bodies, not on the height of a capital.
        const QPointF lift(0, text.front().isLower() ? -0.045 * m_cell : 0);
        const QColor ink = point.ground == Ground::Unknown ? QColor(Qt::black) : inkOn(point.stone, m_artwork.theme());
        add(centredLabel(m_scene.cells[cell].center() + lift, text, m_cell * scale, ink, onStone));
    }

    void addLine(const go::Line& line) {
        const QPointF from = m_scene.cells[line.from].center();
        const QPointF to = m_scene.cells[line.to].center();
        const qreal width = std::max(1.5, m_cell * 0.085);
        // In black and white a rim is all that shows a line where it crosses a black stone.
        const bool plain = line.kind == go::Line::Kind::Plain;
        QPainterPath path = plain ? QPainterPath(from) : arrowPath(from, to, width, m_cell * 0.42);
        if (plain)
            path.lineTo(to);
        if (m_theme.monochrome)
            add(PaintedPath{path, {}, roundPen(Qt::white, plain ? width * 2 : width)});
        add(plain ? PaintedPath{path, {}, roundPen(m_theme.accent, width)} : PaintedPath{path, m_theme.accent});
    }

    const go::Diagram& m_diagram;
    Artwork& m_artwork;
    const Theme& m_theme;
    const LayoutOptions& m_options;
    Scene& m_scene;
    int m_cell;
    int m_line;
    int m_border;
    int m_inset; ///< from a cell's side to its grid line
    QPoint m_origin;
};

} // namespace

QSize boardExtent(const go::Diagram& diagram, const LayoutOptions& options) {
    return (diagram.points.area().size().expandedTo({1, 1}) * options.cell).grownBy(marginsOf(diagram, options));
}

void layOutBoard(const go::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene) {
    GoLayout(diagram, artwork, options, scene).run();
}

} // namespace boardmark
