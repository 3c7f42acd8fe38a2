#include "parsers/markup/latex/square_keys.h"

#include "model/text/text.h"
#include "parsers/notation/moves/square_names.h"

#include <algorithm>
#include <array>

namespace boardmark::latex {

std::optional<SquareKey> SquareKey::of(QStringView key) {
    constexpr std::array<QStringView, 7> verbs{u"mark", u"back", u"colorback", u"emph", u"hide", u"show", u"clear"};
    // In the order of `Noun`.
    constexpr std::array<QStringView, 7> nouns{u"field", u"area", u"region", u"move", u"rank", u"file", u"board"};
    for (const QStringView verb : verbs) {
        if (!key.startsWith(verb))
            continue;
        const QStringView word = key.sliced(verb.size());
        if (const auto* noun = std::find(nouns.begin(), nouns.end(), word.chopped(word.endsWith(u's') ? 1 : 0));
            noun != nouns.end())
            return SquareKey{verb, static_cast<Noun>(noun - nouns.begin())};
    }
    return std::nullopt;
}

std::optional<QRect> SquareKey::areaOf(QStringView item, const chess::Board& board) const {
    const QString name = item.trimmed().toString();
    std::optional<Cell> square;
    switch (noun) {
    case Noun::Board: return QRect(0, 0, board.files, board.ranks);
    case Noun::Field:
        square = squareOf(name, board);
        return square ? std::optional(QRect(*square, *square)) : std::nullopt;
    case Noun::Rank:
        square = squareOf(QString(u'a' + name), board);
        return square ? std::optional(QRect(0, square->y(), board.files, 1)) : std::nullopt;
    case Noun::File:
        square = name.size() == 1 ? squareOf(QString(name + u'1'), board) : std::nullopt;
        return square ? std::optional(QRect(square->x(), 0, 1, board.ranks)) : std::nullopt;
    default: break;
    }
    const auto corners = cornersOf(name, board);
    return corners ? std::optional(areaBetween(corners->first, corners->second)) : std::nullopt;
}

std::optional<Cell> squareOf(QStringView name, const chess::Board& board) {
    return name.trimmed().size() > 4 ? std::nullopt : chess::squareOn({board.files, board.ranks}, name.trimmed());
}

std::optional<std::pair<Cell, Cell>> cornersOf(QStringView name, const chess::Board& board) {
    const qsizetype dash = name.indexOf(u'-');
    const std::optional<Cell> first = squareOf(name.left(dash), board);
    const std::optional<Cell> second = squareOf(name.mid(dash + 1), board);
    return dash > 0 && first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

} // namespace boardmark::latex
