// Keeps the keys of board commands from firing where the same keys are for typing or for moving through a list.
#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace boardmark {

class Feedback;

class BoardKeys : public QObject {
public:
    /// `actions` change a diagram or what the board shows. The actions of a submenu count too.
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
