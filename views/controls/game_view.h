// The parts of the window that depend on the game: its tools, options and labels.
#pragma once

#include "model/games/tool.h"
#include "views/render/art/artwork.h"

#include <QKeySequence>

#include <functional>

namespace boardmark {

class BoardModel;
class OptionsPanel;

struct ToolEntry {
    Tool tool;
    QString name;
    /// The key that selects the tool while the board has the focus.
    QChar key;
    /// The name of a line icon. If null, the icon is drawn from `GameView::iconSample`.
    const char* icon = nullptr;
    /// The prompt of a tool with `Gesture::Ask`.
    QString question;
    /// The icon includes the grid, since the tool changes the board itself.
    bool showsGround = false;
    /// Extra text for the tooltip.
    QString remark;
};

struct ToolGroup {
    QString title;
    std::vector<ToolEntry> entries;
    /// The settings key of a collapsible group of rare tools. Null for a group that is always open.
    const char* collapseKey = nullptr;
    /// Uses small buttons, as collapsible groups do.
    bool compact = false;
};

/// An empty diagram offered in a menu.
struct BlankDiagram {
    /// Identifies its action to the toolbar and to tests.
    const char* name;
    QString title;
    QKeySequence key;
    Diagram diagram;
};

/// A part of a board of any size, such as a corner.
struct BoardPart {
    QString title;
    std::function<Diagram(QSize)> make;
};

/// Titles are untranslated.
struct GameView {
    Game game;

    /// The first tool is the default.
    std::vector<ToolGroup> (*tools)();
    const char* toolsTitle;
    /// Tool keys are case-sensitive, and also apply the tool at once if it acts on a click.
    bool keysApplyTool;

    /// The fraction of an icon that its sample fills.
    qreal iconFill;
    /// A tiny diagram of what a tool does.
    Diagram (*iconSample)(const ToolEntry& entry);
    OptionsPanel* (*makeOptions)(BoardModel& model);

    /// The name of each command on the toolbar, with its icon.
    std::vector<std::pair<const char*, const char*>> toolbar;
    const char* icon;
    const char* addLabel;
    const char* newMenuTitle;
    const char* newDialogTitle;
    /// The first is the default.
    std::vector<BlankDiagram> (*blanks)();
    /// The first is the whole board.
    std::vector<BoardPart> (*parts)();
};

GameView goView();
GameView chessView();

} // namespace boardmark
