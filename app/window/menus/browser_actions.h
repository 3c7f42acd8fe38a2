// The menu actions of the game browser, which is created when the first record is opened.
#pragma once

#include "app/editor/browser/game_list_model.h"
#include "app/window/menus/export_actions.h"

class QStackedWidget;

namespace boardmark {

class GameBrowser;

class BrowserActions : public MenuActions {
public:
    BrowserActions(Workspace& workspace, Settings& settings, ExportActions& exports, QStackedWidget& arrangements);
    ~BrowserActions() override;

    void addTo(QMenu& menu);
    void open(const RecordFile& file);
    /// Shows the game in the place of the post, or the post again.
    void showGame(bool on);

private:
    void makeBrowser();
    void openCurrent();

    ExportActions& m_exports;
    QStackedWidget& m_arrangements;
    QAction* m_showAction = nullptr;
    GameBrowser* m_browser = nullptr;
};

} // namespace boardmark
