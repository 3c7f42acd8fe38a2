#include "model/sequence.h"

#include "model/chess/fields.h"
#include "model/chess/sequence.h"
#include "model/description.h"
#include "model/go/sequence.h"

namespace boardmark {

int moveCount(const Diagram& diagram) {
    return std::visit([](const auto& own) { return moveCount(own); }, diagram);
}

Diagram stepOf(const Diagram& diagram, int count) {
    return std::visit([&](const auto& own) { return Diagram(stepOf(own, count)); }, diagram);
}

Diagram branchAfter(const Diagram& diagram, int count) {
    return std::visit(Overloaded{[&](const go::Diagram& own) { return Diagram(go::branchAfter(own, count)); },
                                 [](const chess::Diagram& own) {
                                     return withoutCaptions(chess::withoutMarks(chess::withKnownFields(own)));
                                 }},
                      diagram);
}

Diagram withoutSolution(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Diagram(withoutSolution(own)); }, diagram);
}

std::vector<Diagram> splitSequence(const Diagram& diagram, const go::Numbering& numbering) {
    const auto split = [&](const auto& own) {
        const auto run = splitSequence(own, numbering);
        return std::vector<Diagram>(run.begin(), run.end());
    };
    return std::visit(split, diagram);
}

Diagram withoutMarks(const Diagram& diagram) {
    return std::visit([](const auto& own) { return Diagram(withoutMarks(own)); }, diagram);
}

} // namespace boardmark
