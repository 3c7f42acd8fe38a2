#include "views/render/art/chess_art.h"

#include "views/render/art/chess_piece_files.h"
#include "views/render/art/symbols.h"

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

} // namespace boardmark
