// Keeps text fields from taking the window's shortcuts.
#pragma once

#include <QKeyEvent>

namespace boardmark {

/// Text editors claim some keys that belong to the window: those of its one history, and on X11 Ctrl+E.
/// Returns true, for the editor to do nothing more, if `event` asks about one of them.
inline bool leftToWindow(QEvent* event) {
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
