// Suppresses board shortcuts while the same keys are needed for typing or for navigating a list.
#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace boardmark {

class Feedback;

class BoardKeys : public QObject {
public:
    /// `actions` are those whose shortcuts to suppress, including those in submenus.
    BoardKeys(QWidget& window, Feedback& feedback, const QList<QAction*>& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const QList<QAction*>& actions);

    QWidget& m_window;
    Feedback& m_feedback;
    QList<QAction*> m_actions;
};

} // namespace boardmark
