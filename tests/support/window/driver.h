// Drives the real window in tests, as a user would.
#pragma once

#include "app/window/main_window.h"
#include "views/board/board_view.h"
#include "views/text/text_pane.h"

#include <QAbstractSpinBox>
#include <QTemporaryDir>

namespace boardmark::testing {

/// Redirects settings and recovery files to a temporary folder for its lifetime.
class PrivateHome {
public:
    PrivateHome();

private:
    QTemporaryDir m_folder;
};

/// The real window, driven by mouse and key events.
class Driver {
public:
    /// Without a text, the window keeps its new, untouched document.
    explicit Driver(const QString& text = {});

    MainWindow& window() { return m_window; }
    Workspace& workspace() { return m_window.workspace(); }
    Document& document() { return workspace().document(); }
    BoardView& board() { return workspace().board(); }
    TextPane& pane() { return workspace().pane(); }
    const QString& text() { return document().text(); }
    /// The current diagram in the notation of `linesOf`.
    QString lines();
    QString status();
    /// Empty while no banner shows.
    QString banner();

    /// Without a window manager, nothing gives the focus back after a dialog or a menu.
    void activate();
    QPoint pointAt(const QString& place);
    void hover(const QString& place);
    void click(const QString& place, Qt::MouseButton button = Qt::LeftButton);
    /// An empty `to` is off the board.
    void drag(const QString& from, const QString& to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers keys = {});
    /// Sends keys to the focused widget: "B", "Ctrl+Shift+C".
    void press(const QString& keys);
    void type(const QString& characters);
    void paste(const QString& text);
    void trigger(const char* action);
    /// Like `trigger`, but counts the menu clicks needed to reach the action.
    void choose(const char* action);
    /// Clicks the visible button with that text or accessible name.
    void clickButton(const QString& title);
    /// Right-clicks there, and chooses the item whose title starts like that.
    void chooseFromContextMenu(QWidget& widget, QPoint point, const QString& title);
    void chooseInOutline(int row, Qt::KeyboardModifiers keys = {});
    /// The number of clicks and key presses so far.
    int inputs() const { return m_inputs; }

    template <typename Widget>
    Widget& named(const QString& accessibleName) {
        for (Widget* widget : m_window.findChildren<Widget*>()) {
            if (widget->accessibleName() == accessibleName && widget->isVisible())
                return *widget;
        }
        qFatal("No widget is called %s", qPrintable(accessibleName));
    }

private:
    PrivateHome m_home;
    MainWindow m_window;
    int m_inputs = 0;
};

/// Runs `answer` on the next modal dialog, once it is open.
void whenDialogOpens(const std::function<void(QWidget&)>& answer);

/// Answers the next file dialog.
void chooseFile(const QString& path);
/// Replaces the field's value by typing `text`.
void typeInto(QAbstractSpinBox* field, const QString& text);

QString clipboardText();

} // namespace boardmark::testing
