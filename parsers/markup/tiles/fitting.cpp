#include "parsers/markup/tiles/fitting.h"

#include "model/go/notes.h"
#include "model/text/tr.h"
#include "parsers/markup/tiles/inference.h"
#include "parsers/markup/tiles/tile_names.h"

#include <algorithm>

namespace boardmark::tiles {
namespace {

using Ground = go::Ground;
using Mark = go::Mark;
using Stone = go::Stone;

/// Removes one feature that no tile shows from a point, and returns the loss message. Nothing if the point fits.
std::optional<QString> simplify(go::Point& point) {
    if (point.ground == Ground::Shaded) {
        point.ground = Ground::Grid;
        return Tr::tr("Tiles have no shading.");
    }
    if (point.stone > Stone::White) {
        point.stone = Stone::None;
        return Tr::tr("Tiles have no half stones.");
    }
    if (point.mark == Mark::Cross || (point.mark > Mark::Diamond && point.stone != Stone::None)) {
        return std::exchange(point.mark, Mark::None) == Mark::Cross ? Tr::tr("Tiles have no crosses.")
                                                                    : Tr::tr("Tiles have arrows on empty points only.");
    }
    if (point.label && (point.label.character() < U'A' || point.label.character() > U'Z')) {
        point.label = {};
        return Tr::tr("Tiles have only the letters A to Z as labels.");
    }
    const int highest = point.stone == Stone::None ? highestPointNumber : highestStoneNumber;
    if (point.number && (*point.number < 0 || *point.number > highest)) {
        point.number.reset();
        return Tr::tr("Tiles have numbers up to 120 on stones and up to 99 on empty points.");
    }
    if (point.mark != Mark::None && (point.number || point.label))
        point.mark = Mark::None;
    else if (point.number && point.label)
        point.label = {};
    else
        return std::nullopt;
    return Tr::tr("A tile shows one number, letter or mark.");
}

go::Point fitPoint(go::Point point, Cell cell, std::vector<Loss>& losses) {
    point.closed.reset();
    if (point.ground == Ground::Unknown) {
        losses.push_back({cell, Tr::tr("There is no tile for this symbol."), true});
        return unknownPoint(point.labelText());
    }
    if (point.ground == Ground::Edge) {
        losses.push_back({cell, Tr::tr("Tiles show an inner edge as a blank."), true});
        point.ground = Ground::Blank;
    }
    if (!point.hasGrid())
        return {.ground = point.ground};
    if (point.ground == Ground::Star && point.hasContent())
        point.ground = Ground::Grid;
    if (point.label.character() >= U'a' && point.label.character() <= U'z')
        point.label = QChar::toUpper(point.label.character());
    while (const std::optional<QString> loss = simplify(point))
        losses.push_back({cell, *loss});
    return point;
}

/// A row can only be short at its end, and the longest row sets the width.
void fillGaps(Grid<go::Point>& points) {
    bool anyFull = false;
    for (int y = 0; y < points.rows(); ++y)
        anyFull = anyFull || points[{points.columns() - 1, y}].ground != Ground::Missing;
    for (int y = 0; y < points.rows(); ++y) {
        bool needed = !anyFull;
        for (int x = points.columns() - 1; x >= 0; --x) {
            Ground& ground = points[{x, y}].ground;
            needed = needed || ground != Ground::Missing || x == 0;
            if (needed && ground == Ground::Missing)
                ground = Ground::Blank;
        }
    }
}

void checkTiles(const go::Diagram& before, const go::Diagram& after, std::vector<Loss>& losses) {
    bool linesKept = true;
    for (const Cell cell : CellsOf(after.points)) {
        const go::Point& point = after.points[cell];
        if (linesKept && point.hasGrid() && go::closedSides(before, cell) != go::closedSides(after, cell)) {
            losses.push_back({cell, Tr::tr("The tiles cannot show where the grid stops here."), true});
            linesKept = false;
        }
        if (const QString name = point.number ? namesAt(after, cell).front() : QString();
            point.number && !isInOriginalSet(name))
            losses.push_back({cell, notInOriginalSetMessage(name), true});
    }
}

} // namespace

Fitted fit(const go::Diagram& given) {
    std::vector<Loss> losses;
    const go::Diagram diagram = withPlainMarks(given, losses);
    Grid<go::Point> points(diagram.columns(), diagram.rows());
    for (const Cell cell : CellsOf(points)) {
        points[cell] = fitPoint(diagram.points[cell], cell, losses);
        if (points[cell] == go::Point{})
            points[cell].closed = go::expressibleSides(go::closedSides(diagram, cell));
    }
    fillGaps(points);
    // The reader infers the rest with the same function, so the two always agree.
    go::Diagram fitted = diagramOf(points);
    fitted.caption = diagram.caption;
    fitted.anchors = diagram.anchors;
    // A note such as "7 at cross" must not be left without its mark.
    if (!losses.empty())
        fitted = go::withNotesAsCoordinates(given, std::move(fitted));
    fitted.caption = tidyCaption(fitted.caption);
    checkTiles(diagram, fitted, losses);

    if (!diagram.lines.empty())
        losses.push_back({diagram.lines.front().from, Tr::tr("Tiles have no lines or arrows between points.")});
    if (!diagram.links.empty())
        losses.push_back({{}, Tr::tr("Tiles have no links.")});
    if (diagram.coordinates)
        losses.push_back({{}, Tr::tr("Tiles have no coordinates."), true});
    if (diagram.size != fitted.size && diagram.edges != go::allEdges)
        losses.push_back({{}, Tr::tr("Tiles do not record the size of the whole board."), true});
    return {std::move(fitted), std::move(losses)};
}

QString notInOriginalSetMessage(const QString& name) {
    return Tr::tr("“%1” is not in the original tile set, so older sites will lack it.").arg(name);
}

} // namespace boardmark::tiles
