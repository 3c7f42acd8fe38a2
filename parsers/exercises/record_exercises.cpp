#include "parsers/exercises/record_exercises.h"

#include "model/exercises/question.h"
#include "model/games/description.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"

#include <climits>

namespace boardmark {
namespace {

using exercises::Verdict;
using Judgement = Ply::Judgement;

/// Each costs a reading of the game.
constexpr int mostLines = 300;

/// The words with which goproblems.com marks a node. "RIGHT" may be joined to the comment.
const Pattern& siteMarks() {
    static const Pattern marks(QStringLiteral(R"(\b(?:RIGHT|CHOICE|FORCE|NOTTHIS)|RIGHT\b)"));
    return marks;
}

QString wordsOf(const Ply& ply) {
    const QString comment = siteMarks().replacedIn(ply.comment, {}).simplified();
    return comment.contains(ply.name) ? comment : QString(ply.name + u' ' + comment).trimmed();
}

class ProblemReader {
public:
    ProblemReader(const Record& record, const RecordSelection& selection, const ProblemCorrection& correction)
        : m_record(record), m_selection(selection), m_correction(correction),
          m_variations(record.variations(selection.game)) {
        if (m_selection.kind == RecordSelection::Kind::Position)
            m_selection.first = std::min(std::exchange(m_selection.last, {}).value_or(0), INT_MAX - 1) + 1;
        m_isChosen = selection.variation > 0 && selection.variation < std::ssize(m_variations);
        m_main = m_isChosen ? selection.variation : 0;
        m_before = std::min(m_selection.first - 1, m_variations[m_main].moveCount);
        if (const std::vector<int>& ticks = m_variations[m_main].ticks;
            m_before == 0 && !ticks.empty() && ticks.front() < m_variations[m_main].moveCount)
            m_before = ticks.front();
        if (m_before == 0 && isFirstMoveTheOpponents())
            m_before = 1;
    }

    exercises::Parts run() && {
        const Excerpt start =
            m_record.excerpt({m_selection.game, m_main, RecordSelection::Kind::Position, m_before + 1, m_before});
        if (start.passages.empty())
            return {};
        GameInfo info = m_record.info(m_selection.game);
        // The result would give away the answer.
        info.result.clear();
        const std::vector<Ply>& plies = pliesOf(m_main);
        exercises::Part problem{.index = m_selection.game, .name = info.summary(), .lines = lines()};
        if (problem.name.isEmpty())
            problem.name = plies[m_before].name;

        const CommentedDiagram& shown = start.passages.front();
        exercises::Parts parts;
        addDiagram(parts, withLastMove(shown), std::move(problem),
                   !shown.hasGeneratedCaption && !m_correction.question);
        const QString opening = m_before == 1 && m_selection.first == 1 ? plies[0].comment + u'\n' : QString();
        const QString words = siteMarks().replacedIn(opening + plies[m_before].comment, {});
        // The user's own question counts as a title, which is never searched for an answer.
        addText(parts, Words::plain(m_correction.question.value_or(words)),
                {.kind = m_correction.question ? exercises::Part::Kind::Title : exercises::Part::Kind::Caption});
        return parts;
    }

private:
    const std::vector<Ply>& pliesOf(int variation) {
        const auto [entry, isNew] = m_plies.try_emplace(variation);
        if (isNew)
            entry->second = m_record.plies(m_selection.game, variation);
        return entry->second;
    }

    /// A record may start with the move that poses the problem, if its words give the turn to the other side.
    bool isFirstMoveTheOpponents() {
        const std::vector<Ply>& plies = pliesOf(m_main);
        if (plies.size() < 3 || std::any_of(m_variations.begin() + 1, m_variations.end(),
                                            [](const Variation& other) { return other.branch == 0; }))
            return false;
        const exercises::Task atStart = exercises::taskIn(plies[0].comment);
        const exercises::Task later = exercises::taskIn(plies[1].comment);
        return (atStart.isWhiteToPlay ? atStart : later).isWhiteToPlay == plies[1].isBlack;
    }

    Diagram withLastMove(const CommentedDiagram& shown) const {
        const Excerpt moved =
            m_before > 0 && m_record.showsNumberedMoves() &&
                    exercises::taskIn(m_plies.at(m_main)[0].comment + m_plies.at(m_main)[m_before].comment)
                        .tellsLastMove
                ? m_record.excerpt({m_selection.game, m_main, RecordSelection::Kind::Moves, m_before, m_before})
                : Excerpt();
        if (!moved.passages.empty())
            return moved.passages.back().diagram;
        return shown.hasGeneratedCaption ? withoutCaptions(shown.diagram) : shown.diagram;
    }

