#include "model/exercises/grouping.h"

#include "model/exercises/positions.h"
#include "model/games/rules.h"

#include <QHash>

#include <span>

namespace boardmark::exercises {
namespace {

using Kind = Part::Kind;
using Stretch = std::span<const Part>;

constexpr int noProblem = -1;

bool namesProblem(const Part& part) {
    return part.label.kind == Label::Kind::Problem;
}

bool isPlainHeading(const Part& part) {
    return part.kind == Kind::Heading && !part.label.isVerdict() && part.label.kind != Label::Kind::Hint;
}

bool setsTask(const Part& part) {
    return namesProblem(part) || (part.isText() && taskIn(part.text()).exists());
}

QString joinedText(Stretch parts) {
    QString text;
    for (const Part& part : parts)
        text += part.text().toString() + u'\n';
    return text;
}

/// The index of the last part that passes a test, or the size if none does.
template <typename Test>
size_t lastOf(Stretch parts, Test test) {
    const auto found = std::find_if(parts.rbegin(), parts.rend(), test);
    return found == parts.rend() ? parts.size() : parts.rend() - found - 1;
}

size_t startOfBlock(Stretch parts, size_t index) {
    while (index > 0 && index < parts.size() && !parts[index].startsBlock)
        --index;
    return index;
}

/// Reads the parts once, and keeps the text since the last diagram until it knows what the next one is.
class Grouper {
public:
    explicit Grouper(Parts parts) : m_parts(std::move(parts)) {}

    std::vector<ProblemPassage> run() && {
        for (size_t next = 0; next < m_parts.size(); ++next) {
            if (m_parts[next].kind == Kind::Diagram)
                next = takeDiagram(next) - 1;
            else
                takeText(next);
        }
        give(m_parts.size());
        std::vector<ProblemPassage> passages;
        passages.reserve(m_problems.size());
        for (Group& problem : m_problems)
            passages.push_back(std::move(problem.passage));
        return passages;
    }

private:
    struct Group {
        ProblemPassage passage;
        int number = 0;
        QString caption;
        bool hasTask = false;
        bool hasAnswer = false;
        /// It stands apart from the parts that are added now.
        bool isResumed = false;

        const Part& problem() const { return passage.parts[passage.problem]; }
    };

    Stretch pending(size_t end) const { return Stretch(m_parts).subspan(m_pending, end - m_pending); }
    const Group& current() const { return m_problems[m_current]; }

    /// Gives the pending parts up to `end` to the current problem.
    void give(size_t end) {
        for (; m_current != noProblem && m_pending < end; ++m_pending) {
            Group& group = m_problems[m_current];
            const bool isPosed = group.passage.problem < group.passage.parts.size();
            Part& part = group.passage.parts.emplace_back(m_parts[m_pending]);
            part.isAnswer = group.isResumed;
            if (isPosed && (part.kind == Kind::Diagram || isAnswerish(part)))
                group.hasAnswer = true;
            group.hasTask = group.hasTask || (!group.hasAnswer && setsTask(part));
            if (!isPosed && (namesProblem(part) || part.itemNumber > 0))
                group.number = namesProblem(part) ? part.label.number : part.itemNumber;
        }
        m_pending = end;
    }

    bool isAnswerish(const Part& part) const {
        return part.label.isVerdict() || (m_current != noProblem && part.isHiddenFrom(current().problem()));
    }

    void resume(int problem) {
        m_problems[problem].isResumed = m_problems[problem].isResumed || problem != m_current;
        m_current = problem;
    }

    /// The latest problem with that number, or else the one at that place.
    int problemNumbered(int number) const {
        return m_numbered.value(number, number > 0 && number <= std::ssize(m_problems) ? number - 1 : noProblem);
    }

    /// The number with which a part may start one problem's entry in a list of solutions.
    static int entryNumberOf(const Part& part) {
        return namesProblem(part) || part.label.kind == Label::Kind::Right ? part.label.number : part.itemNumber;
    }

    /// "Solutions", and then entries for several problems that have none yet.
    bool opensSolutions(size_t index) const {
        constexpr size_t furthest = 200;
        const Part& part = m_parts[index];
        if (part.label.kind != Label::Kind::Right || part.label.number > 0 || !part.isBareLabel())
            return false;
        int first = noProblem;
        for (const Part& later :
             Stretch(m_parts).subspan(index + 1).first(std::min(furthest, m_parts.size() - index - 1))) {
            const int problem = problemNumbered(entryNumberOf(later));
            if (problem == noProblem && isPlainHeading(later))
                return false;
            if (problem != noProblem && first != noProblem)
                return problem > first;
            if (problem != noProblem && (problem == m_current || m_problems[problem].hasAnswer))
                return false;
            first = std::max(first, problem);
        }
        return false;
    }

