#include "views/render/art/go_art.h"

#include "views/render/art/symbols.h"

#include <QRadialGradient>

namespace boardmark {
namespace {

constexpr qreal stoneRadius = 46.5;
constexpr qreal stoneOutline = 3.5;

QPainterPath halfCircle(bool left) {
    QPainterPath path({stampCentre.x(), stampCentre.y() - stoneRadius});
    path.arcTo(circlePath(stoneRadius).boundingRect(), 90, left ? 180 : -180);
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

std::vector<PaintedPath> stonePaths(go::Stone stone, const Theme& theme) {
    switch (stone) {
    case go::Stone::Half: return {stonePath(halfCircle(true), true, theme), stonePath(halfCircle(false), false, theme)};
    case go::Stone::HalfWhite: return {stonePath(halfCircle(true), true, theme)};
    case go::Stone::HalfBlack: return {stonePath(halfCircle(false), false, theme)};
    default: break;
    }
    const PaintedPath body = stonePath(circlePath(stoneRadius), stone == go::Stone::White, theme);
    if (!theme.litStones)
        return {body};
    return {{circlePath(stoneRadius, stampCentre + QPointF(3, 4)), QColor(0, 0, 0, 70)}, body};
}

std::vector<PaintedPath> goMarkPaths(go::Mark mark, const QColor& ink) {
    const QPen pen = roundPen(ink, 6.5);
    switch (mark) {
    case go::Mark::Circle: return {{circlePath(24), {}, pen}};
    case go::Mark::Square: return {{squarePath(22), {}, pen}};
    case go::Mark::Triangle: return {{polygonPath({{50, 19}, {77, 66}, {23, 66}}), {}, pen}};
    case go::Mark::Cross: return {{crossPath(20), {}, roundPen(ink, 7.5)}};
    case go::Mark::Diamond: return {{polygonPath({{50, 20}, {80, 50}, {50, 80}, {20, 50}}), {}, pen}};
    case go::Mark::Up: return {{centredArrow({0, -1}, 38, false), ink}};
    case go::Mark::Down: return {{centredArrow({0, 1}, 38, false), ink}};
    case go::Mark::Left: return {{centredArrow({-1, 0}, 38, false), ink}};
    case go::Mark::Right: return {{centredArrow({1, 0}, 38, false), ink}};
    case go::Mark::BlackTerritory: return {{squarePath(16), Qt::black}};
    case go::Mark::WhiteTerritory: return {{squarePath(15), Qt::white, roundPen(Qt::black, 3)}};
    case go::Mark::None: break;
    }
    return {};
}

std::vector<PaintedPath> dimmingPaths(const Theme& theme) {
    QColor veil = theme.goBoard;
    veil.setAlpha(150);
    return {{circlePath(49), veil}};
}

std::vector<PaintedPath> starPaths(const Theme& theme) {
    return {{circlePath(10.5), theme.goInk}};
}

template <typename Enum>
char letterOf(Enum value) {
    return static_cast<char>('a' + static_cast<int>(value));
}

} // namespace

StampPointer stoneStamp(Artwork& artwork, go::Stone stone) {
    return artwork.stamp({'s', letterOf(stone), ' '}, [&] { return stonePaths(stone, artwork.theme()); });
}

StampPointer markStamp(Artwork& artwork, go::Mark mark, go::Stone on) {
    return artwork.stamp({'m', letterOf(mark), letterOf(on)},
                         [&] { return goMarkPaths(mark, inkOn(on, artwork.theme())); });
}

StampPointer dimmingStamp(Artwork& artwork) {
    return artwork.stamp({'v', ' ', ' '}, [&] { return dimmingPaths(artwork.theme()); });
}

StampPointer starStamp(Artwork& artwork) {
    return artwork.stamp({'t', ' ', ' '}, [&] { return starPaths(artwork.theme()); });
}

QColor inkOn(go::Stone stone, const Theme& theme) {
    if (stone == go::Stone::None)
        return theme.goInk;
    return stone == go::Stone::Black ? Qt::white : Qt::black;
}

} // namespace boardmark
