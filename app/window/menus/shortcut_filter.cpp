#include "app/window/menus/shortcut_filter.h"

#include "app/editor/feedback.h"
#include "model/text/tr.h"

#include <QAbstractScrollArea>
#include <QKeyEvent>
#include <QMenu>

namespace boardmark {

ShortcutFilter::ShortcutFilter(QWidget& window, Feedback& feedback, const QList<QAction*>& actions,
                               std::vector<std::pair<QKeySequence, QAction*>> whileWriting)
    : QObject(&window), m_window(window), m_feedback(feedback), m_whileWriting(std::move(whileWriting)) {
    add(actions);
    window.installEventFilter(this);
}

void ShortcutFilter::add(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (const QMenu* submenu = action->menu())
            add(submenu->actions());
        else
            m_actions += action;
    }
}

/// A key reaches the window only if the focused widget has not accepted it.
bool ShortcutFilter::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isPress = event->type() == QEvent::KeyPress;
    const QWidget* focused = isPress || event->type() == QEvent::ShortcutOverride ? m_window.focusWidget() : nullptr;
    if (!focused)
        return false;
    const auto& press = static_cast<QKeyEvent&>(*event);
    const int key = press.key();
    const bool isTyping = focused->testAttribute(Qt::WA_InputMethodEnabled) && !focused->inherits("QAbstractItemView");
    const bool scrolls = qobject_cast<const QAbstractScrollArea*>(focused) &&
                         (key == Qt::Key_Home || key == Qt::Key_Up || key == Qt::Key_Down);
    if (!(isTyping || scrolls) || (key >= Qt::Key_F1 && key <= Qt::Key_F35))
        return false;

    const QKeySequence keys(QKeyCombination(press.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key)));
    const auto other = std::ranges::find(m_whileWriting, keys, &std::pair<QKeySequence, QAction*>::first);
    if (other != m_whileWriting.end() && isTyping && qobject_cast<const QAbstractScrollArea*>(focused)) {
        if (isPress && other->second->isVisible())
            other->second->trigger();
        event->accept();
        return true;
    }
    if (isPress)
        return false;
    const auto action =
        std::ranges::find_if(m_actions, [&](const QAction* each) { return each->shortcuts().contains(keys); });
    if (action == m_actions.end())
        return false;
    if (isTyping && (*action)->isEnabled())
        m_feedback.showStatus(
            Tr::tr("The shortcut for “%1” is off while you are typing. Use the menu.").arg((*action)->iconText()));
    event->accept();
    return true;
}

} // namespace boardmark
