// Lists the problems of a handout as they will print, the doubtful ones first.
#pragma once

#include "app/editor/handout/handout.h"

#include <QTreeWidget>

namespace boardmark {

/// A row for each problem, and under it rows for its doubts, its question and its lines.
class ExerciseTree : public QTreeWidget {
    Q_OBJECT

public:
    /// What a row stands for, as indexes into the entries, the question and the lines.
    struct Place {
        static constexpr int none = -1;

        int entry = none;
        int words = none;
        int line = none;
    };

    explicit ExerciseTree(Handout& handout);

    /// Shows the handout as it is now. The current problem stays the same.
    void rebuild();
    Place currentPlace() const;

signals:
    void choiceChanged();

private:
    void addProblem(int index, int number, const QStringList& doubts);

    Handout& m_handout;
    std::optional<Handout::Entry::Key> m_current;
};

} // namespace boardmark
