#include "parsers/records/pgn/sniffing.h"

#include "model/chess/notation.h"
#include "model/chess/piece_letters.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/pgn/lexer.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

using Kind = Lexeme::Kind;

Lexeme nextBesidesComments(Lexer& lexer) {
    Lexeme lexeme = lexer.next();
    while (lexeme.kind == Kind::Comment)
        lexeme = lexer.next();
    return lexeme;
}

/// Forum markup has brackets too, so one tag must be well known. "[White to play]" is prose, so unquoted tags count
/// only if a move or result follows.
bool opensWithTags(QStringView text, int start) {
    Lexer lexer(text, start);
    bool unquoted = false;
    Lexeme lexeme = nextBesidesComments(lexer);
    for (; lexeme.kind == Kind::Tag; lexeme = nextBesidesComments(lexer)) {
        const Tag tag = Tag::of(lexeme.range.in(text));
        if (tag.value && tag.quoted && tag.isFamiliar())
            return true;
        if (!tag.value && !(tag.name.contains(u' ') && tag.name.front().isUpper()))
            return false;
        unquoted = unquoted || (tag.value && !tag.quoted && !tag.is(u"White") && !tag.is(u"Black"));
    }
    const Lexeme move = lexeme.kind == Kind::Number ? lexer.next() : lexeme;
    return unquoted &&
           (move.kind == Kind::Result || (move.kind == Kind::Word && chess::resemblesMove(move.range.in(text))));
}

std::optional<int> taggedStart(QStringView text) {
    constexpr int longestPreamble = 8000;
    if (opensWithTags(text, 0))
        return 0;
    if (!startsWithMailHeader(text))
        return std::nullopt;
    const int start = static_cast<int>(text.left(longestPreamble).indexOf(u"[Event", 0, Qt::CaseInsensitive));
    return start > 0 && startsLine(text, start) && opensWithTags(text, start) ? std::optional(start) : std::nullopt;
}

bool opensWithMove(QStringView text) {
    Lexer lexer(text, 0);
    Lexeme lexeme = nextBesidesComments(lexer);
    if (lexeme.kind == Kind::Number && lexeme.range.in(text) == u"1")
        lexeme = nextBesidesComments(lexer);
    if (lexeme.kind != Kind::Word)
        return false;
    return std::ranges::any_of(chess::allPieceLetters(), [&](const chess::PieceLetters& letters) {
        const chess::ReadMove first = readMove(chess::Position::start(), letters.inEnglish(lexeme.range.in(text)));
        return first.outcome == chess::ReadMove::Outcome::Legal && first.move;
    });
}

bool isStartOfMove(QStringView word) {
    const QString start = word.toString();
    return !chess::patternsOf(start + "1").empty() || !chess::patternsOf(start + "a1").empty() || word == u"O" ||
           word == u"O-";
}

/// Prose and lists also start with "1. e4", so the whole first game must look like one.
bool isMovetext(QStringView text) {
    constexpr int mostStrayWords = 2;
    Lexer lexer(text, 0);
    int moves = 0;
    int strayWords = 0;
    int depth = 0;
    QStringView lastStray;
    for (Lexeme lexeme = lexer.next(); lexeme.kind != Kind::End; lexeme = lexer.next()) {
        const QStringView word = lexeme.range.in(text);
        depth += lexeme.kind == Kind::Open ? 1 : 0;
        depth -= lexeme.kind == Kind::Close ? 1 : 0;
        if (lexeme.kind == Kind::Word || lexeme.kind == Kind::Tag) {
            const bool isMove = lexeme.kind == Kind::Word && chess::resemblesMove(word);
            lastStray = isMove ? QStringView() : word;
            ++(isMove ? moves : strayWords);
        } else if (lexeme.kind == Kind::Result && depth <= 0) {
            const Lexeme after = nextBesidesComments(lexer);
            return strayWords * 2 <= moves &&
                   (after.kind == Kind::End || after.kind == Kind::Number || opensWithTags(text, after.start));
        }
        // A numbered list has only one word after each number, where a game has two moves.
        if (strayWords > mostStrayWords || (lexeme.kind == Kind::Number && word == u"2" && moves + strayWords < 2))
            return false;
    }
    return moves >= 2 && (strayWords == 0 || (strayWords == 1 && !lastStray.isEmpty() && isStartOfMove(lastStray)));
}

} // namespace

std::optional<int> recordStart(QStringView text) {
    if (const std::optional<int> start = taggedStart(text))
        return start;
    return opensWithMove(text) && isMovetext(text) ? std::optional(0) : std::nullopt;
}

bool mayOpenRecord(QStringView opening) {
    Lexer lexer(opening, 0);
    const Kind first = nextBesidesComments(lexer).kind;
    // The opening may end inside a long comment.
    return first == Kind::End || first == Kind::Unclosed || taggedStart(opening) || opensWithMove(opening);
}

} // namespace boardmark::pgn
