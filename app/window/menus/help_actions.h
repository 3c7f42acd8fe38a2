// The Help menu, with the examples and the cheat sheet.
#pragma once

#include "app/window/menus/menu_actions.h"

class QMenuBar;

namespace boardmark {

class HelpActions : public MenuActions {
    Q_OBJECT

public:
    using MenuActions::MenuActions;

    /// The list of shortcuts is generated from `menus`.
    void addTo(QMenu& menu, const QMenuBar& menus);

signals:
    void exampleChosen(const QByteArray& bytes, const QString& name);

private:
    void findCommand(const QMenuBar& menus);
    void showPage(const QString& title, const QString& html);
};

} // namespace boardmark
