#include "parsers/registry/exercises.h"

#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/tree/post_tree.h"
#include "parsers/api/capabilities.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/moves/written_moves.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/dialects.h"

#include <QRegularExpression>

#include <climits>

namespace boardmark {
namespace {

const QRegularExpression& correctVerdictPattern() {
    static const QRegularExpression pattern(
        QStringLiteral(R"(\bRIGHT\b|RIGHT$|(?<![\w-]|not )(?:[Cc]orrect|[Rr]ichtig|[Ss]olution)\b|正解|정해)"));
    return pattern;
}

/// Go problem collections mark the correct variation with a comment, and it need not be the first.
int solvingVariation(const Record& record, int game, const std::vector<Variation>& variations) {
    constexpr int mostTried = 200;
    for (int index = 0; index < std::min(static_cast<int>(variations.size()), mostTried); ++index) {
        const std::vector<Ply> plies = record.plies(game, index);
        if (std::any_of(plies.begin() + 1, plies.end(),
                        [](const Ply& ply) { return ply.comment.contains(correctVerdictPattern()); }))
            return index;
    }
    return 0;
}

/// "1.Qh7+ Kxh7 2.Rh3#"
QString lineText(std::span<const Ply> plies) {
    QStringList moves;
    for (const Ply& ply : plies)
        moves += moves.isEmpty() ? ply.title : ply.title.section(QStringLiteral("..."), -1);
    return moves.join(u' ');
}

struct Solved {
    Diagram start;
    ProblemText words;
    std::vector<Answer> answers;
};

std::optional<Solved> solved(const Record& record, RecordSelection selection) {
    if (selection.kind == RecordSelection::Kind::Position)
        selection.first = std::min(std::exchange(selection.last, {}).value_or(0), INT_MAX - 1) + 1;
    const std::vector<Variation> variations = record.variations(selection.game);
    if (selection.variation <= 0 || selection.variation >= std::ssize(variations))
        selection.variation = record.showsNumberedMoves() ? solvingVariation(record, selection.game, variations) : 0;
    const Variation& variation = variations[selection.variation];
    const std::vector<Ply> plies = record.plies(selection.game, selection.variation);
    const int moveCount = static_cast<int>(plies.size()) - 1;
    int before = std::min(selection.first - 1, moveCount);
    if (before == 0 && !variation.ticks.empty() && variation.ticks.front() < moveCount)
        before = variation.ticks.front();
    const int last = std::clamp(selection.last.value_or(moveCount), before, moveCount);

    RecordSelection taken{selection.game, selection.variation, RecordSelection::Kind::Position, before + 1, before};
    const Excerpt start = record.excerpt(taken);
    if (start.passages.empty())
        return std::nullopt;
    GameInfo info = record.info(selection.game);
    // The result would give away the answer.
    info.result.clear();
    Solved found{start.passages.front().diagram, {.name = info.summary()}};
    (before == 0 ? found.words.statement : found.words.prose) = plies[before].comment;
    if (last > before && !record.showsNumberedMoves())
        found.answers.emplace_back(lineText(std::span(plies).subspan(before + 1, last - before)));
    if (last == before || !record.showsNumberedMoves())
        return found;
    taken.kind = RecordSelection::Kind::Moves;
    taken.last = last;
    taken.moveLimit = selection.moveLimit;
    taken.numberFromOne = true;
    for (const CommentedDiagram& passage : record.excerpt(taken).passages)
        found.answers.emplace_back(passage.diagram);
    if (const QString remark = QString(plies[last].comment).remove(QStringLiteral("RIGHT")).simplified();
        !remark.isEmpty())
        found.answers.emplace_back(remark);
    return found;
}

bool isHidden(const article::Frame& frame) {
    return frame.kind == article::Frame::Kind::Hidden;
}

/// Reads a post from top to bottom, and assigns each diagram and paragraph to a problem.
class ExerciseCollector {
public:
    ExerciseCollector(const Post& post, const Selection& chosen)
        : m_post(post), m_chosen(chosen), m_owners(post.count(), -1) {}

    std::vector<Exercise> run() {
        for (const article::Block& block : articleOf(m_post)) {
            if (block.kind == article::Block::Kind::Diagram)
                takeDiagram(block);
            else if (block.kind != article::Block::Kind::Label && !block.isIn(article::Frame::Kind::Footnotes))
                takeProse(block);
        }
        assignProse(false);
        std::vector<Exercise> exercises;
        for (CollectedProblem& problem : m_problems)
            exercises.push_back(makeExercise(problem.start, problem.words, std::move(problem.answers)));
        return exercises;
    }

private:
    struct CollectedProblem : Solved {
        /// The frames around the problem. If it is hidden itself, only more deeply hidden text is its answer.
        std::vector<article::Frame> frames;
    };

    bool hidesAnswer(const article::Block& block) const {
        return m_current >= 0 && std::ranges::any_of(block.frames, [&](const article::Frame& frame) {
                   const std::vector<article::Frame>& own = m_problems[m_current].frames;
                   return isHidden(frame) && std::ranges::find(own, frame) == own.end();
               });
    }

    void takeProse(const article::Block& block) {
        const QString words = block.words().simplified();
        const bool isHeading = block.kind == article::Block::Kind::Heading;
        if (words.isEmpty())
            return;
        if (hidesAnswer(block)) {
            assignProse(false);
            m_problems[m_current].answers.emplace_back(words);
            m_stage = Stage::AfterHidden;
            return;
        }
        if (isHeading) {
            assignProse(false);
            m_stage = Stage::AfterHidden;
        }
        m_prose += words;
    }

