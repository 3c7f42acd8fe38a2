// The window with its menus and toolbar.
#pragma once

#include "app/editor/document/recovery.h"
#include "app/window/menus/browser_actions.h"
#include "app/window/menus/chess_actions.h"
#include "app/window/menus/context_menus.h"
#include "app/window/menus/diagram_actions.h"
#include "app/window/menus/edit_actions.h"
#include "app/window/menus/export_actions.h"
#include "app/window/menus/file_actions.h"
#include "app/window/menus/format_actions.h"
#include "app/window/menus/go_actions.h"
#include "app/window/menus/help_actions.h"
#include "app/window/menus/view_actions.h"
#include "app/window/problems/engine_actions.h"
#include "app/window/problems/problem_actions.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace boardmark {

/// One document's window. It starts with an empty board of the game last used.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Shows a window, which deletes itself when closed.
    static MainWindow& present(std::unique_ptr<MainWindow> window);

    Workspace& workspace() { return *m_workspace; }
    FileActions& files() { return m_files; }
    /// Opens the first file and all game records here, and every other file in a new window.
    void openAll(const QStringList& paths);
    /// Loads the autosaved work with that name. False if another window is using it.
    bool recover(const QString& name);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QStackedWidget* newArrangements();
    void pasteLater(const QMimeData& data);
    void addMenus();
    void addToolbar();
    void updateTitle();

    Settings m_settings;
    QStackedWidget* m_arrangements;
    Workspace* m_workspace;
    Recovery m_recovery;
    FileActions m_files;
    EditActions m_edits;
    FormatActions m_formats;
    ContextMenus m_contextMenus;
    DiagramActions m_diagrams;
    GoActions m_go;
    ChessActions m_chess;
    ProblemActions m_problems;
    EngineActions m_engine;
    ExportActions m_exports;
    BrowserActions m_browser;
    ViewActions m_views;
    HelpActions m_help;
};

} // namespace boardmark
