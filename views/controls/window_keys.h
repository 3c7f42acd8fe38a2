// Keeps text fields from taking the window's shortcuts.
#pragma once

#include <QKeyEvent>

namespace boardmark {

/// Text editors claim some of the window's shortcuts: undo, redo, and on X11 Ctrl+E, Ctrl+K and Ctrl+U.
inline bool isWindowKey(const QKeyEvent& key) {
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           (key.modifiers() == Qt::ControlModifier &&
            (key.key() == Qt::Key_E || key.key() == Qt::Key_Y || key.key() == Qt::Key_K || key.key() == Qt::Key_U));
}

/// If `event` is a shortcut override for such a key, ignores it and returns true.
inline bool leaveShortcutToWindow(QEvent* event) {
    const bool ours = event->type() == QEvent::ShortcutOverride && isWindowKey(*static_cast<QKeyEvent*>(event));
    if (ours)
        event->ignore();
    return ours;
}

} // namespace boardmark
