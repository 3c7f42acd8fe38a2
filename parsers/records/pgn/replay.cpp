#include "parsers/records/pgn/replay.h"

#include "model/chess/notation.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

bool isPlayable(QString variant) {
    constexpr std::array<QStringView, 13> names{
        u"",    u"standard", u"chess",        u"normal",        u"classical",          u"fromposition", u"chess960",
        u"960", u"frc",      u"fischerandom", u"fischerrandom", u"fischerrandomchess", u"freestyle"};
    variant.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return std::ranges::find(names, variant.toLower()) != names.end();
}

} // namespace

using chess::Position;

std::variant<Position, Problem> startOf(const Tags& tags) {
    if (const QString variant = tags.value(u"Variant"); !isPlayable(variant)) {
        return Problem{tags.rangeOf(u"Variant"), Severity::Error,
                       Tr::tr("Only chess and Chess960 can be read, not “%1”.").arg(shortenedForMessage(variant))};
    }
    const QString fen = tags.value(u"FEN");
    if (const std::optional<Position> start = fen.isEmpty() ? Position::start() : Position::fromFen(fen))
        return *start;
    return Problem{tags.rangeOf(u"FEN"), Severity::Error, Tr::tr("The FEN tag is not a chess position.")};
}

bool Replay::enter(int node) {
    if (node == 0)
        return true;
    const chess::ReadMove read = readMove(m_position, m_letters->inEnglish(wordAt(node)));
    if (read.outcome != chess::ReadMove::Outcome::Legal)
        return false;
    m_before = m_position;
    m_move = read.move;
    play(m_position, m_move);
    ++m_moveCount;
    return true;
}

Problem Replay::faultAt(int node) const {
    const chess::ReadMove::Outcome outcome = readMove(m_position, m_letters->inEnglish(wordAt(node))).outcome;
    return {m_movetext->nodes[node].word, Severity::Error,
            moveError(outcome, numberPrefix(m_position) + shortenedForMessage(wordAt(node)))};
}

QString Replay::lastMove(bool followsOn) const {
    return (followsOn && !m_before.whiteToMove() ? QString() : numberPrefix(m_before)) + moveText(m_before, m_move);
}

QString Replay::lastMoveAlone() const {
    return standardText(m_before, m_move);
}

Replay startReplay(QStringView text, const Movetext& movetext, const Position& start) {
    const std::vector<int> line = movetext.shape.line(0);
    const chess::PieceLetters* best = nullptr;
    std::pair<int, bool> bestMerit{-1, false};
    for (const chess::PieceLetters& letters : chess::allPieceLetters()) {
        const bool covers =
            std::ranges::all_of(line, [&](int node) { return letters.coversWord(movetext.nodes[node].word.in(text)); });
        Replay replay(text, movetext, start, letters);
        const bool whole = std::ranges::all_of(line, [&](int node) { return replay.enter(node); });
        if (const std::pair merit(replay.moveCount(), covers); merit > bestMerit) {
            best = &letters;
            bestMerit = merit;
        }
        if (covers && whole)
            break;
    }
    return {text, movetext, start, *best};
}

} // namespace boardmark::pgn
