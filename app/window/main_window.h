// The window with its menus and toolbar.
#pragma once

#include "app/editor/document/recovery.h"
#include "app/window/menus/board_commands.h"
#include "app/window/menus/browser_commands.h"
#include "app/window/menus/chess_commands.h"
#include "app/window/menus/diagram_commands.h"
#include "app/window/menus/edit_commands.h"
#include "app/window/menus/export_commands.h"
#include "app/window/menus/file_commands.h"
#include "app/window/menus/go_commands.h"
#include "app/window/menus/help_commands.h"
#include "app/window/menus/view_commands.h"

#include <QMainWindow>

namespace boardmark {

/// One document's window. It starts with an empty board of the game last used.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Shows a window, which deletes itself when closed.
    static MainWindow& present(std::unique_ptr<MainWindow> window);

    Workspace& workspace() { return *m_workspace; }
    FileCommands& files() { return m_files; }
    /// Opens the first file and all game records here, and every other file in a new window.
    void openAll(const QStringList& paths);
    /// Loads the autosaved work with that name. False if another window is using it.
    bool recover(const QString& name);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QStatusBar& styledStatusBar();
    void addMenus();
    void addToolbar();
    void updateTitle();

    Settings m_settings;
    Workspace* m_workspace;
    Recovery m_recovery;
    FileCommands m_files;
    EditCommands m_edits;
    DiagramCommands m_diagrams;
    BoardCommands m_boards;
    GoCommands m_go;
    ChessCommands m_chess;
    ExportCommands m_exports;
    BrowserCommands m_browsing;
    ViewCommands m_views;
    HelpCommands m_help;
};

} // namespace boardmark
