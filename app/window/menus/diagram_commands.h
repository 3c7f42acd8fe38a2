#pragma once

#include "app/window/menus/commands.h"

namespace boardmark {

/// Adding, arranging and reshaping diagrams.
class DiagramCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addListCommandsTo(QMenu& menu);
    void addBoardCommandsTo(QMenu& menu);

private:
    void addNewMenus(QMenu& menu);
    void addGrowMenu(QMenu& menu);
    void addEmpty(const Diagram& diagram);
    void addAskedFor(Game game);
    void rewriteAs(const Format& format, const QString& title);
    void reframe(QRect area, const QString& title);
    /// `nothing` is said if there is no result.
    void change(const QString& title, const std::optional<Diagram>& result, const QString& nothing = {});

    const go::Diagram& goDiagram() const { return std::get<go::Diagram>(editor().diagram()); }
    const chess::Diagram& chessDiagram() const { return std::get<chess::Diagram>(editor().diagram()); }
    bool isGo() const { return gameOf(editor().diagram()) == Game::Go; }
};

} // namespace boardmark
