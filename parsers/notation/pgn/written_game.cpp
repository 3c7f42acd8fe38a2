#include "parsers/notation/pgn/written_game.h"

#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/mentions/chess_style.h"
#include "model/post/block_builder.h"
#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/notation/pgn/lexer.h"

namespace boardmark::pgn {
namespace {

/// Adds a part of the source to a paragraph, without commands and quote prefixes, and with symbols for NAGs.
void addSource(article::BlockBuilder& builder, QStringView source, TextRange range, int offset, bool isBold) {
    static const Pattern hidden(
        QStringLiteral(R"(\[%[^\]]*\]|\[#\]|\[pgndiagram\]|\s*\$(\d+)|(?<=[\r\n])[ \t]*>[> \t]*)"));
    const article::TextStyle style{.bold = isBold};
    int at = range.begin;
    for (const QRegularExpressionMatch& match : hidden.globalMatch(range.in(source).toString())) {
        const TextRange skipped = rangeOf(match, 0).shifted(range.begin);
        builder.addWords(TextRange{at, skipped.begin}.in(source), offset + at, style);
        if (match.hasCaptured(1))
            builder.addWords(signOfNag(match.capturedView(1).toInt()), offset + skipped.begin, style);
        at = skipped.end;
    }
    builder.addWords(TextRange{at, range.end}.in(source), offset + at, style);
}

} // namespace

QString partOfGameMessage() {
    return Tr::tr("This position comes from the moves of a game. Play on in it, or add a diagram of it to edit.");
}

EmbeddedGame::EmbeddedGame(QStringView source, TextRange moves, const chess::Position& start)
    : m_source(source), m_moves(moves), m_movetext(Movetext::of(source, moves)) {
    for (const chess::PieceLetters& letters : chess::allPieceLetters()) {
        if (Play play = playWith(letters, start); !m_play.letters || play.played.size() > m_play.played.size())
            m_play = std::move(play);
        if (m_play.played.size() + 1 == m_movetext.nodes.size())
            break;
    }
}

EmbeddedGame::Play EmbeddedGame::playWith(const chess::PieceLetters& letters, const chess::Position& start) const {
    constexpr size_t mostProblems = 20;
    Play result{&letters, {Step{start}}};
    for (int node = 1; node < m_movetext.shape.size(); ++node) {
        std::optional<Step> step = result.steps[m_movetext.shape.parent(node)];
        const TextRange word = m_movetext.nodes[node].word;
        if (step) {
            const chess::ReadMove read = readMove(step->position, letters.inEnglish(word.in(m_source)));
            const QString written = numberPrefix(step->position) + word.in(m_source).left(24).toString();
            const bool isLegal = read.outcome == chess::ReadMove::Outcome::Legal;
            if (isLegal) {
                step->move = read.move;
                play(step->position, read.move);
                result.played.push_back(node);
            }
            const bool claimsMate = word.in(m_source).contains(u'#');
            if (result.problems.size() < mostProblems &&
                (!isLegal || (claimsMate && !(isInCheck(step->position) && legalMoves(step->position).empty()))))
                result.problems.push_back(
                    {word, Severity::Warning,
                     isLegal ? Tr::tr("%1 is not mate.").arg(written) : moveError(read.outcome, written)});
            if (!isLegal)
                step.reset();
        }
        result.steps.push_back(step);
    }
    return result;
}

int EmbeddedGame::nodeAfter(int plies) const {
    int node = 0;
    for (int next = 0; plies-- > 0 && (next = m_movetext.shape.next(node)) != GameTree::none && m_play.steps[next];)
        node = next;
    return node;
}

std::optional<int> EmbeddedGame::tickedNode() const {
    for (int node = 0; node != GameTree::none && m_play.steps[node]; node = m_movetext.shape.next(node)) {
        if (commentaryAt(node).ticked)
            return node;
    }
    return std::nullopt;
}

int EmbeddedGame::startOfNumber(int node) const {
    const int word = m_movetext.nodes[node].word.begin;
    int digitsEnd = word;
    while (digitsEnd > m_moves.begin && (m_source[digitsEnd - 1].isSpace() || m_source[digitsEnd - 1] == u'.'))
        --digitsEnd;
    int begin = digitsEnd;
    while (begin > m_moves.begin && isAsciiDigit(m_source[begin - 1]))
        --begin;
    return begin < digitsEnd && TextRange{digitsEnd, word}.in(m_source).contains(u'.') ? begin : word;
}

chess::WrittenGame EmbeddedGame::written(int shownNode) const {
    chess::WrittenGame game{.start = positionAt(0)};
    const auto plyOf = [&](int node) {
        return node == 0 ? -1 : static_cast<int>(std::ranges::lower_bound(m_play.played, node) - m_play.played.begin());
    };
    for (const int node : m_play.played) {
        TextRange word = m_movetext.nodes[node].word;
        while (word.length() > 2 && QStringView(u"!?").contains(m_source[word.end - 1]))
            --word.end;
        game.plies.push_back(
            {{startOfNumber(node), word.end}, word, plyOf(m_movetext.shape.parent(node)), m_play.steps[node]->move});
    }
    game.shown = plyOf(shownNode);
    return game;
}

article::Article EmbeddedGame::text(int offset) const {
    using Kind = Lexeme::Kind;
    article::BlockBuilder builder;
    Lexer lexer(m_source.first(m_moves.end), m_moves.begin);
    int depth = 0;
    for (Lexeme lexeme = lexer.next(); lexeme.kind != Kind::End;) {
        const Lexeme next = lexer.next();
        depth += lexeme.kind == Kind::Open ? 1 : 0;
        if (lexeme.kind == Kind::Comment) {
            builder.addWords(u" ", offset + lexeme.start, {});
            addSource(builder, m_source, lexeme.range, offset, false);
            if (next.kind != Kind::Close)
                builder.addWords(u" ", offset + lexeme.range.end, {});
        } else if (lexeme.kind != Kind::Tag && m_source[lexeme.start] != u'*') {
            addSource(builder, m_source, {lexeme.start, next.start}, offset, depth == 0);
        }
        depth -= lexeme.kind == Kind::Close && depth > 0 ? 1 : 0;
        lexeme = next;
    }
    return std::move(builder).finish();
}

Result<Replacements> EmbeddedGame::withMove(int ply, const chess::Move& move) const {
    using Kind = Lexeme::Kind;
    const int node = ply < 0 ? 0 : m_play.played[ply];
    const int rival = m_movetext.shape.next(node);
    const int anchor = rival == GameTree::none ? node : rival;
    // The new text goes after the anchor's annotations, comments and alternatives.
    int end = anchor == 0 ? m_moves.begin : m_movetext.nodes[anchor].word.end;
    const int bareEnd = end;
    Lexer lexer(m_source.first(m_moves.end), end);
    Lexeme next = lexer.next();
    for (int depth = 0; next.kind != Kind::End; next = lexer.next()) {
        if (depth == 0 && next.kind != Kind::Comment && next.kind != Kind::Tag && next.kind != Kind::Open)
            break;
        depth += next.kind == Kind::Open ? 1 : next.kind == Kind::Close ? -1 : 0;
        if (next.kind == Kind::Comment && m_source[next.start] == u';')
            return failure(Tr::tr("A move cannot be added after a comment that starts with “;”."));
        end = next.range.end + (next.kind == Kind::Comment || next.kind == Kind::Tag ? 1 : 0);
    }
    const int afterSigns = std::max(end, gapBefore(m_source, next.start).reach);
    const chess::Position& position = positionAt(node);
    const bool isSpaced = !hasMoves() || m_source[m_movetext.nodes[1].word.begin - 1].isSpace();
    const QString gap = isSpaced ? " " : "";
    const bool followsOn = !position.whiteToMove() && rival == GameTree::none && node != 0 && end == bareEnd;
    const QString text = (followsOn ? QString() : numberPrefix(position) + gap) +
                         chess::MoveStyle{.letters = m_play.letters}.textOf(position, move);
    if (rival != GameTree::none) {
        Replacements edits{{{afterSigns, afterSigns}, " (" + text + u')'}};
        if (next.kind == Kind::Word && position.whiteToMove())
            edits.push_back({{next.start, next.start}, QString::number(position.moveNumber()) + "..." + gap});
        return edits;
    }
    if (afterSigns > m_moves.begin)
        return Replacements{{{afterSigns, afterSigns}, u' ' + text}};
    if (!m_moves.empty())
        return Replacements{{{afterSigns, afterSigns}, text + u' '}};
    const int line = lineStart(m_source, afterSigns);
    const QString prefix = prefixFrom(m_source, line).in(m_source).toString();
    const QString newLine = lineEndNear(m_source, afterSigns);
    return Replacements{
        {{afterSigns, afterSigns}, (line > 0 ? newLine + barePrefix(prefix) + newLine + prefix : " ") + text}};
}

} // namespace boardmark::pgn
