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

/// Makes a part of its own of the last part's last sentence.
void cutBeforeLastSentence(Parts& parts) {
    const Part whole = parts.back();
    const QStringView text = whole.text();
    int cut = 0;
    for (const TextRange phrase : phrasesOf(text)) {
        const QStringView before = text.first(phrase.begin).trimmed();
        if (!before.isEmpty() && endsSentence(text, static_cast<int>(before.size()) - 1))
            cut = phrase.begin;
    }
    if (cut <= whole.label.range.end)
        return;
    parts.pop_back();
    addText(parts, whole.words.part({0, cut}), whole);
    addText(parts, whole.words.part({cut, static_cast<int>(text.size())}), whole);
    parts.back().itemNumber = 0;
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
            if (pointsOn && afterDiagram + 1 == parts.size())
                cutBeforeLastSentence(parts);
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
