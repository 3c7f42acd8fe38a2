// The moves of a game with its variations and comments, each with a box to tick.
#pragma once

#include "app/editor/browser/browsing.h"

#include <QTreeWidget>

namespace boardmark {

/// A variation's moves are read when it is first unfolded.
class MoveTreeView : public QTreeWidget {
    Q_OBJECT

public:
    explicit MoveTreeView(QWidget* parent = nullptr);

    /// It must outlive its use here. Null empties the tree.
    void setGame(const Browsing* browsing);
    /// Shows the current move, the ticks and, if asked, the selected moves.
    void follow(bool marksSelection);

signals:
    /// With `extends`, the moves from the last place to this one are selected.
    void placeChosen(boardmark::Browsing::Place place, bool extends);
    void ticked(boardmark::Browsing::Place place, bool on);

private:
    void load(int variation);
    QTreeWidgetItem* itemAt(Browsing::Place place);

    const Browsing* m_browsing = nullptr;
    std::map<int, QTreeWidgetItem*> m_headers;
    std::map<Browsing::Place, QTreeWidgetItem*> m_moves;
    std::set<int> m_loaded;
    /// The tree is being changed by the program.
    bool m_following = false;
};

} // namespace boardmark
