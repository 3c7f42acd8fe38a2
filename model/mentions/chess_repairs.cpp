#include "model/mentions/chess_repairs.h"

#include "model/chess/move_generator.h"
#include "model/mentions/chess_lines.h"

namespace boardmark::chess {
namespace {

QString withoutSigns(QString text) {
    return text.removeIf([](QChar c) { return QStringView(u"x:×+#=-–").contains(c); });
}

/// 0 if one character is changed, added, dropped or swapped with the next. A wrong rank is likelier still.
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

/// Collects the repairs under which the whole run can be played, and keeps the best.
class RepairSearch {
public:
    explicit RepairSearch(const Sequel& sequel) : m_sequel(sequel) {}

    /// `earlier` lead to `position`. The written moves go on at `resume`.
    void attempt(Position position, std::span<const std::optional<Move>> earlier, const Move& move, int resume,
                 int cost) {
        position.play(move);
        const Playback rest = playBack(position, MoveTexts(m_sequel.texts).subspan(resume));
        if (resume + rest.size() < m_sequel.runLength)
            return;
        bool reachesDiagram = m_sequel.diagrams.contains(hashOfPieces(position));
        for (const std::optional<Move>& later : rest.moves) {
            play(position, later);
            reachesDiagram = reachesDiagram || m_sequel.diagrams.contains(hashOfPieces(position));
        }
        Repair repair{static_cast<int>(earlier.size()), move, {earlier.begin(), earlier.end()}};
        repair.support = rest.size() - rest.falseClaims + (reachesDiagram ? 2 : 0);
        repair.moves.emplace_back(move);
        repair.moves.insert(repair.moves.end(), rest.moves.begin(), rest.moves.begin() + (m_sequel.runLength - resume));
        // Moves that were playable anyway confirm nothing.
        repair.support -= std::max(m_failedAt - repair.index, 0);
        const bool ties = m_best && m_best->support == repair.support;
        if (!m_best || std::pair(repair.support, -cost) > std::pair(m_best->support, -m_cost)) {
            m_best = std::move(repair);
            m_cost = cost;
        }
        m_best->isUnique = m_best->isUnique && !ties;
    }

    void setFailedAt(int index) { m_failedAt = index; }
    const std::optional<Repair>& best() const { return m_best; }

private:
    const Sequel& m_sequel;
    int m_failedAt = 0;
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

std::optional<Repair> findMisprint(const Position& start, const Playback& failed, const Sequel& sequel) {
    constexpr int furthestBack = 12;
    RepairSearch search(sequel);
    search.setFailedAt(failed.size());
    Position position = start;
    for (int index = 0; index <= failed.size(); ++index) {
        const QString written = withoutSigns(sequel.texts[index]);
        const int distance = failed.size() - index;
        for (const Move& move : distance > furthestBack ? std::vector<Move>() : legalMoves(position)) {
            if (const std::optional<int> cost = costOfMisprint(written, withoutSigns(moveText(position, move))))
                search.attempt(position, std::span(failed.moves).first(index), move, index + 1, *cost + 2 * distance);
        }
        if (distance > 0)
            play(position, failed.moves[index]);
    }
    return search.best();
}

std::optional<Repair> findOmission(const Position& start, const Sequel& sequel) {
    RepairSearch search(sequel);
    for (const Move& move : legalMoves(start))
        search.attempt(start, {}, move, 0, 0);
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
