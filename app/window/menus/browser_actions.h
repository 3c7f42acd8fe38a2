// The menu actions of the game browser, which is created when the first record is opened.
#pragma once

#include "app/editor/browser/game_list_model.h"
#include "app/window/menus/export_actions.h"

class QMainWindow;

namespace boardmark {

class GameBrowser;

class BrowserActions : public MenuActions {
public:
    BrowserActions(Workspace& workspace, Settings& settings, ExportActions& exports, QMainWindow& window);
    ~BrowserActions() override;

    void addTo(QMenu& menu);
    void open(const RecordFile& file);

private:
    void makeBrowser();
    void toggle();
    void openCurrent();

    ExportActions& m_exports;
    QMainWindow& m_window;
    GameBrowser* m_browser = nullptr;
};

} // namespace boardmark
