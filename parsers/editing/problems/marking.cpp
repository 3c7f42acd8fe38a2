#include "parsers/editing/problems/marking.h"

#include "model/exercises/question.h"
#include "model/text/change_set.h"
#include "parsers/editing/writing/formatting.h"
#include "parsers/editing/writing/fragments.h"
#include "parsers/editing/writing/typing.h"
#include "parsers/exercises/post_exercises.h"
#include "parsers/registry/dialects.h"

namespace boardmark {
namespace {

using exercises::Part;
using exercises::ProblemPassage;
using exercises::Verdict;

/// A copy of a post on which edits are tried. Ranges are those of the original. After a failure it does nothing.
class Trial {
public:
    explicit Trial(const Post& post) : m_post(post), m_dialect(dialectOf(post)), m_text(post.text.toString()) {}

    const Dialect& dialect() const { return m_dialect; }
    /// Where the words at a position are now. Markup may have been put round them in one replacement with them.
    int follow(int position) const {
        constexpr int sampleLength = 8;
        int from = position;
        for (const ChangeSet& step : m_steps)
            from = step.map(from, ChangeSet::Bias::Before);
        const qsizetype found = m_text.indexOf(m_post.text.mid(position, sampleLength), from);
        return found < 0 ? from : static_cast<int>(found);
    }

    void write(TextRange range, const std::function<Result<writing::Edit>(const writing::Place&)>& change) {
        const Result<writing::Edit> edit = m_isSound ? change({{m_dialect, m_text}, map(range)}) : failure({});
        edit ? apply(edit->replacements) : void(m_isSound = false);
    }

    void type(TextRange range, const QString& text) {
        write(range, [&](const writing::Place& place) {
            return text.isEmpty() ? writing::erase(place, -1) : writing::type(place, text);
        });
    }

    /// The words may be in the prose or in a caption.
    void replace(const Words& words, const QString& text) {
        m_isSound = m_isSound && words.isInPost;
        if (!m_isSound)
            return;
        const TextRange range = words.paragraph->sourceRangeOf(words.offsets);
        if (words.paragraph->kind != MappedParagraph::Kind::Caption)
            return type(range, text);
        const Format& format = *m_post.spans[words.paragraph->diagramsBefore - 1].format;
        const QString line = QString(text).replace(u'\n', u' ');
        const bool isMarkup = format.game() == Game::Chess && format.nativeDialect();
        apply({{map(range), isMarkup ? format.nativeDialect()->escape(line) : line}});
    }

    /// The patch, if the diagrams are all there and the problems pass a test.
    std::optional<Patch> patchIf(const std::function<bool(const std::vector<ProblemPassage>&)>& isMeant) const {
        const std::vector<Span> spans = m_isSound ? findDiagrams(m_text, m_dialect) : std::vector<Span>();
        if (!m_isSound || spans.size() != m_post.spans.size() ||
            !isMeant(problemPassagesIn({m_text, spans, &m_dialect})))
            return std::nullopt;
        return Patch::verbatim(m_steps.empty() ? Replacements() : ChangeSet::combined(m_steps, m_text).replacements());
    }

private:
    TextRange map(TextRange range) const {
        for (const ChangeSet& step : m_steps)
            range = range.empty() ? TextRange{step.map(range.begin), step.map(range.begin)} : step.map(range);
        return range;
    }

    void apply(const Replacements& replacements) {
        m_steps.emplace_back(replacements);
        m_text = applied(m_text, replacements);
    }

    const Post& m_post;
    const Dialect& m_dialect;
    QString m_text;
    std::vector<ChangeSet> m_steps;
    bool m_isSound = true;
};

/// A part of a passage, and the line of the answer that it is in.
struct Located {
    const ProblemPassage* passage = nullptr;
    const Part* part = nullptr;
    Exercise exercise;
    std::optional<AnswerLine> line;

