#include "parsers/markup/wiki_chess/names.h"

#include <algorithm>

namespace boardmark::wiki {
namespace {

using chess::Board;
using chess::Family;

constexpr QStringView french = u"Diagramme d'échecs";
constexpr QStringView russian = u"Шахматная диаграмма";
constexpr std::array<QStringView, 6> stems{u"Chess diagram",       french,           russian,
                                           u"Diagrama de ajedrez", u"Schackdiagram", u"Schachbrett"};

struct Alias {
    QStringView name;
    QStringView stem;
    Board board;
};

constexpr std::array<Alias, 3> aliases{{
    {u"Diagramme d'échecs petit", french, {Family::Small}},
    {u"Шахматная диаграмма 8x10", russian, {Family::Sized, 10, 8}},
    {u"Mutation Chess diagram", stems[0], {Family::Mutation}},
}};

/// Bounds the work for each call, whatever follows its braces.
constexpr int mostSteps = 200;

bool isSameName(QStringView a, QStringView b) {
    return a.size() == b.size() && a.sliced(1) == b.sliced(1) && a[0].toUpper() == b[0].toUpper();
}

/// "8x10": ranks, then files.
std::optional<Board> sizedBoard(QStringView size) {
    const auto* times = std::find_if_not(size.begin(), size.end(), isAsciiDigit);
    if (times == size.end() || (*times != u'x' && *times != u'×') || !std::all_of(times + 1, size.end(), isAsciiDigit))
        return std::nullopt;
    const int ranks = QStringView(size.begin(), times).toInt();
    const int files = QStringView(times + 1, size.end()).toInt();
    return ranks > 0 && files > 0 ? std::optional(Board::sized(files, ranks)) : std::nullopt;
}

std::optional<Name> lookUp(QStringView name, TextRange range) {
    for (const QStringView stem : stems) {
        if (!isSameName(name.left(stem.size()), stem))
            continue;
        if (name.size() == stem.size())
            return Name{range, {}, stem};
        if (const auto board = name[stem.size()] == u' ' ? sizedBoard(name.sliced(stem.size() + 1)) : std::nullopt)
            return Name{range, *board, stem};
    }
    for (const chess::BoardType& type : chess::boardTypes()) {
        if (isSameName(name, type.name))
            return Name{range, Board::of(type.family), stems[0]};
    }
    for (const Alias& alias : aliases) {
        if (isSameName(name, alias.name))
            return Name{range, alias.board, alias.stem};
    }
    return std::nullopt;
}

} // namespace

std::optional<Name> nameAt(QStringView text, int at, HiddenText& hidden) {
    constexpr int shortestName = 11;
    std::array<char16_t, 2 * mostSteps> name;
    int length = 0;
    bool gap = false;
    TextRange range;
    for (int step = 0; at < text.size() && text[at] != u'|' && text[at] != u'}'; ++step, ++at) {
        const QChar character = text[at];
        if (step == mostSteps || character == u'{' || character == u'#')
            return std::nullopt;
        if (character == u'<') {
            const std::optional<HiddenText::Stretch> comment = hidden.at(at);
            if (!comment || !comment->closed || comment->kind != HiddenText::Kind::Comment)
                return std::nullopt;
            at = comment->range.end - 1;
        } else if (character == u':') {
            length = 0;
        } else if (character == u'_' || character.isSpace()) {
            gap = true;
        } else {
            if (std::exchange(gap, false) && length > 0)
                name[length++] = u' ';
            range = {length == 0 ? at : range.begin, at + 1};
            name[length++] = character == u'’' ? u'\'' : character.unicode();
        }
    }
    return length < shortestName ? std::nullopt : lookUp({name.data(), length}, range);
}

QString nameFor(const Board& board, const Name& old, QStringView source) {
    QString name = board == Board() && !old.stem.isEmpty() ? old.stem.toString() : board.templateName();
    for (const Alias& alias : aliases) {
        if (alias.stem == old.stem && alias.stem != stems[0] && alias.board == board)
            name = alias.name.toString();
    }
    if (!old.range.empty() && source[old.range.begin].isLower())
        name[0] = name[0].toLower();
    return name;
}

} // namespace boardmark::wiki
