// Keeps text fields from taking the window's shortcuts.
#pragma once

#include <QKeyEvent>

namespace boardmark {

/// Text editors claim some of the window's shortcuts: undo, redo, and on X11 Ctrl+E. If `event` is a shortcut override
/// for one of them, ignores it and returns true.
inline bool leaveShortcutToWindow(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool ours = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                      (key->modifiers() == Qt::ControlModifier && (key->key() == Qt::Key_E || key->key() == Qt::Key_Y));
    if (ours)
        event->ignore();
    return ours;
}

} // namespace boardmark
