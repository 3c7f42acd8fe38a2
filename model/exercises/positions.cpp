#include "model/exercises/positions.h"

#include "model/chess/fields.h"
#include "model/exercises/chess_problem.h"
#include "model/exercises/go_problem.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"

namespace boardmark::exercises {
namespace {

struct Difference {
    int differing = 0;
    int occupied = 0;
};

std::optional<Difference> differenceOfStarts(const Diagram& a, const Diagram& b) {
    if (!sameShape(a, b))
        return std::nullopt;
    const Diagram first = withoutMarks(withoutSolution(a));
    const Diagram second = withoutMarks(withoutSolution(b));
    Difference difference;
    for (const Cell cell : CellsOf(areaOf(a))) {
        const bool isUsed = isOccupied(first, cell) || isOccupied(second, cell);
        difference.occupied += isUsed ? 1 : 0;
        difference.differing += isUsed && !sameCell(first, second, cell) ? 1 : 0;
    }
    return difference;
}

} // namespace

bool haveSameStart(const Diagram& a, const Diagram& b) {
    const std::optional<Difference> difference = differenceOfStarts(a, b);
    return difference && difference->differing == 0;
}

bool areSimilar(const Diagram& a, const Diagram& b) {
    const std::optional<Difference> difference = differenceOfStarts(a, b);
    return difference && difference->differing * 3 <= difference->occupied;
}

bool differsInTurnAlone(const Diagram& a, const Diagram& b) {
    return haveSameStart(a, b) && moveCount(a) == 0 && !hasMarks(b) &&
           ProblemBoard::of(a, false)->isWhiteToPlay() != ProblemBoard::of(b, false)->isWhiteToPlay();
}

bool hasMarks(const Diagram& diagram) {
    return withoutMarks(diagram) != diagram;
}

Diagram withoutWords(const Diagram& diagram) {
    const auto* position = std::get_if<chess::Diagram>(&diagram);
    return withoutCaptions(position ? Diagram(chess::withInferredFields(*position)) : diagram);
}

bool leadsToProblem(const Diagram& diagram, const Task& task, const Diagram* answer) {
    const auto* own = std::get_if<go::Diagram>(&diagram);
    return own && leadsToProblem(*own, task, std::get_if<go::Diagram>(answer));
}

std::unique_ptr<ProblemBoard> ProblemBoard::of(const Diagram& diagram, bool isLedTo) {
    return std::visit(Overloaded{[=](const go::Diagram& own) { return problemBoardOf(own, isLedTo); },
                                 [](const chess::Diagram& own) { return problemBoardOf(own); }},
                      diagram);
}

} // namespace boardmark::exercises
