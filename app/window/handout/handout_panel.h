// The side of the handout's dialog on which problems are chosen, ordered, corrected and checked.
#pragma once

#include "app/editor/handout/handout.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace boardmark {

class ExerciseTree;
class JobProgress;

class HandoutPanel : public QWidget {
    Q_OBJECT

public:
    HandoutPanel(Handout& handout, Settings& settings);

signals:
    /// What is to be printed has changed.
    void changed();
    /// By its number among the chosen problems, from 0. `isAnswer` if a line of its answer is current.
    void problemChosen(int number, bool isAnswer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFilter();
    QLayout* makeCorrections();
    QLayout* makeOrder();
    QLayout* makeChecks();
    QPushButton* addButton(QLayout& layout, const char* name, const QString& title, const std::function<void()>& act);
    /// Null if no row is current.
    const Exercise* currentExercise();

    void refresh();
    void showCurrent();
    void say(const QString& message);
    void correct(const Result<>& outcome);
    void mark(ProblemMark mark);
    void editQuestion();
    void move(int step);
    void check(std::vector<Exercise> exercises);

    Handout& m_handout;
    Settings& m_settings;
    ExerciseTree* m_tree;
    QLabel* m_message;
    JobProgress* m_job;
    QWidget* m_checks = nullptr;
    /// Enabled as the current row allows.
    std::array<QPushButton*, 3> m_marks{};
};

/// Asks for a problem's new question. Nothing if the user cancels.
std::optional<QString> askForQuestion(QWidget* parent, const Exercise& exercise);
/// Asks for an engine's program and stores it. False if the user cancels.
bool askForEngine(QWidget* parent, Settings& settings);

} // namespace boardmark