    int lastOf(int variation) {
        const int count = static_cast<int>(pliesOf(variation).size()) - 1;
        return std::clamp(m_selection.last.value_or(count), std::min(m_before, count), count);
    }

    /// How many moves two variations have in common.
    int sharedBy(int first, int second) {
        int shared = std::min(lastOf(first), lastOf(second));
        while (first != second) {
            const Variation& later = m_variations[std::max(first, second)];
            shared = std::min(shared, later.branch);
            (first > second ? first : second) = later.parent.value_or(0);
        }
        return shared;
    }

    static Verdict verdictOf(const Ply& ply, bool isWhite) {
        if (ply.comment.contains(u"RIGHT") && siteMarks().foundIn(ply.comment))
            return Verdict::Right;
        if (ply.move.endsWith(u'+') && exercises::announcesCheck(ply.comment))
            return Verdict::None;
        const Verdict named = exercises::verdictOf(ply.name, isWhite);
        return named == Verdict::None ? exercises::verdictOf(ply.comment, isWhite) : named;
    }

    Verdict verdictOf(int variation) {
        if (const auto given = m_correction.verdicts.find(variation); given != m_correction.verdicts.end())
            return given->second;
        const std::vector<Ply>& plies = pliesOf(variation);
        const int last = lastOf(variation);
        const bool isSolverBlack = plies[m_before + 1].isBlack;
        Verdict verdict = Verdict::None;
        bool isReplyWrong = false;
        for (int move = m_before + 1; move <= last; ++move) {
            const Ply& ply = plies[move];
            const Verdict said = verdictOf(ply, !isSolverBlack);
            const bool isSolvers = ply.isBlack == isSolverBlack;
            if ((isSolvers && ply.judgement == Judgement::Bad) ||
                (said == Verdict::Wrong && (isSolvers || move == last)))
                return Verdict::Wrong;
            // Go collections put their mark on the last node, whoever's move that is.
            const bool marksLine = move == last && m_record.showsNumberedMoves();
            isReplyWrong = isReplyWrong || said == Verdict::Wrong || (marksLine && ply.judgement == Judgement::Bad);
            if (said == Verdict::Right || (ply.judgement == Judgement::Good && (isSolvers || marksLine)))
                verdict = Verdict::Right;
            else if (verdict != Verdict::Right && said != Verdict::None && (move == last || move == m_before + 1))
                verdict = said;
        }
        if (isReplyWrong && (m_record.showsNumberedMoves() || variation != m_main))
            return verdict == Verdict::Right ? Verdict::LikelyRight : Verdict::Wrong;
        // In chess the main line is the solution unless it is marked otherwise.
        if (variation == m_main && (m_isChosen || !m_record.showsNumberedMoves()))
            return Verdict::Right;
        return verdict == Verdict::None && replacesMistake(variation) ? Verdict::LikelyRight : verdict;
    }

    bool replacesMistake(int variation) {
        const Variation& own = m_variations[variation];
        const std::vector<Ply>& parent = pliesOf(own.parent.value_or(variation));
        return own.parent && own.branch + 1 < std::ssize(parent) && (own.branch - m_before) % 2 == 0 &&
               parent[own.branch + 1].judgement == Judgement::Bad;
    }

    std::vector<AnswerLine> lines() {
        std::vector<AnswerLine> lines;
        for (int step = 0; step < std::ssize(m_variations) && std::ssize(lines) < mostLines; ++step) {
            const int variation = step == 0 ? m_main : step - (step <= m_main ? 1 : 0);
            const int shared = step == 0 ? 0 : sharedBy(variation, m_main);
            if (lastOf(variation) <= m_before ||
                (step > 0 && (m_isChosen || shared < m_before || shared == lastOf(variation))))
                continue;
            AnswerLine line{.isWhiteFirst = !pliesOf(variation)[m_before + 1].isBlack,
                            .verdict = verdictOf(variation),
                            .source = variation};
            for (int move = m_before + 1; move <= lastOf(variation); ++move)
                line.moves += pliesOf(variation)[move].move;
            lines.push_back(std::move(line));
        }
        rankLines(lines);
        for (size_t index = 0; index < lines.size(); ++index) {
            int told = m_before;
            int rightMoves = m_before;
            for (const AnswerLine& other : lines) {
                const int shared = sharedBy(lines[index].source, other.source);
                told = &other < &lines[index] ? std::max(told, shared) : told;
                rightMoves = other.verdict >= Verdict::Right ? std::max(rightMoves, shared) : rightMoves;
            }
            // Where a Go problem marks its right lines, another move of the solver's fails.
            if (lines[index].verdict == Verdict::None && lines.front().verdict >= Verdict::Right &&
                (rightMoves - m_before) % 2 == 0 && m_record.showsNumberedMoves())
                lines[index].verdict = Verdict::LikelyWrong;
            const int from = index == 0 ? m_before : sharedBy(lines[index].source, lines.front().source);
            lines[index].answers = m_record.showsNumberedMoves() ? figuresOf(lines[index].source, told)
                                                                 : notationOf(lines[index].source, from, told);
        }
        return lines;
    }