    bool isProblem() const { return part == &passage->parts[passage->problem]; }
};

/// A position in a caption stands for its diagram.
template <typename Test>
std::optional<Located> locate(const std::vector<ProblemPassage>& passages, Test isWanted, int position) {
    for (const ProblemPassage& passage : passages) {
        const auto part = std::ranges::find_if(passage.parts, isWanted);
        if (part == passage.parts.end())
            continue;
        Located located{&passage, &*part, exerciseOf(passage)};
        for (const AnswerLine& line : located.exercise.lines) {
            const bool isOwn = part->index != Part::none && line.source == part->index;
            const int place = part->index == Part::none ? position : part->range.begin;
            if (isOwn || (!located.isProblem() && line.range.begin <= place && place < line.range.end))
                located.line = line;
        }
        return located;
    }
    return std::nullopt;
}

std::optional<Located> locateAt(const std::vector<ProblemPassage>& passages, int position) {
    return locate(
        passages, [=](const Part& part) { return part.range.begin <= position && position < part.range.end; },
        position);
}

std::optional<Located> locateDiagram(const std::vector<ProblemPassage>& passages, int index) {
    return locate(
        passages, [=](const Part& part) { return part.index == index; }, 0);
}

class Marker {
public:
    Marker(const Post& post, Located target, int position, ProblemMark mark)
        : m_post(post), m_target(std::move(target)), m_part(*m_target.part),
          m_start(m_part.index == Part::none ? position : m_part.range.begin), m_mark(mark) {}

    /// Tries the edits from the smallest, starting with none.
    std::optional<Patch> run() const {
        using Step = void (Marker::*)(Trial&) const;
        std::vector<std::vector<Step>> attempts{{}, {&Marker::addHeading}, {&Marker::addLabel}};
        if (m_mark != ProblemMark::Problem) {
            attempts = {{}, {&Marker::addLabel}};
            if (m_target.line && m_target.line->label && !m_target.line->isTitled)
                attempts.insert(attempts.begin() + 1, {&Marker::relabel});
            else if ((!m_target.line || m_target.isProblem()) && m_part.hidden.empty())
                attempts.insert(attempts.begin() + 1, {{&Marker::hide}, {&Marker::hide, &Marker::addLabel}});
        }
        for (const std::vector<Step>& steps : attempts) {
            Trial trial(m_post);
            for (const Step step : steps)
                (this->*step)(trial);
            const auto isMeant = [&](const std::vector<ProblemPassage>& passages) {
                return this->isMeant(passages, trial);
            };
            std::optional<Patch> patch = trial.patchIf(isMeant);
            if (!patch && m_mark == ProblemMark::Solution && !steps.empty() && steps.back() != &Marker::hide) {
                demoteRivals(trial);
                patch = trial.patchIf(isMeant);
            }
            if (patch)
                return patch;
        }
        return std::nullopt;
    }

private:
    QString word() const {
        return m_mark == ProblemMark::Problem    ? Tr::tr("Problem")
               : m_mark == ProblemMark::Solution ? Tr::tr("Solution")
                                                 : Tr::tr("Failure");
    }

    bool isMeant(const std::vector<ProblemPassage>& passages, const Trial& trial) const {
        const std::optional<Located> now = m_part.index == Part::none ? locateAt(passages, trial.follow(m_start))
                                                                      : locateDiagram(passages, m_part.index);
        if (now && m_mark == ProblemMark::Problem)
            return now->part <= &now->passage->parts[now->passage->problem] && (now->isProblem() || !now->line);
        const auto role = m_mark == ProblemMark::Solution ? AnswerLine::Role::Solution : AnswerLine::Role::Failure;
        // The author's word should also settle a doubt.
        return now && now->line && now->line->role == role && !(now->isProblem() && now->exercise.source > 0) &&
               (now->line->label || now->line->isHidden) &&
               (role == AnswerLine::Role::Failure || !now->exercise.hasRivalSolutions());
    }

    void addHeading(Trial& trial) const {
        const Patterns& patterns = trial.dialect().patterns();
        const auto& parts = m_target.passage->parts;
        const auto own = std::ranges::find(parts, Part::Kind::Heading, &Part::kind);
        const Part& previous = &m_part == parts.data() ? m_part : (&m_part)[-1];
        const bool leadsIn = m_part.index != Part::none && previous.kind == Part::Kind::Prose && previous.startsBlock &&
                             previous.hidden == m_part.hidden && !previous.label.isVerdict() &&
                             &previous > &parts[m_target.passage->problem] &&
                             exercises::taskIn(previous.text()).exists();
        const int start = leadsIn ? previous.range.begin : m_start;
        trial.write({start, start}, [&](const writing::Place& place) -> Result<writing::Edit> {
            if (patterns.headings.empty())
                return failure({});
            const bool copiesLevel = own != parts.end() && patterns.sectionLevel > 0;
            const int level = copiesLevel ? std::min<int>(own->level, static_cast<int>(patterns.headings.size())) - 1
                                          : patterns.sectionLevel;
            return writing::insertMarkup(place, patterns.headings[level].front().arg(word()));
        });
    }

