// The View menu.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class ViewActions : public MenuActions {
    Q_OBJECT

public:
    using MenuActions::MenuActions;

    void addTo(QMenu& menu);

    static void applyAppearanceOf(const Settings& settings);

signals:
    /// The board or the page is wanted, in the place of any game.
    void postRequested();

private:
    void addLayoutActionsTo(QMenu& menu);
    void fillAppearances(QMenu& menu);
    void setStyle(const Style& style);
    void choosePieceFolder();
    void fillLanguages(QMenu& menu);
};

} // namespace boardmark
