// The View menu.
#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

/// Theme, pieces and language.
class ViewCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addTo(QMenu& menu);

private:
    void setStyle(const Style& style);
    void choosePieceFolder();
    void fillLanguages(QMenu& menu);
};

} // namespace boardmark
