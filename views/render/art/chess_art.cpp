#include "views/render/art/chess_art.h"

#include "views/render/art/chess_piece_files.h"
#include "views/render/art/symbols.h"

#include <QPainterPathStroker>

namespace boardmark {

namespace {

/// A white margin that keeps a drawing apart from the hatching behind it.
std::vector<PaintedPath> withHalo(const std::vector<PaintedPath>& paths) {
    constexpr qreal margin = 7;
    std::vector<PaintedPath> haloed;
    for (const PaintedPath& painted : paths) {
        const qreal width = painted.stroke.style() == Qt::NoPen ? 0 : painted.stroke.widthF();
        haloed.push_back({painted.path, {}, roundPen(Qt::white, width + margin)});
    }
    haloed.insert(haloed.end(), paths.begin(), paths.end());
    return haloed;
}

std::vector<PaintedPath> chessMarkPaths(const chess::MarkType& mark) {
    const QByteArrayView code(mark.code);
    if (!mark.direction.isNull())
        return {
            {centredArrow(mark.direction, mark.direction.manhattanLength() == 2 ? 44 : 38, mark.bothWays), Qt::black}};
    if (code == "xx")
        return {{crossPath(22), {}, roundPen(Qt::black, 10)}};
    if (code == "ox")
        return {{crossPath(22), {}, roundPen(Qt::black, 15)}, {crossPath(22), {}, roundPen(Qt::white, 9)}};
    if (code == "xo" || code == "oo" || code == "xw")
        return {{circlePath(code == "xw" ? 11 : 20), code == "xo" ? Qt::black : Qt::white, roundPen(Qt::black, 3)}};
    return {};
}

QColor colorOf(chess::Hue hue, int alpha) {
    // In the order of `Hue`.
    constexpr std::array<QRgb, 5> colors{0x17862aU, 0xc62222U, 0x1553c4U, 0xf7d000U, 0x181818U};
    QColor color(colors[static_cast<size_t>(hue)]);
    color.setAlpha(alpha);
    return color;
}

QPainterPath bandAlong(const QPainterPath& way, qreal width) {
    QPainterPathStroker stroker;
    stroker.setWidth(width);
    stroker.setCapStyle(Qt::FlatCap);
    stroker.setJoinStyle(Qt::MiterJoin);
    return stroker.createStroke(way).simplified();
}

/// Green is hollow, red and black are solid, blue barred and yellow dotted. `way` runs along the middle of `outline`.
std::vector<PaintedPath> patterned(chess::Hue hue, const QPainterPath& outline, const QPainterPath& way, qreal width) {
    const qreal line = std::max(width / 6, 1.0);
    if (hue == chess::Hue::Red || hue == chess::Hue::Black)
        return {{outline, Qt::black, roundPen(Qt::white, line)}};
    QPainterPath marks;
    const qreal length = way.length();
    const int count = std::max(qRound(length / width), 1);
    for (int index = 0; index < count && hue != chess::Hue::Green; ++index) {
        const qreal share = way.percentAtLength((index + 0.5) * length / count);
        const QPointF centre = way.pointAtPercent(share);
        const QPointF across = QLineF::fromPolar(width / 2, way.angleAtPercent(share) + 90).p2();
        const QPointF along = QPointF(-across.y(), across.x()) / 2;
        if (hue == chess::Hue::Yellow) {
            marks.addEllipse(centre, width / 5, width / 5);
        } else {
            marks.addPolygon(
                {{centre + across + along, centre - across + along, centre - across - along, centre + across - along}});
            marks.closeSubpath();
        }
    }
    marks.setFillRule(Qt::WindingFill);
    std::vector<PaintedPath> paths{{outline, Qt::white, roundPen(Qt::black, line)}};
    if (!marks.isEmpty())
        paths.push_back({marks, Qt::black});
    return paths;
}

} // namespace

StampPointer codeStamp(Artwork& artwork, chess::Code code) {
    code = code.boxed(false);
    return artwork.stamp({'c', code.first, code.second}, [&] {
        const chess::PieceType* piece = code.pieceType();
        std::vector<PaintedPath> paths =
            piece ? piecePaths(*piece, code.isWhite(), artwork.style().pieceFolder) : chessMarkPaths(*code.markType());
        if (artwork.theme().monochrome && paths.empty()) {
            paths.push_back({{}, Qt::white});
            paths.back().path.addEllipse(QRectF(18, 14, 64, 72));
        }
        return artwork.theme().monochrome ? withHalo(paths) : paths;
    });
}

StampPointer boxStamp(Artwork& artwork) {
    return artwork.stamp({'b', ' ', ' '}, [] {
        return std::vector<PaintedPath>{{squarePath(46.5), {}, roundPen(Qt::black, 4)}};
    });
}

std::vector<PaintedPath> highlightPaths(const chess::Overlay& overlay, const QRectF& square, const Theme& theme) {
    using Shape = chess::Overlay::Shape;
    QPainterPath way;
    if (!theme.monochrome && (overlay.shape == Shape::Plain || overlay.shape == Shape::LastMove)) {
        way.addRect(square);
        return {{way, colorOf(overlay.hue, overlay.hue == chess::Hue::Yellow ? 165 : 135)}};
    }
    const qreal width = square.width() /
                        (overlay.shape == Shape::Box ? std::abs(overlay.to.x() - overlay.from.x()) + 1 : 1) *
                        (theme.monochrome ? 0.11 : 0.08);
    const qreal inset = width * 0.6;
    const QRectF inner = square.adjusted(inset, inset, -inset, -inset);
    if (overlay.shape == Shape::Cross) {
        const QRectF ends = inner.adjusted(2 * width, 2 * width, -2 * width, -2 * width);
        way.addPolygon({{ends.topLeft(), ends.bottomRight()}});
        way.addPolygon({{ends.topRight(), ends.bottomLeft()}});
    } else {
        overlay.shape == Shape::Ring ? way.addEllipse(inner) : way.addRect(inner);
    }
    if (theme.monochrome)
        return patterned(overlay.hue, bandAlong(way, width), way, width);
    return {{way, Qt::NoBrush, roundPen(colorOf(overlay.hue, 220), width)}};
}

std::vector<PaintedPath> overlayArrowPaths(chess::Hue hue, QPointF from, QPointF to, qreal cell, const Theme& theme) {
    const qreal width = cell * 0.19;
    const qreal head = cell * 0.42;
    const QPoint squares = ((to - from) / cell).toPoint();
    // A knight goes the long way first.
    std::optional<QPointF> bend;
    if (std::abs(squares.x() * squares.y()) == 2)
        bend = std::abs(squares.x()) == 2 ? QPointF(to.x(), from.y()) : QPointF(from.x(), to.y());
    const auto towards = [](QPointF start, QPointF end, qreal length) {
        return start + (end - start) * length / QLineF(start, end).length();
    };

    // The arrow starts off centre, so that it does not cover the piece.
    QPainterPath way(towards(from, bend.value_or(to), cell * 0.3));
    if (bend)
        way.lineTo(*bend);
    const QPointF tip = towards(to, bend.value_or(from), -cell * 0.05);
    const QPointF neck = towards(tip, bend.value_or(from), head);
    way.lineTo(neck);
    const QPainterPath outline =
        bandAlong(way, width)
            .united(arrowPath(towards(neck, bend.value_or(from), width / 2), tip, width * 0.9, head))
            .simplified();
    if (theme.monochrome)
        return patterned(hue, outline, way, width);
    QPen rim = roundPen(colorOf(hue, 255).darker(160), cell / 60);
    return {{outline, colorOf(hue, 205), hue == chess::Hue::Yellow ? rim : QPen(Qt::NoPen)}};
}

} // namespace boardmark
