#include "views/render/art/artwork.h"

#include "views/render/art/piece_files.h"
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

template <typename Enum>
char letterOf(Enum value) {
    return static_cast<char>('a' + static_cast<int>(value));
}

} // namespace

template <typename Draw>
StampPointer Artwork::cached(char kind, char first, char second, Draw draw) {
    StampPointer& stamp = m_stamps[kind << 16 | first << 8 | second];
    if (!stamp) {
        // The theme is in the name so that images set inline in one web page do not take each other's stamps.
        const QByteArray name =
            QByteArray().append(kind).append(first).append(second).append(theme().name[0]).replace(' ', "");
        stamp = std::make_shared<const Stamp>(Stamp{name, draw()});
    }
    return stamp;
}

StampPointer Artwork::stone(go::Stone stone) {
    return cached('s', letterOf(stone), ' ', [&] { return stonePaths(stone, theme()); });
}

StampPointer Artwork::goMark(go::Mark mark, go::Stone on) {
    return cached('m', letterOf(mark), letterOf(on), [&] { return goMarkPaths(mark, inkOn(on)); });
}

StampPointer Artwork::veil() {
    return cached('v', ' ', ' ', [&] { return veilPaths(theme()); });
}

StampPointer Artwork::star() {
    return cached('t', ' ', ' ', [&] { return starPaths(theme()); });
}

StampPointer Artwork::hatch() {
    return cached('h', ' ', ' ', hatchPaths);
}

StampPointer Artwork::box() {
    return cached('b', ' ', ' ', boxPaths);
}

StampPointer Artwork::placeholder() {
    return cached('u', ' ', ' ', placeholderPaths);
}

StampPointer Artwork::chessSymbol(chess::Code code) {
    code = code.boxed(false);
    return cached('c', code.first, code.second, [&] {
        const chess::PieceType* piece = code.pieceType();
        std::vector<PaintedPath> paths =
            piece ? piecePaths(*piece, code.isWhite(), m_style.pieceFolder) : chessMarkPaths(*code.markType());
        if (theme().monochrome && paths.empty()) {
            paths.push_back({{}, Qt::white});
            paths.back().path.addEllipse(QRectF(18, 14, 64, 72));
        }
        return theme().monochrome ? withHalo(paths) : paths;
    });
}

QColor Artwork::inkOn(go::Stone stone) const {
    if (stone == go::Stone::None)
        return theme().goInk;
    return stone == go::Stone::Black ? Qt::white : Qt::black;
}

} // namespace boardmark
