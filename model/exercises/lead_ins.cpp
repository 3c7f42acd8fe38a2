#include "model/exercises/lead_ins.h"

#include <span>

namespace boardmark::exercises {
namespace {

/// Whether the passage has a paragraph before each diagram, and none after the last.
bool putsWordsFirst(const ProblemPassage& passage) {
    using Kind = Part::Kind;
    Kind last = Kind::Diagram;
    for (const Part& part : std::span(passage.parts).subspan(passage.problem + 1)) {
        if (part.kind == Kind::Diagram && last == Kind::Diagram)
            return false;
        if (part.kind == Kind::Diagram || part.kind == Kind::Prose)
            last = part.kind;
    }
    return last == Kind::Diagram && isIntroduced(passage.parts, passage.problem);
}

} // namespace

bool isIntroduced(const Parts& parts, size_t problem) {
    const QStringView before =
        problem > 0 && parts[problem - 1].kind == Part::Kind::Prose ? parts[problem - 1].text() : QStringView();
    return before.trimmed().count(u' ') > 2 || taskIn(before).exists();
}

Parts withLeadIns(const ProblemPassage& passage) {
    const bool wordsComeFirst = putsWordsFirst(passage);
    Parts parts;
    // Where the last diagram of the answer ends, with its captions.
    size_t afterDiagram = 0;
    for (const Part& part : passage.parts) {
        const bool isInAnswer = parts.size() > passage.problem;
        if (isInAnswer && part.kind == Part::Kind::Diagram && parts.back().kind == Part::Kind::Prose) {
            const bool pointsOn =
                parts.back().endsInColon() || (afterDiagram > 0 && endsInQuestionMark(parts.back().text()));
            // "It fails. Play here instead:" is about the diagrams on both sides of it.
            if (pointsOn && afterDiagram + 1 == parts.size()) {
                if (const std::vector<TextRange> sentences = parts.back().sentences(); sentences.size() > 1)
                    cutLast(parts, sentences.back().begin);
            }
            Part& words = parts.back();
            words.leadsIn = pointsOn || (wordsComeFirst && words.startsBlock && !part.isHiddenFrom(words));
        }
        if ((isInAnswer && part.kind == Part::Kind::Diagram) ||
            (part.kind == Part::Kind::Caption && afterDiagram == parts.size()))
            afterDiagram = parts.size() + 1;
        parts.push_back(part);
    }
    return parts;
}

} // namespace boardmark::exercises
