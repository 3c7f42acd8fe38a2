// Where the problems of a handout come from, and how the author's corrections get there.
#pragma once

#include "app/editor/command_runner.h"
#include "parsers/editing/problems/marking.h"
#include "parsers/exercises/record_exercises.h"

namespace boardmark {

class ExerciseSource {
public:
    /// What there is to filter by.
    struct Range {
        QStringList themes;
        std::optional<std::pair<int, int>> ratings;
        /// How many problems a handout takes unless the user says otherwise.
        int usualCount = mostProblems;
    };
    /// More would block the window for too long.
    static constexpr int mostProblems = 2000;

    ExerciseSource() = default;
    Q_DISABLE_COPY_MOVE(ExerciseSource)
    virtual ~ExerciseSource() = default;

    virtual Range range() const { return {}; }
    /// The first `most` that the filter accepts. `hasMore` is set if there are others.
    virtual std::vector<Exercise> read(const GameFilter& filter, int most, bool& hasMore) const = 0;

    /// Whether corrections are written into a post. A record's are only remembered.
    virtual bool isPost() const = 0;
    /// Marks a line or a paragraph of the question, or with neither the problem's diagram.
    virtual Result<> mark(const Exercise& exercise, const AnswerLine* line, const Words* words, ProblemMark mark) = 0;
    virtual Result<> reword(const Exercise& exercise, const QString& question) = 0;
    /// Takes back the last correction. False if there is none.
    virtual bool undo() = 0;
};

/// The problems of the document: all, or those of the selected diagrams if there are several.
std::unique_ptr<ExerciseSource> exerciseSourceOf(Editor& editor);

/// By record and game.
using RecordCorrections = std::map<std::pair<std::shared_ptr<const Record>, int>, ProblemCorrections>;
/// `corrections` must outlive it.
std::unique_ptr<ExerciseSource> exerciseSourceOf(std::vector<RecordPart> games, RecordCorrections& corrections);

namespace commands {
Command markProblemPart(int position, ProblemMark mark);
Command rewordQuestion(int diagram, const QString& question);
} // namespace commands

} // namespace boardmark
