#include "views/controls/tool_icon.h"

#include "views/render/art/symbols.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"

#include <QPainter>

namespace boardmark {
namespace {

QPainterPath polyline(const QPolygonF& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

/// In stamp units.
std::vector<PaintedPath> pathsOf(ToolSign sign, const QColor& ink) {
    const QPen pen = roundPen(ink, 6);
    switch (sign) {
    case ToolSign::Arrow: return {{arrowPath({18, 82}, {84, 16}, 9, 36), ink}};
    case ToolSign::Line: return {{polyline({{20, 80}, {80, 20}}), {}, roundPen(ink, 9)}};
    case ToolSign::Drag: {
        std::vector<PaintedPath> arrows;
        arrows.reserve(go::sides.size());
        for (const Qt::Edge side : go::sides)
            arrows.push_back({arrowPath({50, 50}, QPointF(50, 50) + go::towards(side) * 40, 6, 20), ink});
        return arrows;
    }
    case ToolSign::Erase:
        return {{polyline({{14, 62}, {56, 18}, {86, 46}, {52, 82}, {34, 82}, {14, 62}}), QColor(0xf6b8b8U),
                 roundPen(Qt::black, 5)},
                {polyline({{32, 44}, {62, 71}}), {}, roundPen(Qt::black, 5)}};
    case ToolSign::Select: {
        QPainterPath frame;
        frame.addRect(18, 18, 64, 64);
        return {{frame, {}, QPen(ink, 6, Qt::DotLine)}};
    }
    case ToolSign::Crop:
        return {{polyline({{30, 12}, {30, 70}, {88, 70}}), {}, pen},
                {polyline({{12, 30}, {70, 30}, {70, 88}}), {}, pen}};
    default: return {};
    }
}

} // namespace

QImage toolIcon(const ToolEntry& entry, const GameView& view, Artwork& artwork, int side) {
    const Theme& theme = artwork.theme();
    const std::vector<PaintedPath> sign = pathsOf(entry.sign, view.iconInk(theme));
    const Diagram sample = view.iconSample(entry);
    const int inner = qCeil(side * view.iconFill);
    Scene scene = layOut(sample, artwork, {.cell = inner / areaOf(sample).width(), .transparent = true, .bare = true});
    scene.shapes.emplace_back(Placement{std::make_shared<const Stamp>(Stamp{{}, sign}), {}});

    QImage icon(side, side, QImage::Format_ARGB32_Premultiplied);
    icon.fill(theme.*view.iconGround);
    QPainter painter(&icon);
    const int inset = (side - scene.size.width()) / 2;
    painter.translate(inset, inset);
    paintScene(painter, scene);
    return icon;
}

} // namespace boardmark
