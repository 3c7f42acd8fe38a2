// Suppresses board shortcuts while the same keys are needed for typing or for navigating a list.
#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace boardmark {

class Feedback;

class ShortcutFilter : public QObject {
public:
    /// `actions` are those whose shortcuts to suppress, including those in submenus.
    ShortcutFilter(QWidget& window, Feedback& feedback, const QList<QAction*>& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const QList<QAction*>& actions);

    QWidget& m_window;
    Feedback& m_feedback;
    QList<QAction*> m_actions;
};

} // namespace boardmark
