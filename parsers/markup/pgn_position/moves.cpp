#include "parsers/markup/pgn_position/moves.h"

#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/chess/piece_letters.h"
#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/notation/moves/square_names.h"
#include "parsers/notation/pgn/game.h"

namespace boardmark::pgn_position {
namespace {

void renameInComment(ReferenceUpdate& update, QStringView source, TextRange comment, const Transform& transform,
                     bool opensGame) {
    static const Pattern command(QStringLiteral(R"(\[%(\w+)([^\[\]]*)\])"));
    QString words = comment.in(source).toString();
    for (const QRegularExpressionMatch& match : command.globalMatch(words)) {
        const QString name = match.captured(1);
        const bool isSetting = opensGame && (name == u"cal" || name == u"csl");
        if (name == u"cal" || name == u"csl" || name == u"draw" || name.startsWith(u"c_")) {
            if (!isSetting)
                chess::renameSquares(update, source, rangeOf(match, 2).shifted(comment.begin), transform);
        } else {
            chess::reportReferencesInText(update, match.capturedView(2), transform);
        }
    }
    chess::reportReferencesInText(update, command.replacedIn(words, QStringLiteral(" ")), transform);
}

} // namespace

void renameMoves(ReferenceUpdate& update, QStringView source, TextRange moves, const Transform& transform) {
    using Kind = pgn::Lexeme::Kind;
    pgn::Lexer lexer(source.first(moves.end), moves.begin);
    bool opensGame = true;
    for (pgn::Lexeme lexeme = lexer.next(); lexeme.kind != Kind::End; lexeme = lexer.next()) {
        opensGame = opensGame && lexeme.kind == Kind::Comment && source[lexeme.start] == u'{';
        if (lexeme.kind == Kind::Comment)
            renameInComment(update, source, lexeme.range, transform, opensGame);
        else if (lexeme.kind == Kind::Word && chess::resemblesMove(lexeme.range.in(source)))
            chess::renameMove(update, source, lexeme.range, transform);
    }
}

void swapSides(ReferenceUpdate& update, QStringView source, TextRange moves, const chess::Position& start) {
    using Kind = pgn::Lexeme::Kind;
    // The 0-based ply of the next move, for the current line and each line that it branches from.
    std::vector<int> plies{2 * (start.moveNumber() - 1) + (start.whiteToMove() ? 1 : 0)};
    std::optional<int> numberStart;
    QString gap = QStringLiteral(" ");
    bool followsMove = false;
    pgn::Lexer lexer(source.first(moves.end), moves.begin);
    for (pgn::Lexeme lexeme = lexer.next(); lexeme.kind != Kind::End; lexeme = lexer.next()) {
        if (lexeme.kind == Kind::Number) {
            numberStart = numberStart.value_or(lexeme.start);
            continue;
        }
        if (lexeme.kind == Kind::Word && chess::resemblesMove(lexeme.range.in(source))) {
            const int ply = plies.back()++;
            const TextRange old{numberStart.value_or(lexeme.start), lexeme.start};
            if (numberStart)
                gap = TextRange{gapBefore(source, old.end).reach, old.end}.in(source).toString();
            const QString number = QString::number(ply / 2 + 1) + (ply % 2 == 0 ? "." : "...");
            const bool isNeeded = ply % 2 == 0 || !followsMove;
            replaceMinimally(update.replacements, source, old, isNeeded ? number + gap : QString());
            gap = gap.isEmpty() ? gap : QStringLiteral(" ");
        } else if (lexeme.kind == Kind::Open) {
            plies.push_back(std::max(plies.back() - 1, 0));
        } else if (lexeme.kind == Kind::Close && plies.size() > 1) {
            plies.pop_back();
        } else if (lexeme.kind == Kind::Result) {
            replaceMinimally(update.replacements, source, lexeme.range, otherResult(lexeme.range.in(source)));
        }
        followsMove = lexeme.kind == Kind::Word;
        numberStart.reset();
    }
}

QString otherResult(QStringView result) {
    QString other = result.toString();
    if (other.size() == 3 && other.contains(u'0'))
        std::ranges::reverse(other);
    return other;
}

} // namespace boardmark::pgn_position