    void takeText(size_t index) {
        const Part& part = m_parts[index];
        if (!m_lastEntry && opensSolutions(index)) {
            give(index);
            m_pending = index + 1;
            m_lastEntry = noProblem;
            return;
        }
        const int problem = problemNumbered(m_lastEntry || part.label.isVerdict() ? entryNumberOf(part) : 0);
        // In one answer, "Solution 2" is its second solution, and "2." its second move.
        const bool isEntry =
            problem != noProblem &&
            (part.label.namesProblem || (m_lastEntry ? problem > *m_lastEntry
                                                     : problem != m_current && !m_problems[problem].hasAnswer &&
                                                           part.label.kind == Label::Kind::Right));
        if (!isEntry) {
            m_lastEntry = isPlainHeading(part) ? std::nullopt : m_lastEntry;
            return;
        }
        if (m_lastEntry != noProblem)
            give(index);
        m_lastEntry = m_lastEntry ? std::optional(problem) : std::nullopt;
        m_problems[problem].isResumed = m_problems[problem].isResumed || m_lastEntry;
        resume(problem);
        give(index + 1);
        m_isAnnounced = true;
    }

    /// The problem from one of whose diagrams this one follows.
    int linkedProblemOf(const Part& part) const {
        if (haveSameStart(*current().problem().diagram, *part.diagram))
            return m_current;
        return part.link ? m_owners.value(part.link->parent, noProblem) : noProblem;
    }

    /// Whether the words round a related diagram pose a problem of their own.
    bool asksAnew(const Part& part, Stretch before, Stretch captions, const Group& owner) const {
        const size_t last = startOfBlock(before, before.empty() ? 0 : before.size() - 1);
        const bool leadsIn = !before.empty() && !isAnswerish(before.back()) &&
                             (owner.hasTask || owner.hasAnswer || last > 0 || before.back().endsInColon());
        const QString caption = joinedText(captions);
        const Task task = taskIn((leadsIn ? joinedText(before.subspan(last)) : QString()) +
                                 (caption == owner.caption ? QString() : caption));
        if (moveCount(*part.diagram) > 0) {
            // "How about this?" is a try at the same problem.
            const bool namesSide = task.statesTurn || task.isWhiteAsked || task.tellsLastMove;
            return task.exists() && (namesSide || !haveSameStart(*owner.problem().diagram, *part.diagram)) &&
                   leadsToProblem(*part.diagram, task, nullptr);
        }
        if (task.offersChoice || task.speaksOfMarks || !hasMarks(*part.diagram))
            return task.exists() || differsInTurnAlone(*owner.problem().diagram, *part.diagram);
        return task.statesTurn;
    }

    /// The problem that a diagram answers, if any.
    int ownerOf(const Part& part, Stretch before, Stretch captions) const {
        if (m_current == noProblem || gameOf(*current().problem().diagram) != gameOf(*part.diagram))
            return noProblem;
        const int linked = linkedProblemOf(part);
        const bool isRelated = linked != noProblem || areSimilar(*current().problem().diagram, *part.diagram);
        const int likeliest = linked == noProblem || m_isAnnounced ? m_current : linked;
        const Label caption = captions.empty() ? Label() : captions.front().label;
        const size_t last = lastOf(before, [](const Part& text) {
            return namesProblem(text) || text.label.isVerdict() || isPlainHeading(text);
        });
        const Part* sign = last < before.size() ? &before[last] : nullptr;

        // What the author has written directly before it has the last word.
        if (sign && sign->label.isVerdict() && last + 1 == before.size() && sign->hidden.size() <= part.hidden.size() &&
            (sign->isHeadingOrTitle() || sign->endsInColon() || sign->isBareLabel()) &&
            (isRelated || sign->isHeadingOrTitle() || (sign->isBareLabel() && sign->endsInColon())))
            return likeliest;
        const bool isOwnLabel = sign && last == 0 && !current().hasTask && !current().hasAnswer &&
                                sign->kind == Kind::Prose && !sign->endsInColon() && linked == m_current &&
                                moveCount(*part.diagram) > 0;
        if (sign && namesProblem(*sign) && !isOwnLabel)
            return noProblem;
        if (caption.isVerdict() && (isRelated || captions.front().isBareLabel()))
            return caption.namesProblem && problemNumbered(caption.number) != noProblem
                       ? problemNumbered(caption.number)
                       : likeliest;
        if (caption.kind == Label::Kind::Problem &&
            (linked == noProblem || joinedText(captions) != m_problems[linked].caption))
            return noProblem;
        const Part& problem = current().problem();
        if (part.isHiddenFrom(problem))
            return isRelated || (!problem.isHiddenFrom(part) && !taskIn(joinedText(captions)).statesTurn) ? likeliest
                                                                                                          : noProblem;
        const bool isUnderVerdict = m_isAnnounced || (sign && sign->label.isVerdict() && !sign->isHiddenFrom(part));
        const bool showsPlay = moveCount(*part.diagram) > 0 || hasMarks(*part.diagram) ||
                               !haveSameStart(*m_problems[likeliest].problem().diagram, *part.diagram);
        if ((linked == noProblem && !(isUnderVerdict && isRelated)) || (sign && isPlainHeading(*sign) && !showsPlay))
            return noProblem;
        return asksAnew(part, before, captions, m_problems[likeliest]) ? noProblem : likeliest;
    }

