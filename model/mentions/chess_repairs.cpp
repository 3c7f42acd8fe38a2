#include "model/mentions/chess_repairs.h"

#include "model/chess/move_generator.h"
#include "model/mentions/chess_lines.h"

namespace boardmark::chess {
namespace {

QString withoutSigns(QString text) {
    return text.removeIf([](QChar c) { return QStringView(u"x:×+#=-–").contains(c); });
}

/// Nothing unless one character is changed, added, dropped or swapped with the next. A wrong last one costs least.
std::optional<int> costOfMisprint(const QString& written, QString meant) {
    // "cb" for "cxb5"
    if (written.size() == 2 && written.back().isLetter() && meant.size() == 3 && meant.front().isLower())
        meant.chop(1);
    const auto [a, b] = std::ranges::mismatch(written, meant);
    const QStringView rest(a, written.end());
    const QStringView other(b, meant.end());
    const bool isSwap = rest.size() > 1 && other.size() > 1 && rest[0] == other[1] && rest[1] == other[0] &&
                        rest.mid(2) == other.mid(2);
    if (rest.size() == 1 && other.size() == 1)
        return -1;
    return isSwap || rest.mid(1) == other.mid(1) || rest == other.mid(1) || rest.mid(1) == other ? std::optional(0)
                                                                                                 : std::nullopt;
}

/// Like `playBack`, but tries each meaning of a few ambiguous moves.
Playback playLeniently(const Position& start, MoveTexts texts, int mostAmbiguous) {
    Playback playback = playBack(start, texts);
    if (playback.outcome != ReadMove::Outcome::Ambiguous || mostAmbiguous == 0)
        return playback;
    const Position position = positionAfter(start, playback.moves);
    const Move meant = readMove(position, texts[playback.size()]).move.value_or(Move());
    Playback best;
    for (const Move& move : legalMoves(position)) {
        if (move.to != meant.to || position.at(move.from) != position.at(meant.from))
            continue;
        Position after = position;
        after.play(move);
        Playback rest = playLeniently(after, texts.subspan(playback.size() + 1), mostAmbiguous - 1);
        rest.moves.insert(rest.moves.begin(), move);
        best = rest.size() > best.size() ? rest : best;
    }
    playback.moves.insert(playback.moves.end(), best.moves.begin(), best.moves.end());
    playback.falseClaims += best.falseClaims;
    return playback;
}

/// Keeps the best of the repairs under which the run can be played to its end, or well past the fault.
class RepairSearch {
public:
    RepairSearch(const Sequel& sequel, int failedAt) : m_sequel(sequel), m_failedAt(failedAt) {}

    /// `position` is the one before `index`. The written moves go on at `resume`.
    void attempt(Position position, int index, const Move& move, int resume, int cost) {
        constexpr int wellPast = 5;
        constexpr int mostChecked = 80;
        position.play(move);
        const MoveTexts later = MoveTexts(m_sequel.texts).subspan(resume);
        const Playback rest = playLeniently(position, later.first(std::min<size_t>(later.size(), mostChecked)), 2);
        if (resume + rest.size() < std::min(m_sequel.runLength, m_failedAt + wellPast))
            return;
        bool reachesDiagram = m_sequel.diagrams.contains(hashOfPieces(position));
        for (const std::optional<Move>& next : rest.moves) {
            play(position, next);
            reachesDiagram = reachesDiagram || m_sequel.diagrams.contains(hashOfPieces(position));
        }
        // Moves that were playable anyway confirm nothing.
        const Repair repair{index, move,
                            rest.size() - rest.falseClaims + (reachesDiagram ? 2 : 0) - (m_failedAt - index)};
        const bool ties = m_best && m_best->support == repair.support && (m_best->index == index || index < m_failedAt);
        if (!m_best || std::pair(repair.support, -cost) > std::pair(m_best->support, -m_cost)) {
            m_best = repair;
            m_cost = cost;
        }
        m_best->isUnique = m_best->isUnique && !ties;
    }

    const std::optional<Repair>& best() const { return m_best; }

private:
    const Sequel& m_sequel;
    int m_failedAt;
    std::optional<Repair> m_best;
    int m_cost = 0;
};

} // namespace

Playback playBack(Position position, MoveTexts texts) {
    Playback playback;
    for (const QString& text : texts) {
        const ReadMove read = readMove(position, text);
        playback.outcome = read.outcome;
        if (read.outcome != ReadMove::Outcome::Legal)
            break;
        const bool isPawn = read.move && position.at(read.move->from).first == 'p';
        const bool mayCapture = isPawn || (read.move && !position.at(read.move->to).empty());
        play(position, read.move);
        const bool claimsCapture = text.contains(u'x') || text.contains(u':') || text.contains(u'×');
        const bool claimsCheck = text.endsWith(u'+') || text.endsWith(u'#');
        playback.falseClaims += (claimsCapture && !mayCapture) || (claimsCheck && !isInCheck(position)) ? 1 : 0;
        playback.moves.push_back(read.move);
    }
    return playback;
}

Position positionAfter(Position position, std::span<const std::optional<Move>> moves) {
    for (const std::optional<Move>& move : moves)
        play(position, move);
    return position;
}

std::optional<Repair> findMisprint(const Position& start, const Playback& failed, const Sequel& sequel) {
    constexpr int furthestBack = 12;
    RepairSearch search(sequel, failed.size());
    Position position = start;
    for (int index = 0; index <= failed.size(); ++index) {
        const QString written = withoutSigns(sequel.texts[index]);
        const int distance = failed.size() - index;
        for (const Move& move : distance > furthestBack ? std::vector<Move>() : legalMoves(position)) {
            const std::optional<int> cost = costOfMisprint(written, withoutSigns(moveText(position, move)));
            if (cost && (distance == 0 || move != failed.moves[index]))
                search.attempt(position, index, move, index + 1, *cost + 2 * distance);
        }
        if (distance > 0)
            play(position, failed.moves[index]);
    }
    return search.best();
}

std::optional<Repair> findOmission(const Position& start, const Sequel& sequel) {
    RepairSearch search(sequel, 0);
    for (const Move& move : legalMoves(start))
        search.attempt(start, 0, move, 0, 0);
    return search.best();
}

std::vector<Move> movesBetween(const Position& from, const Position& to) {
    // Both sides may castle.
    constexpr size_t mostChanged = 8;
    const size_t changed = differingSquares(from, to).size();
    const auto movesTowards = [&](const Position& position) {
        std::vector<Move> moves = changed > 0 && changed <= mostChanged ? legalMoves(position) : std::vector<Move>();
        std::erase_if(moves, [&](const Move& move) { return position.at(move.from) == to.at(move.from); });
        return moves;
    };
    const auto after = [](Position position, const Move& move) {
        position.play(move);
        return position;
    };
    for (const Move& first : movesTowards(from)) {
        if (differingSquares(after(from, first), to).empty())
            return {first};
    }
    for (const Move& first : movesTowards(from)) {
        for (const Move& second : movesTowards(after(from, first))) {
            if (differingSquares(after(after(from, first), second), to).empty())
                return {first, second};
        }
    }
    return {};
}

} // namespace boardmark::chess
