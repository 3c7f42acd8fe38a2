#include "app/editor/handout/exercise_source.h"

#include "parsers/exercises/post_exercises.h"

#include <QSet>

namespace boardmark {
namespace {

class PostSource final : public ExerciseSource {
public:
    explicit PostSource(Editor& editor) : m_editor(editor), m_selection(editor.selection()) {}

    std::vector<Exercise> read(const GameFilter& /*filter*/, int /*most*/, bool& hasMore) const override {
        hasMore = false;
        const Post post = m_editor.document().post();
        return m_selection.size() < 2 ? exercisesIn(post) : exercisesIn(post, m_selection);
    }

    bool isPost() const override { return true; }

    Result<> mark(const Exercise& exercise, const AnswerLine* line, const Words* words, ProblemMark mark) override {
        const int diagram = line && line->source != AnswerLine::none ? line->source : exercise.source;
        const bool isProse = words ? words->isInPost && !words->paragraph->isInDiagram()
                                   : line && line->source == AnswerLine::none && !line->range.empty();
        if ((words || (line && line->source == AnswerLine::none)) && !isProse)
            return failure(Tr::tr("That cannot be marked here. Change the words round it in the text."));
        const int position = !isProse ? m_editor.document().spans()[diagram].range.end - 1
                             : words  ? words->sourceRange().begin
                                      : line->range.begin;
        return run(commands::markProblemPart(position, mark));
    }

    Result<> reword(const Exercise& exercise, const QString& question) override {
        return run(commands::rewordQuestion(exercise.source, question));
    }

    bool undo() override {
        QUndoStack& history = m_editor.document().history();
        const bool hasOwn = history.index() > m_firstStep;
        if (hasOwn)
            history.undo();
        return hasOwn;
    }

private:
    Result<> run(const Command& command) {
        return m_editor.plan(command).map([&](const Patch& patch) {
            if (!patch.replacements().empty())
                m_editor.apply(patch, command);
        });
    }

    Editor& m_editor;
    Selection m_selection;
    int m_firstStep = m_editor.document().history().index();
};

/// `Exercise::source` is an index into its games, which may be of several records.
class RecordSource final : public ExerciseSource {
public:
    RecordSource(std::vector<RecordPart> games, RecordCorrections& corrections)
        : m_games(std::move(games)), m_corrections(corrections) {
        for (const RecordPart& game : m_games)
            m_infos.push_back(game.record->holdsProblems() ? game.record->info(game.selection.game) : GameInfo());
    }

    Range range() const override {
        // A large sheet is a stock to choose from, and a dozen fill two pages.
        constexpr size_t largestHandout = 100;
        constexpr int dozen = 12;
        Range range;
        QSet<QString> themes;
        for (const GameInfo& info : m_infos) {
            for (const QString& theme : info.themes)
                themes += theme;
            if (const std::optional<int> rating = info.rating) {
                const auto [lowest, highest] = range.ratings.value_or(std::pair(*rating, *rating));
                range.ratings = {std::min(lowest, *rating), std::max(highest, *rating)};
            }
        }
        range.themes = themes.values();
        range.themes.sort(Qt::CaseInsensitive);
        if (m_games.size() > largestHandout && m_games.front().record->holdsProblems())
            range.usualCount = dozen;
        return range;
    }

    std::vector<Exercise> read(const GameFilter& filter, int most, bool& hasMore) const override {
        std::vector<Exercise> all;
        for (int index = 0; index < std::ssize(m_games) && std::ssize(all) <= most; ++index) {
            if (!filter.accepts(m_infos[index]))
                continue;
            const auto given = m_corrections.find(keyOf(index));
            for (Exercise& exercise :
                 exercisesOf(m_games[index], given == m_corrections.end() ? ProblemCorrections() : given->second)) {
                exercise.source = index;
                all.push_back(std::move(exercise));
            }
        }
        hasMore = std::ssize(all) > most;
        all.resize(std::min<size_t>(all.size(), most));
        return all;
    }

    bool isPost() const override { return false; }

    Result<> mark(const Exercise& exercise, const AnswerLine* line, const Words* /*words*/, ProblemMark mark) override {
        using exercises::Verdict;
        if (!line || line->source == AnswerLine::none || mark == ProblemMark::Problem)
            return failure(
                Tr::tr("In a game record, only a line of moves can be marked, as the solution or a failure."));
        std::map<int, Verdict>& verdicts = correct(exercise).verdicts;
        std::erase_if(verdicts, [&](const auto& given) {
            return mark == ProblemMark::Solution && given.second == Verdict::Chosen;
        });
        verdicts[line->source] = mark == ProblemMark::Solution ? Verdict::Chosen : Verdict::Wrong;
        return {};
    }

    Result<> reword(const Exercise& exercise, const QString& question) override {
        correct(exercise).question = question;
        return {};
    }

    bool undo() override {
        if (m_earlier.empty())
            return false;
        m_corrections = std::move(m_earlier.back());
        m_earlier.pop_back();
        return true;
    }

private:
    RecordCorrections::key_type keyOf(int index) const {
        return {m_games[index].record, m_games[index].selection.game};
    }

    ProblemCorrection& correct(const Exercise& exercise) {
        m_earlier.push_back(m_corrections);
        return m_corrections[keyOf(exercise.source)][exercise.branch];
    }

    std::vector<RecordPart> m_games;
    std::vector<GameInfo> m_infos;
    RecordCorrections& m_corrections;
    std::vector<RecordCorrections> m_earlier;
};

} // namespace

std::unique_ptr<ExerciseSource> exerciseSourceOf(Editor& editor) {
    return std::make_unique<PostSource>(editor);
}

std::unique_ptr<ExerciseSource> exerciseSourceOf(std::vector<RecordPart> games, RecordCorrections& corrections) {
    return std::make_unique<RecordSource>(std::move(games), corrections);
}

Command commands::markProblemPart(int position, ProblemMark mark) {
    return {Tr::tr("Mark a problem"),
            [=](const Post& post, const Selection&) { return boardmark::markProblemPart(post, position, mark); }};
}

Command commands::rewordQuestion(int diagram, const QString& question) {
    return {Tr::tr("Edit the question"),
            [=](const Post& post, const Selection&) { return boardmark::rewordQuestion(post, diagram, question); }};
}

} // namespace boardmark