    /// Where the last heading, label or rule starts that opens a passage, with the headings that it stands under.
    static size_t headingOf(Stretch text, bool takesHigher) {
        size_t cut = lastOf(text, [](const Part& part) {
            return namesProblem(part) || isPlainHeading(part) || part.kind == Kind::Rule ||
                   (part.itemNumber > 0 && setsTask(part));
        });
        for (size_t index = cut; cut < text.size() && index-- > 0;) {
            const Part& part = text[index];
            const bool isHigher = isPlainHeading(part) && (text[cut].level == 0 || part.level < text[cut].level);
            if ((isHigher && (takesHigher || namesProblem(part))) ||
                (index + 1 == cut && (part.kind == Kind::Rule || namesProblem(part)) && !namesProblem(text[cut])))
                cut = index;
        }
        return cut;
    }

    /// How many of the parts before a diagram are certainly the current problem's: its answer, or its only question.
    size_t keptBefore(const Part& diagram, Stretch before) const {
        const size_t last = lastOf(before, [&](const Part& part) {
            return isAnswerish(part) && !diagram.isHiddenFrom(part) &&
                   (part.label.isVerdict() || part.isHiddenFrom(diagram));
        });
        size_t kept = last < before.size() ? last + 1 : keptQuestionIn(before);
        // A sentence may go on after a spoiler.
        const auto goesOn = [](const Part& part) {
            const QStringView text = part.text().trimmed();
            return part.kind == Kind::Prose && (text.front().isLower() || text.front().isPunct()) && !setsTask(part);
        };
        while (last < before.size() && !before[last].hidden.empty() && kept < before.size() && goesOn(before[kept]))
            ++kept;
        return kept;
    }

    /// Whether a paragraph that sets no task leads in to the next diagram, as the current problem's did.
    bool isLeadIn(Stretch before, size_t block) const {
        if (m_current == noProblem || before.back().endsInColon())
            return true;
        if (current().passage.problem == 0)
            return false;
        // The first words after a solution, or with a move in them, are about the diagram before.
        const bool mayComment = current().hasAnswer || moveCount(*current().problem().diagram) > 0 ||
                                std::ranges::any_of(joinedText(before), isAsciiDigit);
        return block > 0 ? !before[block - 1].isBareLabel() : !mayComment;
    }

    /// How many of the parts before a new problem's diagram stay with the current one.
    size_t cutBeforeProblem(const Part& diagram, Stretch before) const {
        const size_t kept = keptBefore(diagram, before);
        const Stretch rest = before.subspan(kept);
        const size_t unit = diagram.unit == Part::none
                                ? rest.size()
                                : std::ranges::find(rest, diagram.unit, &Part::unit) - rest.begin();
        if (const size_t cut = std::min(headingOf(rest, m_current != noProblem), unit);
            cut < rest.size() || rest.empty())
            return kept + cut;
        const size_t task = lastOf(rest, setsTask);
        const Part* previous = kept > 0                 ? &before[kept - 1]
                               : m_current == noProblem ? nullptr
                                                        : &current().passage.parts.back();
        if (previous && m_current != noProblem && previous->isHiddenFrom(current().problem()) &&
            (task < rest.size() || current().passage.problem > 0))
            return kept;
        if (task < rest.size())
            return kept + firstOfTasks(rest, task);
        const size_t block = kept + startOfBlock(rest, rest.size() - 1);
        return isLeadIn(before, block) ? block : before.size();
    }

