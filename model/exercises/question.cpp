#include "model/exercises/question.h"

#include "model/exercises/answer_lines.h"
#include "model/exercises/lead_ins.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/text/tr.h"

#include <span>

namespace boardmark::exercises {
namespace {

using Kind = Part::Kind;

bool belongsToQuestion(const Part& part) {
    const Task task = taskIn(part.text());
    return task.exists() || (!part.endsInColon() && (task.speaksOfMarks || part.label.kind != Label::Kind::None));
}

class Divider {
public:
    explicit Divider(const ProblemPassage& passage)
        : m_parts(withLeadIns(passage)), m_own(passage.problem), m_problem(m_parts[m_own]), m_isAnswer(m_parts.size()) {
    }

    Exercise run() && {
        divideByStructure();
        QString visible = m_problem.name + u'\n';
        for (size_t index = 0; index < m_parts.size(); ++index)
            visible += m_isAnswer[index] ? QString() : m_parts[index].text().toString() + u'\n';
        const Task task = taskIn(visible);
        const bool isLedTo = leadsToProblem(*m_problem.diagram, task, markedAnswer());
        m_board = ProblemBoard::of(*m_problem.diagram, isLedTo);
        m_showsSolution = !isLedTo && moveCount(*m_problem.diagram) > 0;
        m_hasTask = task.exists();
        m_isWhite = task.isWhiteToPlay ? task.isWhiteToPlay : m_board->isWhiteToPlay();
        for (size_t index = 0; index < m_parts.size(); ++index)
            take(index);
        return finish();
    }

private:
    /// Whether the text from a part on is the answer.
    bool opensAnswer(size_t index) const {
        const Part& part = m_parts[index];
        const bool isHeading = part.kind == Kind::Heading && part.label.kind != Label::Kind::Hint && index > m_own &&
                               !taskIn(part.text()).exists();
        return part.isAnswer || part.isHiddenFrom(m_problem) || part.label.isVerdict() || isHeading ||
               (part.kind == Kind::Diagram && index != m_own);
    }

    void divideByStructure() {
        bool isAnswer = false;
        for (size_t index = 0; index < m_parts.size(); ++index) {
            const Part& part = m_parts[index];
            // An answer in a caption or before the diagram ends with its paragraph.
            if (index == m_own || (part.startsBlock && (index < m_own || (index > 0 && isOwnCaption(index - 1)))))
                isAnswer = false;
            const bool opens = !isAnswer && opensAnswer(index);
            if (opens && part.kind == Kind::Diagram && index > m_own)
                divideWordsBefore(index);
            isAnswer = isAnswer || opens;
            const bool isHint = part.label.kind == Label::Kind::Hint && !opensAnswer(index) &&
                                (part.kind != Kind::Caption || isOwnCaption(index));
            m_isAnswer[index] = isAnswer && !isHint;
            m_hasAnswer = m_hasAnswer || m_isAnswer[index];
            m_hasHiddenAnswer = m_hasHiddenAnswer || part.isHiddenFrom(m_problem);
        }
    }

    /// The paragraph before the answer's first diagram may end the question, or start the answer.
    void divideWordsBefore(size_t diagram) {
        const Part& words = m_parts[diagram - 1];
        if (words.kind != Kind::Prose || belongsToQuestion(words))
            return;
        m_isAnswer[diagram - 1] = words.leadsIn;
        const bool isClear = words.endsInColon() || m_parts[diagram].isHiddenFrom(words) ||
                             !isIntroduced(m_parts, m_own) ||
                             (words.leadsIn && taskIn(m_parts[m_own - 1].text()).exists());
        if (!isClear)
            m_exercise.doubts += Tr::tr("Nothing says where the question ends.");
    }

    bool isOwnCaption(size_t index) const {
        return index > m_own && std::all_of(&m_parts[m_own] + 1, &m_parts[index] + 1,
                                            [](const Part& part) { return part.kind == Kind::Caption; });
    }

    /// The first diagram that is hidden or labelled as an answer.
    const Diagram* markedAnswer() const {
        bool isMarked = false;
        for (size_t index = m_own + 1; index < m_parts.size(); ++index) {
            const Part& part = m_parts[index];
            if (part.label.isVerdict() && isOwnCaption(index))
                return nullptr;
            isMarked = isMarked || part.label.isVerdict() || part.isHiddenFrom(m_problem) || part.isAnswer;
            if (part.kind == Kind::Diagram)
                return isMarked || (index + 1 < m_parts.size() && m_parts[index + 1].label.kind == Label::Kind::Right)
                           ? part.diagram.get()
                           : nullptr;
        }
        return nullptr;
    }

