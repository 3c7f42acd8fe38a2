// A tree of a game's moves, variations and comments, with a check box for each move.
#pragma once

#include "app/editor/browser/browser_state.h"

#include <QTreeWidget>

namespace boardmark {

/// A variation's moves are loaded when it is first expanded.
class MoveTreeView : public QTreeWidget {
    Q_OBJECT

public:
    explicit MoveTreeView(QWidget* parent = nullptr);

    /// `browserState` must stay alive until the next call. Null clears the tree.
    void setGame(const BrowserState* browserState);
    /// Updates the current row, the check boxes and, with `marksSelection`, the highlight on the selected moves.
    void refresh(bool marksSelection);

signals:
    /// `extends` is set while Shift is held, to select the moves from the previous place to this one.
    void placeChosen(boardmark::BrowserState::Place place, bool extends);
    void ticked(boardmark::BrowserState::Place place, bool on);

private:
    void load(int variation);
    QTreeWidgetItem* itemAt(BrowserState::Place place);

    const BrowserState* m_state = nullptr;
    std::map<int, QTreeWidgetItem*> m_headers;
    std::map<BrowserState::Place, QTreeWidgetItem*> m_moves;
    std::set<int> m_loaded;
    /// Set during programmatic updates, to suppress the signals.
    bool m_updating = false;
};

} // namespace boardmark
