#include "app/cli/diagram_json.h"

#include "model/go/coordinates.h"

#include <QJsonArray>

namespace boardmark::cli {
namespace {

// In the order of their enumerations.
constexpr std::array stoneNames{"", "black", "white", "half", "half-black", "half-white"};
constexpr std::array markNames{"", "circle", "square", "triangle", "cross", "diamond", "up", "down", "left", "right"};
constexpr std::array groundKeys{"", "star", "shaded", "blank", "edge", "blank", ""};
constexpr std::array<std::pair<Qt::Edge, const char*>, 4> edgeNames{
    {{Qt::TopEdge, "top"}, {Qt::BottomEdge, "bottom"}, {Qt::LeftEdge, "left"}, {Qt::RightEdge, "right"}}};

QJsonObject pointJson(const go::Diagram& diagram, Cell cell) {
    const go::Point& point = diagram.points[cell];
    QJsonObject json;
    if (point.stone != go::Stone::None)
        json["stone"] = stoneNames[static_cast<size_t>(point.stone)];
    if (point.isTerritory())
        json["territory"] = point.mark == go::Mark::BlackTerritory ? "black" : "white";
    else if (point.mark != go::Mark::None)
        json["mark"] = markNames[static_cast<size_t>(point.mark)];
    if (point.number)
        json["number"] = *point.number;
    if (point.label)
        json[point.ground == go::Ground::Unknown ? "unknown" : "label"] = point.labelText();
    if (const char* key = groundKeys[static_cast<size_t>(point.ground)]; *key)
        json[key] = true;
    if (point.dimmed)
        json["shaded"] = true;
    if (const go::Link* link = go::linkAt(diagram, cell))
        json["link"] = link->target;
    if (json.isEmpty())
        return json;
    json["x"] = cell.x() + 1;
    json["y"] = cell.y() + 1;
    if (go::isAnchored(diagram))
        json["name"] = go::pointName(diagram, cell);
    return json;
}

} // namespace

QJsonObject diagramJson(const go::Diagram& diagram) {
    QJsonArray edges;
    for (const auto& [side, name] : edgeNames) {
        if (diagram.edges.testFlag(side))
            edges += name;
    }
    QJsonArray points;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (const QJsonObject point = pointJson(diagram, cell); !point.isEmpty())
            points += point;
    }
    QJsonArray lines;
    for (const go::Line& line : diagram.lines) {
        lines += QJsonObject{{"kind", line.kind == go::Line::Kind::Arrow ? "arrow" : "line"},
                             {"from", QJsonArray{line.from.x() + 1, line.from.y() + 1}},
                             {"to", QJsonArray{line.to.x() + 1, line.to.y() + 1}}};
    }
    return {{"game", "go"},
            {"caption", diagram.caption},
            {"columns", diagram.columns()},
            {"rows", diagram.rows()},
            {"edges", edges},
            {"points", points},
            {"lines", lines}};
}

} // namespace boardmark::cli