    /// The comments up to move `told` are in an earlier line.
    std::vector<Answer> figuresOf(int variation, int told) {
        const int last = lastOf(variation);
        RecordSelection moves{m_selection.game, variation, RecordSelection::Kind::Moves,
                              m_before + 1,     last,      m_selection.moveLimit};
        moves.numberFromOne = true;
        std::vector<Answer> answers;
        for (const CommentedDiagram& passage : m_record.excerpt(moves).passages)
            answers.emplace_back(passage.diagram);
        for (int move = told + 1; move <= last; ++move) {
            if (const QString words = wordsOf(pliesOf(variation)[move]); !words.isEmpty())
                answers.emplace_back(
                    Words::plain(move == last ? words : QString::number(move - m_before) + ": " + words));
        }
        return answers;
    }

    /// "1.Qh7+ Kxh7 2.Rh3#"
    std::vector<Answer> notationOf(int variation, int from, int told) {
        QStringList words;
        bool followsOn = false;
        for (int move = from + 1; move <= lastOf(variation); ++move) {
            const Ply& ply = pliesOf(variation)[move];
            words += followsOn ? ply.title.section(QStringLiteral("..."), -1) : ply.title;
            followsOn = move <= told || ply.comment.isEmpty();
            if (!followsOn)
                words += ply.comment.simplified();
        }
        return {Words::plain(words.join(u' '))};
    }

    const Record& m_record;
    RecordSelection m_selection;
    const ProblemCorrection& m_correction;
    std::vector<Variation> m_variations;
    std::map<int, std::vector<Ply>> m_plies;
    /// The variation that leads to the problem, and how many of its moves do.
    int m_main = 0;
    int m_before = 0;
    /// The user has asked for that variation alone.
    bool m_isChosen = false;
};

void addExercise(std::vector<Exercise>& all, const Record& record, const RecordSelection& selection,
                 const ProblemCorrection& correction) {
    const exercises::ProblemPassage passage{problemPartsOf(record, selection, correction)};
    if (passage.parts.empty())
        return;
    Exercise& exercise = all.emplace_back(exerciseOf(passage));
    exercise.rating = record.info(selection.game).rating;
    if (std::ssize(exercise.lines) >= mostLines)
        exercise.doubts += Tr::tr("Only its first %1 lines are read.").arg(mostLines);
    for (const Problem& problem :
         record.excerpt({.game = selection.game, .kind = RecordSelection::Kind::Position}).problems) {
        if (problem.severity == Severity::Error)
            exercise.doubts += problem.message;
    }
}

} // namespace

exercises::Parts problemPartsOf(const Record& record, const RecordSelection& selection,
                                const ProblemCorrection& correction) {
    return ProblemReader(record, selection, correction).run();
}

std::vector<Exercise> exercisesOf(const RecordPart& part, const ProblemCorrections& corrections) {
    const std::unique_ptr<Record> branches =
        part.selection.variation <= 0 ? part.record->problemsIn(part.selection.game) : nullptr;
    std::vector<Exercise> all;
    for (int branch = 0; branch < (branches ? branches->gameCount() : 1); ++branch) {
        RecordSelection selection = part.selection;
        selection.game = branches ? branch : selection.game;
        const auto given = corrections.find(branch);
        const size_t count = all.size();
        addExercise(all, branches ? *branches : *part.record, selection,
                    given == corrections.end() ? ProblemCorrection() : given->second);
        if (all.size() == count)
            continue;
        all.back().source = part.selection.game;
        all.back().branch = branch;
        if (part.cropped)
            all.back() = croppedToContent(std::move(all.back()));
    }
    return all;
}

} // namespace boardmark
