// The View menu.
#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

class ViewCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addTo(QMenu& menu);

    static void applyAppearanceOf(const Settings& settings);

private:
    void addCentreTo(QMenu& menu);
    void fillAppearances(QMenu& menu);
    void setStyle(const Style& style);
    void choosePieceFolder();
    void fillLanguages(QMenu& menu);
};

} // namespace boardmark
