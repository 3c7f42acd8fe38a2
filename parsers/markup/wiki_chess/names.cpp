#include "parsers/markup/wiki_chess/names.h"

#include <algorithm>
#include <array>

namespace boardmark::wiki {
namespace {

using chess::Board;
using chess::Family;

constexpr QStringView english = u"Chess diagram";
constexpr QStringView french = u"Diagramme d'échecs";
constexpr QStringView german = u"Schachbrett";
constexpr QStringView russian = u"Шахматная диаграмма";
constexpr QStringView polish = u"Szachownica";
constexpr QStringView polishBooks = u"SzachyDiagram";
constexpr std::array<QStringView, 10> stems{
    english,          french,        german,        russian, polish, polishBooks, u"Diagrama de ajedrez",
    u"Schackdiagram", u"國際象棋盤", u"שאך דיאגראם"};
constexpr QStringView moduleName = u"#invoke:chessboard mxn";

struct Alias {
    QStringView name;
    QStringView stem;
    Board board;
};

constexpr std::array<Alias, 5> aliases{{
    {u"Diagramme d'échecs petit", french, {Family::Small}},
    {u"Schachbrett-klein", german, {Family::Small}},
    {u"Шахматная диаграмма 8x10", russian, {Family::Sized, 10, 8}},
    {u"Mutation Chess diagram", english, {Family::Mutation}},
    {u"Chess diagram 10x10 small", english, {Family::Sized, 10, 10}},
}};

struct OwnWord {
    QStringView stem;
    QStringView english;
    QStringView own;
};

constexpr std::array<OwnWord, 6> ownWords{{
    {polish, u"reverse", u"reversed"},
    {polishBooks, u"size", u"rozmiar"},
    {polishBooks, u"numbers", u"liczby"},
    {polishBooks, u"letters", u"litery"},
    {polishBooks, u"tright", u"prawo"},
    {polishBooks, u"tleft", u"lewo"},
}};

/// Ranks, then files.
QString sizeOf(const Board& board) {
    return QStringLiteral("%1x%2").arg(board.ranks).arg(board.files);
}

std::optional<Name> moduleCall(const prose::TemplateName& written, QStringView text) {
    constexpr QStringView function = u"board";
    constexpr int mostBlanks = 20;
    if (written.text().compare(moduleName, Qt::CaseInsensitive) != 0 || !hasAt(text, written.end, u"|"))
        return std::nullopt;
    const int begin =
        trimmed(text, {written.end + 1, std::min(written.end + mostBlanks, static_cast<int>(text.size()))}).begin;
    if (!hasAt(text, begin, function))
        return std::nullopt;
    return Name{{written.range.begin, begin + static_cast<int>(function.size())}, {}, english, true};
}

} // namespace

QStringView Name::spelling(QStringView word) const {
    const auto* found = std::ranges::find_if(
        ownWords, [&](const OwnWord& entry) { return entry.stem == stem && entry.english == word; });
    return found == ownWords.end() ? word : found->own;
}

QStringView Name::meaning(QStringView word) const {
    const auto* found =
        std::ranges::find_if(ownWords, [&](const OwnWord& entry) { return entry.stem == stem && entry.own == word; });
    return found == ownWords.end() ? word : found->english;
}

std::optional<Name> nameOf(const prose::TemplateName& written, QStringView text) {
    if (written.isFunction())
        return moduleCall(written, text);
    for (const QStringView stem : stems) {
        const std::optional<QStringView> rest = written.after(stem);
        if (rest && rest->isEmpty())
            return Name{written.range, {}, stem};
        if (const auto size = rest ? prose::dimensionsIn(*rest) : std::nullopt)
            return Name{written.range, Board::sized(size->second, size->first), stem};
    }
    for (const chess::BoardType& type : chess::boardTypes()) {
        if (written.after(type.name) == QStringView())
            return Name{written.range, Board::of(type.family), english};
    }
    for (const Alias& alias : aliases) {
        if (written.after(alias.name) == QStringView())
            return Name{written.range, alias.board, alias.stem};
    }
    return std::nullopt;
}

bool isPlain(const Board& board) {
    return board.family == Family::Standard || board.family == Family::Sized;
}

bool needsModule(const chess::Diagram& diagram) {
    return diagram.swapsShades || (diagram.board.family == Family::Sized &&
                                   !isAmong(sizeOf(diagram.board), u"4x4 4x5 5x5 5x6 6x6 8x10 9x9 10x10"));
}

QString sizeArguments(const Board& board) {
    return QStringLiteral("|cols=%1|rows=%2").arg(board.files).arg(board.ranks);
}

QString nameFor(const chess::Diagram& diagram, const Name& old, QStringView source) {
    const Board& board = diagram.board;
    if (needsModule(diagram))
        return moduleName.toString() + "|board" + sizeArguments(board);
    QString name = (board == Board() && !old.stem.isEmpty() ? old.stem : board.type().name).toString();
    if (board.family == Family::Sized)
        name += u' ' + sizeOf(board);
    for (const Alias& alias : aliases) {
        if (alias.stem == old.stem && alias.stem != english && alias.board == board)
            name = alias.name.toString();
    }
    if (!old.range.empty() && source[old.range.begin].isLower())
        name[0] = name[0].toLower();
    return name;
}

} // namespace boardmark::wiki
