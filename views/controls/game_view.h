// All that the window shows differently for one game: its tools, its options and its words.
#pragma once

#include "model/games/tool.h"
#include "views/render/art/artwork.h"
#include "views/render/art/theme.h"

#include <QKeySequence>

#include <functional>

namespace boardmark {

class BoardModel;
class OptionsPanel;

struct ToolEntry {
    Tool tool;
    QString name;
    /// Typed on the board.
    QChar key;
    /// A line icon, for a tool that is not shown by a sample of its work.
    const char* icon = nullptr;
    /// What a tool with `Gesture::Ask` asks.
    QString question;
    /// Its sample is of the board itself.
    bool showsGround = false;
    /// For its tooltip.
    QString remark;
};

struct ToolGroup {
    QString title;
    std::vector<ToolEntry> entries;
    /// Rare tools fold away, and the settings remember them by this name. Null for everyday ones.
    const char* foldName = nullptr;
    /// Its buttons are as small as those that fold away.
    bool compact = false;
};

/// An empty diagram on offer in a menu.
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

    /// The first tool is the one a game starts with.
    std::vector<ToolGroup> (*tools)();
    const char* toolsTitle;
    /// A tool's key tells capitals from small letters, and puts the tool to use at once if it acts on a click.
    bool keysPlace;

    /// The part of an icon that its sample fills.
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
    /// The first is the usual one.
    std::vector<BlankDiagram> (*blanks)();
    /// The first is the whole board.
    std::vector<BoardPart> (*parts)();
};

} // namespace boardmark
