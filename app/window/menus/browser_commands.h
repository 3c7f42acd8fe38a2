// The menu actions of the game browser, which is created when the first record is opened.
#pragma once

#include "app/editor/browser/game_shelf.h"
#include "app/window/menus/export_commands.h"

class QMainWindow;

namespace boardmark {

class GameBrowser;

class BrowserCommands : public Commands {
    Q_OBJECT

public:
    BrowserCommands(Workspace& workspace, Settings& settings, ExportCommands& exports, QMainWindow& window);
    ~BrowserCommands() override;

    void addTo(QMenu& menu);
    void open(const RecordFile& file);

private:
    void makeBrowser();
    void toggle();
    void openCurrent();

    ExportCommands& m_exports;
    QMainWindow& m_window;
    GameBrowser* m_browser = nullptr;
};

} // namespace boardmark
