// Works the real window in tests, as a user would.
#pragma once

#include "app/window/main_window.h"
#include "views/board/board_view.h"
#include "views/text/text_pane.h"

#include <QAbstractSpinBox>
#include <QTemporaryDir>

namespace boardmark::testing {

/// Keeps settings and recovery files in a folder of its own for as long as it lives.
class PrivateHome {
public:
    PrivateHome();

private:
    QTemporaryDir m_folder;
};

/// The real window, worked with real mouse and key events.
class Driver {
public:
    /// Without a text it stays a new, untouched window.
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

    QPoint pointAt(const QString& place);
    void hover(const QString& place);
    void click(const QString& place, Qt::MouseButton button = Qt::LeftButton);
    /// An empty `to` is off the board.
    void drag(const QString& from, const QString& to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers keys = {});
    /// To the widget with the focus: "B", "Ctrl+Shift+C".
    void press(const QString& keys);
    void type(const QString& characters);
    void paste(const QString& text);
    void trigger(const char* action);
    /// The same, counted as the clicks that reach it in the menus.
    void choose(const char* action);
    /// Clicks the visible button with that text or accessible name.
    void clickButton(const QString& title);
    void chooseInOutline(int row, Qt::KeyboardModifiers keys = {});
    /// Clicks and keys so far.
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
/// In place of its number, key by key.
void typeInto(QAbstractSpinBox* field, const QString& text);

QString clipboardText();

} // namespace boardmark::testing
