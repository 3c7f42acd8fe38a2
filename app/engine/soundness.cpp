#include "app/engine/soundness.h"

#include "app/engine/legality.h"
#include "model/chess/move_generator.h"
#include "model/chess/playing.h"
#include "model/mentions/chess_repairs.h"
#include "model/text/tr.h"

namespace boardmark {
namespace {

using chess::Position;

/// As expectations. They are about 1.5 pawns ahead, and as much behind.
constexpr double leastForWin = 0.63;
constexpr double leastForDraw = 0.37;
/// Moves whose expectations differ by less are as good.
constexpr double margin = 0.1;

std::optional<Position> startOf(const Exercise& exercise) {
    const auto* diagram = std::get_if<chess::Diagram>(&exercise.problem);
    if (!diagram || !exercise.isWhiteToPlay)
        return std::nullopt;
    const AnswerLine* solution = exercise.solution();
    return chess::positionForMove(*diagram, *exercise.isWhiteToPlay, solution ? solution->moves.value(0) : QString());
}

QString nameOfMove(const Position& position, const std::optional<chess::Move>& move) {
    return numberPrefix(position) + standardText(position, move);
}

/// Stops asking once the engine has failed.
class SoundnessCheck {
public:
    SoundnessCheck(const Exercise& exercise, const Position& start, UciEngine& engine)
        : m_start(start), m_engine(engine),
          m_task(exercises::taskIn(exercise.name + u'\n' + textOf(exercise.question))) {
        for (const AnswerLine& line : exercise.lines) {
            const std::vector<std::optional<chess::Move>> moves = chess::playBack(start, line.moves).moves;
            if (line.role == AnswerLine::Role::Solution)
                m_solution = moves;
            const bool isRight = line.role == AnswerLine::Role::Solution || line.verdict >= exercises::Verdict::Right;
            if (isRight && !moves.empty() && std::ranges::count(m_keys, moves.front()) == 0)
                m_keys.push_back(moves.front());
        }
        const Position end = chess::positionAfter(start, m_solution);
        const bool endsInMate = m_solution.size() % 2 == 1 && isInCheck(end) && legalMoves(end).empty();
        m_mateIn = m_task.mateIn > 0 ? m_task.mateIn : endsInMate ? static_cast<int>(m_solution.size() + 1) / 2 : 0;
    }

    Result<QStringList> run() && {
        if (!m_solution.empty() || m_mateIn > 0)
            check(analyse(m_start, {.lines = static_cast<int>(m_keys.size()) + 1}));
        return m_outcome.map([&] { return m_faults; });
    }

private:
    std::vector<EngineLine> analyse(const Position& position, Search search) {
        Result<std::vector<EngineLine>> lines =
            m_outcome ? m_engine.analyse(position, search) : std::vector<EngineLine>();
        if (!lines)
            m_outcome = failure(lines.error());
        return lines.value_or(std::vector<EngineLine>());
    }

    /// For the solver, who has just made the first `count` plies of the solution.
    Score scoreAfter(size_t count, Search search) {
        const Position position = chess::positionAfter(m_start, std::span(m_solution).first(count));
        const std::vector<EngineLine> lines = analyse(position, search);
        return lines.empty() ? Score{.mate = isInCheck(position) ? 1 : 0} : lines.front().score.beforeMove();
    }

