#include "parsers/markup/pgn_position/moves.h"

#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/notation/moves/piece_letters.h"
#include "parsers/notation/moves/square_names.h"
#include "parsers/notation/pgn/game.h"

#include <QRegularExpression>

namespace boardmark::pgn_position {
namespace {

/// Every line of a game, played with the piece letters of one language.
struct Playthrough {
    const chess::PieceLetters* letters = nullptr;
    std::vector<Problem> problems;
    int played = 0;
    bool complete = true;
};

/// The state that `GameTree::moveCounts` takes along each line.
struct Walker {
    QStringView source;
    const pgn::Movetext* movetext = nullptr;
    Playthrough* result = nullptr;
    chess::Position position;

    static int moveCount() { return 0; }

    bool enter(int node) {
        if (node == 0)
            return true;
        const TextRange word = movetext->nodes[node].word;
        const chess::ReadMove read = readMove(position, result->letters->inEnglish(word.in(source)));
        const auto report = [&, before = position](const QString& message) {
            constexpr size_t mostProblems = 20;
            if (result->problems.size() < mostProblems)
                result->problems.push_back(
                    {word, Severity::Warning, message.arg(numberPrefix(before) + word.in(source).left(24).toString())});
        };
        if (read.outcome != chess::ReadMove::Outcome::Legal) {
            report(moveError(read.outcome, QStringLiteral("%1")));
            return result->complete = false;
        }
        play(position, read.move);
        ++result->played;
        if (word.in(source).contains(u'#') && !(isInCheck(position) && legalMoves(position).empty()))
            report(Tr::tr("%1 is not mate."));
        return true;
    }
};

/// Uses the language whose piece letters allow the most moves.
Playthrough playAll(QStringView source, const pgn::Movetext& movetext, const chess::Position& start) {
    Playthrough best;
    for (const chess::PieceLetters& letters : chess::allPieceLetters()) {
        Playthrough result{&letters};
        movetext.shape.moveCounts(Walker{source, &movetext, &result, start});
        if (!best.letters || result.played > best.played)
            best = std::move(result);
        if (best.complete)
            break;
    }
    return best;
}

void renameInComment(ReferenceUpdate& update, QStringView source, TextRange comment, const Transform& transform,
                     bool opensGame) {
    static const QRegularExpression command(QStringLiteral(R"(\[%(\w+)([^\[\]]*)\])"));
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
    chess::reportReferencesInText(update, words.replace(command, QStringLiteral(" ")), transform);
}

} // namespace

std::vector<Problem> checkMoves(QStringView source, TextRange moves, const chess::Position& start) {
    std::vector<Problem> problems = playAll(source, pgn::Movetext::of(source, moves), start).problems;
    std::ranges::sort(problems, {}, [](const Problem& problem) { return problem.range.begin; });
    return problems;
}

std::optional<chess::Position> positionAfter(QStringView source, TextRange moves, chess::Position position, int plies) {
    const pgn::Movetext movetext = pgn::Movetext::of(source, moves);
    const chess::PieceLetters& letters = *playAll(source, movetext, position).letters;
    for (int node = movetext.shape.next(0); node != GameTree::none && plies-- > 0; node = movetext.shape.next(node)) {
        const chess::ReadMove read = readMove(position, letters.inEnglish(movetext.nodes[node].word.in(source)));
        if (read.outcome != chess::ReadMove::Outcome::Legal)
            return std::nullopt;
        play(position, read.move);
    }
    return position;
}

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
