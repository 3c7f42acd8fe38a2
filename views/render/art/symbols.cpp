#include "views/render/art/symbols.h"

#include <QLineF>

namespace boardmark {

QPainterPath circlePath(qreal radius, QPointF at) {
    QPainterPath path;
    path.addEllipse(at, radius, radius);
    return path;
}

QPainterPath polygonPath(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath squarePath(qreal reach) {
    QPainterPath path;
    path.addRect(stampCentre.x() - reach, stampCentre.y() - reach, 2 * reach, 2 * reach);
    return path;
}

QPainterPath crossPath(qreal reach) {
    QPainterPath path;
    for (const qreal slope : {1, -1}) {
        path.moveTo(stampCentre - QPointF(reach, reach * slope));
        path.lineTo(stampCentre + QPointF(reach, reach * slope));
    }
    return path;
}

QPainterPath centredArrow(QPointF direction, qreal reach, bool bothWays) {
    const QPointF half = direction * (reach / std::hypot(direction.x(), direction.y()));
    if (!bothWays)
        return arrowPath(stampCentre - half, stampCentre + half, 11, 32);
    QPainterPath path = arrowPath(stampCentre - half / 4, stampCentre + half, 11, 27);
    path.addPath(arrowPath(stampCentre + half / 4, stampCentre - half, 11, 27));
    path.setFillRule(Qt::WindingFill);
    return path;
}

QPen roundPen(const QColor& color, qreal width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath arrowPath(QPointF from, QPointF to, qreal shaftWidth, qreal headLength) {
    const qreal length = QLineF(from, to).length();
    if (length == 0)
        return circlePath(shaftWidth, to);
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to - along * headLength;
    const QPointF shaft = across * shaftWidth / 2;
    const QPointF barb = across * std::max(headLength * 0.42, shaftWidth * 1.6);
    return polygonPath({from + shaft, neck + shaft, neck + barb, to, neck - barb, neck - shaft, from - shaft});
}

std::vector<PaintedPath> hatchPaths() {
    constexpr qreal step = 12.5;
    constexpr qreal reach = 1.4;
    // Filled strips rather than strokes, so that nothing reaches out of the cell. Strip n covers x + y = n * step.
    const auto ends = [](qreal sum) {
        sum = std::clamp<qreal>(sum, 0, 2 * stampUnits);
        const qreal low = std::max<qreal>(sum - stampUnits, 0);
        return QLineF(low, sum - low, sum - low, low);
    };
    QPainterPath strips;
    for (int strip = 0; strip < 2 * stampUnits / step; ++strip) {
        const QLineF near = ends((strip + 0.5) * step - reach);
        const QLineF far = ends((strip + 0.5) * step + reach);
        strips.addPath(polygonPath({near.p1(), near.p2(), far.p2(), far.p1()}));
    }
    return {{strips, Qt::black}};
}

std::vector<PaintedPath> placeholderPaths() {
    return {{squarePath(40), Qt::white, roundPen(0xc01818U, 6)}};
}

} // namespace boardmark
