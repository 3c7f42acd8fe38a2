#include "parsers/markup/chess_fence/plugins.h"

#include "model/chess/overlays.h"
#include "model/text/searching.h"

#include <algorithm>

namespace boardmark::chess_fence {
namespace {

using chess::Overlay;

/// In the order of `Overlay::Shape`, for a single square.
constexpr QStringView shapeLetters = u"HCS";

chess::Hue usualHue(QChar kind) {
    return kind == u'H' ? chess::Hue::Red : chess::Hue::Yellow;
}

/// "Ah1-h8/r", "He4". A colour counts only at the very end.
std::optional<Overlay> readAnnotation(QStringView item) {
    const QChar kind = item.front();
    const std::optional<Cell> from = chess::squareAt(item, 1);
    const std::optional<Cell> to = kind == u'A' ? chess::squareAt(item, 4) : from;
    const qsizetype shape = shapeLetters.indexOf(kind == u'Q' ? u'S' : kind);
    if (!from || !to || (kind == u'A' ? item[3] != u'-' || from == to : shape < 0))
        return std::nullopt;
    const std::optional<chess::Hue> hue = item[item.size() - 2] == u'/' ? chess::hueOf(item.back()) : std::nullopt;
    return Overlay{hue.value_or(usualHue(kind)), *from, *to,
                   static_cast<Overlay::Shape>(std::max<qsizetype>(shape, 0))};
}

QString writeAnnotation(const Overlay& overlay) {
    if (overlay.shape == Overlay::Shape::LastMove)
        return {};
    const Overlay::Shape shape = overlay.shape == Overlay::Shape::Cross ? Overlay::Shape::Plain : overlay.shape;
    const QChar kind = overlay.isArrow() ? u'A' : shapeLetters[static_cast<qsizetype>(shape)];
    return kind + chess::squareText(overlay.from) +
           (overlay.isArrow() ? u'-' + chess::squareText(overlay.to) : QString()) + u'/' +
           chess::letterOf(overlay.hue).toLower();
}

/// "d5->c7", "d5-c7" or "d5c7". It has no colour.
std::optional<Overlay> readArrow(QStringView item) {
    const std::optional<Cell> from = chess::squareAt(item, 0);
    const std::optional<Cell> to = chess::squareAt(item, item.size() - 2);
    if (!from || !to || from == to || item.size() < 4 || !QStringView(u"->").startsWith(item.sliced(2).chopped(2)))
        return std::nullopt;
    return Overlay{chess::Hue::Green, *from, *to};
}

template <bool HasSign>
QString writeArrow(const Overlay& overlay) {
    return overlay.isArrow() ? chess::squareText(overlay.from) + (HasSign ? "->" : "") + chess::squareText(overlay.to)
                             : QString();
}

std::optional<Overlay> readSquare(QStringView item) {
    const std::optional<Cell> square = item.size() == 2 ? chess::squareAt(item, 0) : std::nullopt;
    return square ? std::optional(Overlay{chess::Hue::Green, *square, *square}) : std::nullopt;
}

QString writeSquare(const Overlay& overlay) {
    return overlay.from == overlay.to ? chess::squareText(overlay.from) : QString();
}

/// In the order of `Hue`.
constexpr std::array<QStringView, 4> colorSuffixes{u"-green", u"-red", u"-blue", u"-yellow"};

/// "e4" or "f7-red"
std::optional<Overlay> readHighlight(QStringView item) {
    const auto* suffix = std::find(colorSuffixes.begin(), colorSuffixes.end(), item.mid(2));
    if (suffix == colorSuffixes.end())
        return readSquare(item);
    std::optional<Overlay> overlay = readSquare(item.first(2));
    if (overlay)
        overlay->hue = static_cast<chess::Hue>(suffix - colorSuffixes.begin());
    return overlay;
}

QString writeHighlight(const Overlay& overlay) {
    const bool isPlain = overlay.from != overlay.to || chess::letterOf(overlay.hue) == u'G';
    return writeSquare(overlay) + (isPlain ? QString() : colorSuffixes[static_cast<size_t>(overlay.hue)].toString());
}

constexpr QStringView chesserStyleKeys = u"pieceStyle boardStyle viewOnly drawable free";

} // namespace

Plugin pluginOf(const prose::Fence& fence, QStringView text) {
    if (fence.name != u"chess")
        return fence.name == u"chessboard" ? Plugin::Chessboard : Plugin::Chesser;
    Plugin plugin = Plugin::Unknown;
    for (const prose::Fence::Line& line : fence.lines) {
        const QStringView words = line.text.in(text);
        const QStringView key = words.left(words.indexOf(u':'));
        if (key == u"highlights" || (key == u"arrows" && !words.contains(u'-') && isAsciiDigit(words.back())))
            return Plugin::Caissa;
        if (isAmong(key, u"arrows squares lastMove flipBoard check"))
            plugin = Plugin::Logseq;
        else if (plugin == Plugin::Unknown && (key == u"id" || isAmong(key, chesserStyleKeys)))
            plugin = Plugin::Chesser;
    }
    return plugin;
}

const fen::KeySchema& schemaOf(Plugin plugin) {
    static const fen::KeySchema::View orientation{u"orientation", u"black"};
    static const fen::OverlayList squares{u"squares", u" ,", readSquare, writeSquare};
    static const fen::KeySchema chessboard{
        {orientation}, {{u"annotations", u" ", readAnnotation, writeAnnotation}}, u"strict"};
    static const fen::KeySchema chesser{{orientation}, {}, chesserStyleKeys};
    static const fen::KeySchema logseq{{orientation, {u"flipBoard", u"true"}},
                                       {{u"arrows", u" ,", readArrow, writeArrow<true>}, squares},
                                       chesserStyleKeys};
    static const fen::KeySchema caissa{logseq.views,
                                       {{u"arrows", u" ,", readArrow, writeArrow<false>},
                                        {u"highlights", u" ,", readHighlight, writeHighlight},
                                        squares},
                                       chesserStyleKeys};
    switch (plugin) {
    case Plugin::Chessboard: return chessboard;
    case Plugin::Chesser: return chesser;
    case Plugin::Caissa: return caissa;
    default: return logseq;
    }
}

} // namespace boardmark::chess_fence
