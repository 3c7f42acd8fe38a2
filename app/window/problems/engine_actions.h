// The menu actions that ask a chess engine about the position on the board.
#pragma once

#include "app/engine/uci_engine.h"
#include "app/window/menus/menu_actions.h"

namespace boardmark {

class JobProgress;

class EngineActions : public MenuActions {
public:
    EngineActions(Workspace& workspace, Settings& settings, QStatusBar& status);

    void addTo(QMenu& menu);

private:
    void analyse();
    void offer(const chess::Walk& walk, const std::vector<EngineLine>& lines);
    void write(const chess::Walk& walk, const std::vector<chess::Move>& moves);

    QStatusBar& m_status;
    /// Created on first use, to keep start-up fast.
    JobProgress* m_job = nullptr;
    /// The board still shows the position that the engine was asked about.
    bool m_isAwaited = false;
    /// Where the caret was then.
    int m_caret = 0;
};

} // namespace boardmark
