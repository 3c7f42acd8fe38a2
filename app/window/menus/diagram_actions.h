// The Diagram and Board menus: adding, arranging, converting and reshaping diagrams.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class ChessActions;
class GoActions;
struct GameView;

class DiagramActions : public MenuActions {
    Q_OBJECT

public:
    using MenuActions::MenuActions;

    void addTo(QMenu& menu);
    /// Each game adds its own items.
    void addBoardActionsTo(QMenu& menu, GoActions& go, ChessActions& chess);

signals:
    void exportOfSelectionRequested();

private:
    void addNewMenu(QMenu& menu, const GameView& view);
    void addMoves(QMenu& menu);
    void addEmpty(const Diagram& diagram);
    void addFromMoves();
    void editCaption();
    void crop();
};

} // namespace boardmark