    /// The same before a diagram that answers an earlier problem.
    size_t cutBeforeAnswer(const Part& diagram, Stretch before) const {
        const size_t opener =
            lastOf(before, [](const Part& part) { return part.label.isVerdict() || part.kind == Kind::Heading; });
        return opener < before.size() ? opener : cutBeforeProblem(diagram, before);
    }

    /// "Black to play." and "Can you see it?" may be paragraphs of one question.
    static size_t firstOfTasks(Stretch text, size_t last) {
        const size_t turn =
            lastOf(text, [](const Part& part) { return taskIn(part.text()).isWhiteToPlay.has_value(); });
        return startOfBlock(text, std::min(turn, last));
    }

    /// A problem that has no question yet keeps the one that follows its diagram.
    size_t keptQuestionIn(Stretch after) const {
        if (m_current == noProblem || current().hasTask || current().hasAnswer || after.empty())
            return 0;
        const size_t end =
            std::find_if(after.begin() + 1, after.end(), [](const Part& part) { return part.startsBlock; }) -
            after.begin();
        const Part& first = after.front();
        const bool isOfNext = first.kind != Kind::Prose || after[end - 1].endsInColon() ||
                              (namesProblem(first) && first.label.number > std::ssize(m_problems)) ||
                              first.unit != current().problem().unit;
        return !isOfNext && std::ranges::any_of(after.first(end), setsTask) ? end : 0;
    }

    /// Whether the parts from `next` on say who is to play in a diagram without moves, and then answer it.
    bool isAskedAfter(const Part& diagram, size_t next) const {
        if (next + 1 >= m_parts.size() || moveCount(*diagram.diagram) > 0 ||
            (m_current != noProblem && diagram.isHiddenFrom(current().problem())))
            return false;
        const Part& question = m_parts[next];
        const Part& answer = m_parts[next + 1];
        return question.kind == Kind::Prose && !question.label.isVerdict() && taskIn(question.text()).statesTurn &&
               (answer.label.kind == Label::Kind::Right || answer.isHiddenFrom(diagram));
    }

    /// Returns the index after its captions.
    size_t takeDiagram(size_t index) {
        const Part& part = m_parts[index];
        size_t end = index + 1;
        while (end < m_parts.size() && m_parts[end].kind == Kind::Caption)
            ++end;
        const Stretch before = pending(index);
        const Stretch captions = Stretch(m_parts).subspan(index + 1, end - index - 1);
        const int owner = isAskedAfter(part, end) ? noProblem : ownerOf(part, before, captions);
        const size_t cut = owner == noProblem   ? cutBeforeProblem(part, before)
                           : owner == m_current ? 0
                                                : cutBeforeAnswer(part, before);
        const QString introduction = m_current == noProblem ? joinedText(before.first(cut)).trimmed() : QString();
        give(m_pending + cut);
        if (owner == noProblem) {
            m_current = static_cast<int>(m_problems.size());
            m_problems.push_back({.passage = {.problem = index - m_pending, .introduction = introduction},
                                  .caption = joinedText(captions),
                                  .hasAnswer = !part.lines.empty()});
            m_lastEntry.reset();
        } else {
            resume(owner);
        }
        give(end);
        if (const int number = owner != noProblem                               ? 0
                               : !captions.empty() && namesProblem(captions[0]) ? captions[0].label.number
                                                                                : current().number;
            number > 0)
            m_numbered[number] = m_current;
        m_owners[part.index] = m_current;
        m_isAnnounced = false;
        return end;
    }

    Parts m_parts;
    /// The first part that no problem has yet.
    size_t m_pending = 0;
    std::vector<Group> m_problems;
    int m_current = noProblem;
    /// The problems of diagrams, and those with numbers in their labels.
    QHash<int, int> m_owners;
    QHash<int, int> m_numbered;
    /// In a list of solutions, the problem of its last entry.
    std::optional<int> m_lastEntry;
    /// An entry for the current problem has begun since the last diagram.
    bool m_isAnnounced = false;
};

} // namespace

std::vector<ProblemPassage> passagesOf(Parts parts) {
    return Grouper(std::move(parts)).run();
}

} // namespace boardmark::exercises