    /// Assigns the pending paragraphs to the current problem. Returns those that introduce the next one.
    QString assignProse(bool opensProblem) {
        QString leadIn;
        if (m_current < 0 || m_stage == Stage::AfterHidden) {
            // Of a long introduction, only the end is about the first problem.
            leadIn = m_prose.mid(std::max<qsizetype>(0, m_prose.size() - 2)).join(u'\n');
            m_prose.clear();
        }
        // A question belongs to the diagram after it, unless the diagram before has no question yet.
        const bool lacksTask =
            m_current >= 0 && m_stage == Stage::AfterProblem && m_prose.size() == 1 &&
            !containsTask(m_problems[m_current].words.prose + u'\n' + titleOf(m_problems[m_current].start));
        if (opensProblem && !m_prose.isEmpty() &&
            (m_prose.last().endsWith(u':') || (containsTask(m_prose.last()) && !lacksTask)))
            leadIn = m_prose.takeLast();
        for (const QString& paragraph : std::exchange(m_prose, {})) {
            CollectedProblem& problem = m_problems[m_current];
            if (m_stage == Stage::AfterProblem && !announcesSolution(paragraph))
                addParagraph(problem.words.prose, paragraph);
            if (m_stage == Stage::AfterAnswer || announcesSolution(paragraph) ||
                (moveCount(problem.start) > 0 && !containsTask(paragraph)))
                problem.answers.emplace_back(paragraph);
        }
        return leadIn;
    }

    /// The index of the problem that a diagram answers, or -1.
    int problemAnsweredBy(const article::Block& block, const Diagram& diagram) const {
        const bool asksAnew =
            withoutSolution(diagram) == diagram && containsTask(titleOf(diagram)) && !hidesAnswer(block);
        if (const std::optional<ParentLink>& parentLink = m_tree.parentLinkOf(block.number); parentLink && !asksAnew) {
            if (m_owners[parentLink->parent] >= 0)
                return m_owners[parentLink->parent];
        }
        if (m_current < 0 || gameOf(m_problems[m_current].start) != gameOf(diagram))
            return -1;
        const Diagram& start = m_problems[m_current].start;
        const auto isPlayedOn = [&] {
            const auto* position = std::get_if<chess::Diagram>(&start);
            if (!position)
                return false;
            const auto played = playWritten(titleOf(diagram), std::span(position, 1));
            return played && haveSameStart(played->diagram, diagram);
        };
        const bool answers = hidesAnswer(block) || announcesSolution(titleOf(diagram)) ||
                             (!asksAnew && (haveSameStart(start, diagram) || isPlayedOn()));
        return answers ? m_current : -1;
    }

    void takeDiagram(const article::Block& block) {
        const Diagram diagram = m_post.parse(block.number).diagram;
        m_tree.append(historyOf(diagram));
        if (!std::binary_search(m_chosen.begin(), m_chosen.end(), block.number)) {
            assignProse(true);
            m_current = -1;
            return;
        }
        const int owner = problemAnsweredBy(block, diagram);
        const QString leadIn = assignProse(owner < 0);
        if (owner >= 0) {
            m_problems[m_current = owner].answers.emplace_back(diagram);
            m_stage = hidesAnswer(block) ? Stage::AfterHidden : Stage::AfterAnswer;
        } else {
            m_current = static_cast<int>(m_problems.size());
            m_problems.push_back({startProblem(m_post.spans[block.number], diagram), block.frames});
            addParagraph(m_problems.back().words.prose, leadIn);
            m_stage = Stage::AfterProblem;
        }
        m_owners[block.number] = m_current;
    }

    /// Starts a problem from a diagram, with any solution that is embedded in its source.
    Solved startProblem(const Span& span, const Diagram& diagram) const {
        const QStringView source = span.range.in(m_post.text);
        if (const QString text = recordIn(*span.format, source); !text.isEmpty()) {
            const Result<Input> input = classifyText(text);
            const bool showsAll = moveCount(diagram) > 0 && !hasVariations(*span.format, source);
            if (std::optional<Solved> found =
                    input && input->record && !showsAll ? solved(*input->record, {}) : std::nullopt)
                return *found;
        }
        const Puzzle puzzle = puzzleIn(*span.format, source);
        Solved found{diagram, {puzzle.name, puzzle.question}};
        if (!puzzle.solution.isEmpty())
            found.answers.emplace_back(puzzle.solution);
        return found;
    }

    enum class Stage { AfterProblem, AfterAnswer, AfterHidden };

    const Post& m_post;
    const Selection& m_chosen;
    PostTree m_tree;
    std::vector<CollectedProblem> m_problems;
    /// For each diagram, the index of its problem.
    std::vector<int> m_owners;
    int m_current = -1;
    Stage m_stage = Stage::AfterHidden;
    QStringList m_prose;
};

} // namespace

std::vector<Exercise> exercisesIn(const Post& post, const Selection& chosen) {
    return ExerciseCollector(post, chosen).run();
}

std::optional<Exercise> exerciseOf(const RecordPart& part) {
    const std::optional<Solved> found = solved(*part.record, part.selection);
    if (!found)
        return std::nullopt;
    const Exercise exercise = makeExercise(found->start, found->words, found->answers);
    return part.cropped ? croppedToContent(exercise) : exercise;
}

} // namespace boardmark