    void addLabel(Trial& trial) const { trial.type({m_start, m_start}, word() + (m_part.isText() ? ": " : ":")); }

    void relabel(Trial& trial) const {
        if (m_target.line && m_target.line->label)
            trial.replace(*m_target.line->label, word());
    }

    /// A diagram takes the words after it along.
    void hide(Trial& trial) const {
        int end = m_part.range.end;
        for (const Part& part : m_target.isProblem() ? m_target.passage->parts : exercises::Parts())
            end = part.hidden.empty() ? std::max(end, part.range.end) : end;
        trial.write({m_start, end}, [](const writing::Place& place) {
            return writing::toggleContainer(place, writing::Container::Hidden);
        });
    }

    /// Another line that is called the solution becomes a variation.
    void demoteRivals(Trial& trial) const {
        for (const AnswerLine& line : m_target.exercise.lines) {
            if (line.label && !line.isTitled && line.verdict >= Verdict::Right && !line.range.touches(m_start))
                trial.replace(*line.label, Tr::tr("Variation"));
        }
    }

    const Post& m_post;
    Located m_target;
    const Part& m_part;
    int m_start;
    ProblemMark m_mark;
};

/// The words of `old` that differ from `wanted`, with one before or after if it only gains some.
Replacement changedWords(const QString& old, const QString& wanted) {
    Replacements minimal;
    replaceMinimally(minimal, old, {0, static_cast<int>(old.size())}, wanted);
    TextRange range = minimal.front().range;
    const auto gained = static_cast<int>(wanted.size() - old.size());
    if (range.empty() || range.in(old).trimmed().isEmpty())
        range = {std::max(range.begin - 1, 0), std::min(range.end + 1, static_cast<int>(old.size()))};
    while (range.begin > 0 && !old[range.begin - 1].isSpace())
        --range.begin;
    while (range.end < old.size() && !old[range.end].isSpace())
        ++range.end;
    return {range, wanted.sliced(range.begin, range.length() + gained)};
}

} // namespace

Result<Patch> markProblemPart(const Post& post, int position, ProblemMark mark) {
    const std::vector<ProblemPassage> passages = problemPassagesIn(post);
    const std::optional<Located> target = locateAt(passages, position);
    if (target && mark != ProblemMark::Problem && target->isProblem() && target->passage == passages.data() &&
        !target->line)
        return failure(Tr::tr("There is no problem before this diagram."));
    if (std::optional<Patch> patch = target ? Marker(post, *target, position, mark).run() : std::nullopt)
        return std::move(*patch);
    return failure(Tr::tr("That cannot be marked here. Change the words round it in the text."));
}

Result<Patch> rewordQuestion(const Post& post, int diagram, const QString& question) {
    const std::vector<ProblemPassage> passages = problemPassagesIn(post);
    const std::optional<Located> target = locateDiagram(passages, diagram);
    const QString old = target ? textOf(target->exercise.question) : QString();
    const QString wanted = question.trimmed();
    Trial trial(post);
    if (target && old.isEmpty() && !wanted.isEmpty()) {
        const int start = target->passage->parts[target->passage->problem].range.begin;
        trial.type({start, start}, wanted);
    } else if (target && old != wanted) {
        Replacement change = changedWords(old, wanted);
        int offset = 0;
        for (const Words& whole : target->exercise.question) {
            const Words words = whole.part(trimmed(whole.text(), {0, whole.offsets.length()}));
            const TextRange own{std::max(change.range.begin - offset, 0),
                                std::min(change.range.end - offset, words.offsets.length())};
            if (own.begin < own.end)
                trial.replace(words.part(own), std::exchange(change.text, {}));
            offset += words.offsets.length() + 1;
        }
    }
    if (std::optional<Patch> patch = trial.patchIf([&](const std::vector<ProblemPassage>& changed) {
            const std::optional<Located> now = locateDiagram(changed, diagram);
            return now && textOf(now->exercise.question).simplified() == wanted.simplified();
        }))
        return std::move(*patch);
    return failure(Tr::tr("These words would not be read as this problem's question. Write them in the text instead."));
}

} // namespace boardmark
