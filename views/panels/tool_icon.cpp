#include "views/panels/tool_icon.h"

#include "views/render/art/symbols.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"

#include <QPainter>

namespace boardmark {
namespace {

using Kind = Tool::Kind;

QPainterPath polyline(const QPolygonF& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

/// The sign of a tool that puts nothing of its own on the board, in stamp units.
std::vector<PaintedPath> signOf(const Tool& tool, const QColor& ink) {
    const QPen pen = roundPen(ink, 6);
    switch (tool.kind) {
    case Kind::Arrow: return {{arrowPath({18, 82}, {84, 16}, 9, 36), ink}};
    case Kind::Line: return {{polyline({{20, 80}, {80, 20}}), {}, roundPen(ink, 9)}};
    case Kind::Drag: {
        std::vector<PaintedPath> arrows;
        arrows.reserve(go::sides.size());
        for (const Qt::Edge side : go::sides)
            arrows.push_back({arrowPath({50, 50}, QPointF(50, 50) + go::towards(side) * 40, 6, 20), ink});
        return arrows;
    }
    case Kind::Erase:
        return {{polyline({{14, 62}, {56, 18}, {86, 46}, {52, 82}, {34, 82}, {14, 62}}), QColor(0xf6b8b8U),
                 roundPen(Qt::black, 5)},
                {polyline({{32, 44}, {62, 71}}), {}, roundPen(Qt::black, 5)}};
    case Kind::Select: {
        QPainterPath frame;
        frame.addRect(18, 18, 64, 64);
        return {{frame, {}, QPen(ink, 6, Qt::DotLine)}};
    }
    case Kind::Crop:
        return {{polyline({{30, 12}, {30, 70}, {88, 70}}), {}, pen},
                {polyline({{12, 30}, {70, 30}, {70, 88}}), {}, pen}};
    default: return {};
    }
}

Diagram goSample(const Tool& tool, bool hasSign) {
    go::Diagram sample{.points = {1, 1, tool.point}};
    go::Point& point = sample.points[{0, 0}];
    if (hasSign)
        point.ground = go::Ground::Blank;
    else if (tool.kind == Kind::Move)
        point = {.stone = go::Stone::Black, .number = 1};
    else if (tool.kind == Kind::Number)
        point.number = 1;
    else if (tool.kind == Kind::Letter || tool.kind == Kind::Link)
        point.label = U'a';
    if (tool.kind == Kind::Link)
        sample.links.push_back({point, {}});
    // These two show in their neighbours' lines.
    if (!hasSign && !point.hasGrid()) {
        sample.points = {3, 3};
        sample.points[{1, 1}] = tool.point;
        if (tool.point.ground == go::Ground::Edge)
            sample.points[{1, 0}] = sample.points[{1, 2}] = tool.point;
    }
    return sample;
}

Diagram chessSample(const Tool& tool) {
    // Of two squares one is light, and the icon shows only that one.
    auto sample = chess::Diagram::empty(chess::Board::sized(1, 2));
    sample.squares[{0, 0}] = tool.kind == Kind::Box ? chess::Code::of("pL") : tool.code;
    return sample;
}

} // namespace

QImage toolIcon(const Tool& tool, Game game, Artwork& artwork, int side) {
    const Theme& theme = artwork.theme();
    const std::vector<PaintedPath> sign = signOf(tool, game == Game::Go ? theme.goInk : QColor(Qt::black));
    const Diagram sample = game == Game::Go ? goSample(tool, !sign.empty()) : chessSample(tool);
    const int inner = game == Game::Go ? side - side / 8 : side;
    Scene scene = layOut(sample, artwork, {.cell = inner / areaOf(sample).width(), .transparent = true, .bare = true});
    scene.shapes.emplace_back(Placement{std::make_shared<const Stamp>(Stamp{{}, sign}), {}});

    QImage icon(side, side, QImage::Format_ARGB32_Premultiplied);
    icon.fill(game == Game::Go ? theme.goBoard : theme.lightSquare);
    QPainter painter(&icon);
    const int inset = (side - scene.size.width()) / 2;
    painter.translate(inset, inset);
    paintScene(painter, scene);
    return icon;
}

} // namespace boardmark