    void addAnswer(const Part& part, TextRange phrase) {
        if (phrase.begin > 0 && !m_answer.empty() && m_answer.back().words.paragraph == part.words.paragraph &&
            m_answer.back().words.offsets.end == part.words.offsets.begin + phrase.begin) {
            m_answer.back().words.offsets.end += phrase.length();
        } else {
            m_answer.push_back(part);
            m_answer.back().words = part.words.part(phrase);
            m_answer.back().label = phrase.begin == 0 ? part.label : Label();
            m_answer.back().label.range.end = std::min(m_answer.back().label.range.end, phrase.length());
        }
        if (part.words.isInPost)
            m_answer.back().range = m_answer.back().words.sourceRange();
    }

    void take(size_t index) {
        const Part& part = m_parts[index];
        if (index == m_own || (part.startsBlock && (index < m_own || isOwnCaption(index - 1))))
            m_isRevealed = false;
        if (index == m_own ? m_showsSolution : m_isAnswer[index] && !isOwnCaption(index))
            m_answer.push_back(part);
        else if (part.isText())
            divideByWords(index);
    }

    /// Once the task is set, the words before the colon of "The back rank is weak: 1.Rd8#" go with the move.
    std::vector<TextRange> phrasesWithReasons(const Part& part) const {
        std::vector<TextRange> phrases;
        for (const TextRange phrase : phrasesOf(part.text())) {
            const QStringView before = phrases.empty() ? QStringView() : phrases.back().in(part.text());
            if (m_hasTask && before.trimmed().endsWith(u':') && phrases.back().begin >= part.label.range.end &&
                !taskIn(before).exists() && m_board->namesMove(phrase.in(part.text()), m_isWhite, false))
                phrases.back().end = phrase.end;
            else
                phrases.push_back(phrase);
        }
        return phrases;
    }

    /// Where no structure tells, a phrase that plays a move from the position starts the answer.
    void divideByWords(size_t index) {
        const Part& part = m_parts[index];
        const QStringView text = part.text();
        const bool isAfter = index > m_own;
        const bool isTrusted = part.label.kind == Label::Kind::Hint || part.isHeadingOrTitle() ||
                               (m_hasHiddenAnswer && part.kind != Kind::Caption);
        for (const TextRange range : isTrusted ? phrasesOf(text) : phrasesWithReasons(part)) {
            const QStringView phrase =
                TextRange{std::clamp(part.label.range.end, range.begin, range.end), range.end}.in(text);
            const Task task = taskIn(phrase);
            const bool isLabel = range.begin < part.label.range.end && !part.label.isVerdict();
            const bool countsLetters =
                isAfter && !task.exists() && (!m_hasAnswer || verdictOf(phrase, m_isWhite) != Verdict::None);
            const bool namesMove =
                !isTrusted && !task.tellsLastMove && m_board->namesMove(phrase, m_isWhite, countsLetters);
            const bool isAskedAbout = namesMove && !m_isRevealed && taskIn(text.sliced(range.begin)).asks;
            if (isAskedAbout && !task.asks && !m_hasAnswer)
                m_exercise.doubts += Tr::tr("The question names a move, which may give the answer away.");
            m_isRevealed = m_isRevealed || m_isAnswer[index] || (namesMove && !isAskedAbout);
            const bool setsTask = !namesMove && (task.statesTurn || task.mateIn > 0);
            const bool isAnswer = m_isRevealed ? !(setsTask && part.kind == Kind::Caption)
                                               : m_showsSolution && isAfter && !isTrusted && !isLabel && !task.exists();
            isAnswer ? addAnswer(part, range) : appendWords(m_exercise.question, part.words.part(range));
        }
    }

    /// Marks that the question does not speak of may be the answer, or what its words refer to.
    void addMarkedDiagram() {
        const Diagram& own = *m_problem.diagram;
        const bool hasDiagram = std::ranges::count(m_answer, Kind::Diagram, &Part::kind) > 0 ||
                                std::ranges::any_of(m_problem.lines, &AnswerLine::hasDiagram);
        const Diagram posed = m_board->posed(textOf(m_exercise.question), std::nullopt);
        if (!hasDiagram && hasMarks(own) && (!hasMarks(posed) || withoutSolution(own) != own) && posed != own)
            m_answer.insert(m_answer.begin(), m_problem);
    }