    void check(const std::vector<EngineLine>& best) {
        if (best.empty())
            return;
        const auto isKey = [&](const EngineLine& line) { return std::ranges::count(m_keys, line.moves.front()) > 0; };
        const auto found = std::ranges::find_if_not(best, isKey);
        const EngineLine* other = found == best.end() ? nullptr : &*found;
        const Score own = ownScore(best);
        const int shortest = best.front().score.mate;
        const QString key = nameOfMove(m_start, m_solution.empty() ? best.front().moves.front() : m_solution.front());

        // Without a stated goal, the only move that holds is a solution too.
        const bool onlySaves =
            m_mateIn == 0 && other && other->score.expectation() < leastForDraw && own.expectation() < leastForWin;
        const double goal = m_task.wantsDraw || onlySaves ? leastForDraw : leastForWin;
        if (!m_solution.empty() && own.expectation() < goal) {
            m_faults += (m_task.wantsDraw ? Tr::tr("The solution %1 does not draw (%2).")
                                          : Tr::tr("The solution %1 does not win (%2)."))
                            .arg(key, own.text());
            if (other && other->score.expectation() >= goal)
                m_faults.back() += u' ' + Tr::tr("%1 does.").arg(nameOfMove(m_start, other->moves.front()));
            return;
        }
        if (shortest > 0 && shortest < m_mateIn)
            m_faults += Tr::tr("The mate is shorter than stated: %1 mates in %2, not in %3.")
                            .arg(nameOfMove(m_start, best.front().moves.front()))
                            .arg(shortest)
                            .arg(m_mateIn);
        else if (m_mateIn > 0 && own.mate > m_mateIn)
            m_faults += Tr::tr("The mate is longer than stated: %1 mates in %2, not in %3.")
                            .arg(key)
                            .arg(own.mate)
                            .arg(m_mateIn);
        else if (m_mateIn > 0 && own.mate <= 0)
            m_faults += Tr::tr("The engine finds no mate in %1 after %2.").arg(m_mateIn).arg(key);
        else if (other && !m_solution.empty() && isAsGood(other->score, own))
            m_faults += Tr::tr("Another first move is as good as %1 (%2): %3 (%4).")
                            .arg(key, own.text(), nameOfMove(m_start, other->moves.front()), other->score.text());
        checkLaterMoves(goal);
    }

    Score ownScore(const std::vector<EngineLine>& best) {
        // A mate with quiet moves takes longer to find.
        constexpr Search thorough{.depth = 40, .milliseconds = 4000};
        const auto listed = std::ranges::find_if(best, [&](const EngineLine& line) {
            return m_solution.empty() || line.moves.front() == m_solution.front();
        });
        const Score score = listed != best.end() ? listed->score : scoreAfter(1, {});
        const bool mayMateSooner = m_mateIn > 0 && (score.mate <= 0 || score.mate > m_mateIn) && !m_solution.empty();
        return mayMateSooner ? scoreAfter(1, thorough) : score;
    }

    bool isAsGood(const Score& other, const Score& own) const {
        return own.mate > 0 ? other.mate > 0 && other.mate <= std::max(own.mate, m_task.mateIn)
                            : other.expectation() > own.expectation() - margin;
    }

    void checkLaterMoves(double goal) {
        constexpr size_t mostPlies = 15;
        constexpr Search quick{.depth = 16, .milliseconds = 400};
        for (size_t count = 3; count <= std::min(m_solution.size(), mostPlies); count += 2) {
            if (const Score score = scoreAfter(count, quick); score.expectation() < goal - margin / 2) {
                const Position before = chess::positionAfter(m_start, std::span(m_solution).first(count - 1));
                m_faults += (goal < leastForWin ? Tr::tr("The solution does not draw after %1 (%2).")
                                                : Tr::tr("The solution does not win after %1 (%2)."))
                                .arg(nameOfMove(before, m_solution[count - 1]), score.text());
                return;
            }
        }
    }

    const Position& m_start;
    UciEngine& m_engine;
    exercises::Task m_task;
    std::vector<std::optional<chess::Move>> m_solution;
    /// The first moves that the author gives as right.
    std::vector<std::optional<chess::Move>> m_keys;
    /// By the question, or else by the solution.
    int m_mateIn = 0;
    QStringList m_faults;
    Result<> m_outcome;
};

} // namespace

bool isCheckable(const Exercise& exercise) {
    const auto* diagram = std::get_if<chess::Diagram>(&exercise.problem);
    return diagram && Position::of(*diagram);
}

Result<QStringList> faultsOf(const Exercise& exercise, UciEngine& engine) {
    const std::optional<Position> start = startOf(exercise);
    if (!start)
        return {};
    if (const Result<> possible = chess::checkPossible(*start); !possible)
        return QStringList{Tr::tr("The position is impossible. %1").arg(possible.error())};
    if (legalMoves(*start).empty())
        return QStringList{Tr::tr("The side to move has no legal move.")};
    return SoundnessCheck(exercise, *start, engine).run();
}

} // namespace boardmark
