// The View menu.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

class ViewActions : public MenuActions {
public:
    using MenuActions::MenuActions;

    void addTo(QMenu& menu);

    static void applyAppearanceOf(const Settings& settings);

private:
    void addLayoutActionsTo(QMenu& menu);
    void fillAppearances(QMenu& menu);
    void setStyle(const Style& style);
    void choosePieceFolder();
    void fillLanguages(QMenu& menu);
};

} // namespace boardmark
