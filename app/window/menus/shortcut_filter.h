// Suppresses board shortcuts while the same keys are needed for typing or for navigating a list.
#pragma once

#include <QKeySequence>
#include <QList>
#include <QObject>

class QAction;

namespace boardmark {

class Feedback;

class ShortcutFilter : public QObject {
public:
    /// `actions` are those whose shortcuts to suppress, including those in submenus. `whileWriting` take the place of
    /// some of them on the page and in the text pane.
    ShortcutFilter(QWidget& window, Feedback& feedback, const QList<QAction*>& actions,
                   std::vector<std::pair<QKeySequence, QAction*>> whileWriting);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const QList<QAction*>& actions);

    QWidget& m_window;
    Feedback& m_feedback;
    QList<QAction*> m_actions;
    std::vector<std::pair<QKeySequence, QAction*>> m_whileWriting;
};

} // namespace boardmark
