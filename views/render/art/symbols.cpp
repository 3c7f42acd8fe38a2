#include "views/render/art/symbols.h"

#include <QLineF>
#include <QRadialGradient>

namespace boardmark {
namespace {

constexpr QPointF centre(stampUnits / 2, stampUnits / 2);
constexpr qreal stoneRadius = 46.5;
constexpr qreal stoneOutline = 3.5;

QPainterPath circle(qreal radius, QPointF at = centre) {
    QPainterPath path;
    path.addEllipse(at, radius, radius);
    return path;
}

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath square(qreal reach) {
    QPainterPath path;
    path.addRect(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach);
    return path;
}

QPainterPath cross(qreal reach) {
    QPainterPath path;
    for (const qreal slope : {1, -1}) {
        path.moveTo(centre - QPointF(reach, reach * slope));
        path.lineTo(centre + QPointF(reach, reach * slope));
    }
    return path;
}

QPainterPath halfCircle(bool left) {
    QPainterPath path({centre.x(), centre.y() - stoneRadius});
    path.arcTo(circle(stoneRadius).boundingRect(), 90, left ? 180 : -180);
    path.setFillRule(Qt::WindingFill);
    path.closeSubpath();
    return path;
}

QBrush stoneBrush(bool white, const Theme& theme) {
    if (!theme.litStones)
        return white ? Qt::white : Qt::black;
    QRadialGradient light({36, 32}, white ? 68 : 52);
    light.setColorAt(0, white ? 0xffffffU : 0x747474U);
    light.setColorAt(0.45, white ? 0xf4f4f4U : 0x2a2a2aU);
    light.setColorAt(1, white ? 0xb9b9b9U : 0x080808U);
    return light;
}

PaintedPath stonePath(const QPainterPath& path, bool white, const Theme& theme) {
    const QColor rim = white && theme.litStones ? QColor(0x707070U) : QColor(Qt::black);
    return {path, stoneBrush(white, theme), roundPen(rim, theme.litStones ? 1.5 : stoneOutline)};
}

QPainterPath centredArrow(QPointF direction, qreal reach, bool bothWays) {
    const QPointF half = direction * (reach / std::hypot(direction.x(), direction.y()));
    if (!bothWays)
        return arrowPath(centre - half, centre + half, 11, 32);
    QPainterPath path = arrowPath(centre - half / 4, centre + half, 11, 27);
    path.addPath(arrowPath(centre + half / 4, centre - half, 11, 27));
    path.setFillRule(Qt::WindingFill);
    return path;
}

} // namespace

QPen roundPen(const QColor& color, qreal width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath arrowPath(QPointF from, QPointF to, qreal shaftWidth, qreal headLength) {
    const qreal length = QLineF(from, to).length();
    if (length == 0)
        return circle(shaftWidth, to);
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to - along * headLength;
    const QPointF shaft = across * shaftWidth / 2;
    const QPointF barb = across * std::max(headLength * 0.42, shaftWidth * 1.6);
    return polygon({from + shaft, neck + shaft, neck + barb, to, neck - barb, neck - shaft, from - shaft});
}

std::vector<PaintedPath> stonePaths(go::Stone stone, const Theme& theme) {
    switch (stone) {
    case go::Stone::Half: return {stonePath(halfCircle(true), true, theme), stonePath(halfCircle(false), false, theme)};
    case go::Stone::HalfWhite: return {stonePath(halfCircle(true), true, theme)};
    case go::Stone::HalfBlack: return {stonePath(halfCircle(false), false, theme)};
    default: break;
    }
    const PaintedPath body = stonePath(circle(stoneRadius), stone == go::Stone::White, theme);
    if (!theme.litStones)
        return {body};
    return {{circle(stoneRadius, centre + QPointF(3, 4)), QColor(0, 0, 0, 70)}, body};
}

std::vector<PaintedPath> goMarkPaths(go::Mark mark, const QColor& ink) {
    const QPen pen = roundPen(ink, 6.5);
    switch (mark) {
    case go::Mark::Circle: return {{circle(24), {}, pen}};
    case go::Mark::Square: return {{square(22), {}, pen}};
    case go::Mark::Triangle: return {{polygon({{50, 19}, {77, 66}, {23, 66}}), {}, pen}};
    case go::Mark::Cross: return {{cross(20), {}, roundPen(ink, 7.5)}};
    case go::Mark::Diamond: return {{polygon({{50, 20}, {80, 50}, {50, 80}, {20, 50}}), {}, pen}};
    case go::Mark::Up: return {{centredArrow({0, -1}, 38, false), ink}};
    case go::Mark::Down: return {{centredArrow({0, 1}, 38, false), ink}};
    case go::Mark::Left: return {{centredArrow({-1, 0}, 38, false), ink}};
    case go::Mark::Right: return {{centredArrow({1, 0}, 38, false), ink}};
    case go::Mark::BlackTerritory: return {{square(16), Qt::black}};
    case go::Mark::WhiteTerritory: return {{square(15), Qt::white, roundPen(Qt::black, 3)}};
    case go::Mark::None: break;
    }
    return {};
}

std::vector<PaintedPath> veilPaths(const Theme& theme) {
    QColor veil = theme.goBoard;
    veil.setAlpha(150);
    return {{circle(49), veil}};
}

std::vector<PaintedPath> starPaths(const Theme& theme) {
    return {{circle(10.5), theme.goInk}};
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
        strips.addPath(polygon({near.p1(), near.p2(), far.p2(), far.p1()}));
    }
    return {{strips, Qt::black}};
}

std::vector<PaintedPath> chessMarkPaths(const chess::MarkType& mark) {
    const QByteArrayView code(mark.code);
    if (!mark.direction.isNull())
        return {
            {centredArrow(mark.direction, mark.direction.manhattanLength() == 2 ? 44 : 38, mark.bothWays), Qt::black}};
    if (code == "xx")
        return {{cross(22), {}, roundPen(Qt::black, 10)}};
    if (code == "ox")
        return {{cross(22), {}, roundPen(Qt::black, 15)}, {cross(22), {}, roundPen(Qt::white, 9)}};
    if (code == "xo" || code == "oo" || code == "xw")
        return {{circle(code == "xw" ? 11 : 20), code == "xo" ? Qt::black : Qt::white, roundPen(Qt::black, 3)}};
    return {};
}

std::vector<PaintedPath> boxPaths() {
    return {{square(46.5), {}, roundPen(Qt::black, 4)}};
}

std::vector<PaintedPath> placeholderPaths() {
    return {{square(40), Qt::white, roundPen(0xc01818U, 6)}};
}

} // namespace boardmark