    /// A footnote may give the answer away, so all of them are printed with it. It is the solution only if nothing else
    /// is.
    void addFootnotes() {
        const bool isAnswered = !m_exercise.lines.empty();
        Parts footnotes;
        for (const Part& part : m_parts) {
            for (const QString& footnote : part.footnotes)
                addText(footnotes, Words::plain(footnote), {.range = m_problem.range});
        }
        for (AnswerLine& line : linesOf(footnotes, m_problem, *m_board, m_isWhite, m_exercise.doubts)) {
            if (isAnswered || (line.moves.isEmpty() && !line.label))
                line.verdict = std::min(line.verdict, Verdict::Sideline);
            m_exercise.lines.push_back(std::move(line));
        }
    }

    void decideTurn() {
        const Task task = taskIn(m_exercise.name + u'\n' + textOf(m_exercise.question));
        const auto played = std::ranges::find_if(m_exercise.lines,
                                                 [](const AnswerLine& line) { return line.isWhiteFirst.has_value(); });
        const std::optional<bool> shown = m_board->statesTurn() ? m_board->isWhiteToPlay() : std::nullopt;
        const std::optional<bool> moved = played == m_exercise.lines.end() ? std::nullopt : played->isWhiteFirst;
        for (const std::optional<bool> evidence :
             {moved, task.isWhiteToPlay, shown, task.isWhiteAsked, m_board->isWhiteToPlay()})
            m_exercise.isWhiteToPlay = m_exercise.isWhiteToPlay ? m_exercise.isWhiteToPlay : evidence;
        if (!m_exercise.isWhiteToPlay)
            m_exercise.doubts += Tr::tr("Nothing says who is to play.");
        else if (task.isWhiteToPlay && task.isWhiteToPlay != m_exercise.isWhiteToPlay)
            m_exercise.doubts += Tr::tr("The question and the solution differ on who is to play.");
        else if (shown && shown != m_exercise.isWhiteToPlay && !(moved && task.isWhiteToPlay))
            m_exercise.doubts += Tr::tr("The diagram has the other side to play.");
    }

    void addDoubtAboutSolution() {
        const std::vector<AnswerLine>& lines = m_exercise.lines;
        const AnswerLine* solution = m_exercise.solution();
        if (!solution)
            m_exercise.doubts +=
                lines.empty() ? Tr::tr("It has no solution.") : Tr::tr("Every line is marked as failing.");
        else if (solution->verdict < Verdict::None)
            m_exercise.doubts += Tr::tr("Its solution may not be meant as one.");
        else if (m_exercise.hasRivalSolutions())
            m_exercise.doubts += Tr::tr("Nothing says which of its lines is the solution.");
    }

    Exercise finish() {
        addMarkedDiagram();
        m_exercise.source = m_problem.index;
        m_exercise.name = m_problem.name;
        m_exercise.lines = m_problem.lines;
        for (AnswerLine& line : linesOf(m_answer, m_problem, *m_board, m_isWhite, m_exercise.doubts))
            m_exercise.lines.push_back(std::move(line));
        addFootnotes();
        rankLines(m_exercise.lines);
        decideTurn();
        addDoubtAboutSolution();
        m_exercise.doubts.removeDuplicates();
        m_exercise.problem = m_board->posed(textOf(m_exercise.question), m_exercise.isWhiteToPlay);
        return std::move(m_exercise);
    }

    const Parts m_parts;
    size_t m_own;
    const Part& m_problem;
    /// For each part, by structure and labels alone.
    std::vector<bool> m_isAnswer;
    bool m_hasAnswer = !m_problem.lines.empty();
    bool m_hasHiddenAnswer = false;
    bool m_hasTask = false;

    std::unique_ptr<ProblemBoard> m_board;
    /// The problem's own numbered moves solve it.
    bool m_showsSolution = false;
    std::optional<bool> m_isWhite;
    bool m_isRevealed = false;
    Parts m_answer;
    Exercise m_exercise;
};

} // namespace

Exercise exerciseOf(const ProblemPassage& passage) {
    Exercise exercise = Divider(passage).run();
    exercise.introduction = passage.introduction;
    return exercise;
}

} // namespace boardmark::exercises
