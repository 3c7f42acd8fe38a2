// All that the window shows differently for one game: its tools, its options and its words.
#pragma once

#include "model/tool.h"
#include "views/render/art/theme.h"

#include <QKeySequence>

#include <functional>

namespace boardmark {

class BoardModel;
class OptionsPanel;

/// The picture of a tool that puts nothing of its own on the board.
enum class ToolSign { None, Arrow, Line, Drag, Erase, Select, Crop };

struct ToolEntry {
    Tool tool;
    QString name;
    /// Typed on the board.
    QChar key;
    ToolSign sign = ToolSign::None;
    /// What a tool with `Gesture::Ask` asks.
    QString question;
};

struct ToolGroup {
    QString title;
    std::vector<ToolEntry> entries;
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

    int paletteColumns;
    int iconPadding;
    /// The part of an icon that its sample fills.
    qreal iconFill;
    /// A tiny diagram of what a tool does.
    Diagram (*iconSample)(const ToolEntry& entry);
    QColor Theme::*iconGround;
    QColor (*iconInk)(const Theme& theme);

    OptionsPanel* (*makeOptions)(BoardModel& model);

    const char* newMenuTitle;
    const char* newDialogTitle;
    /// The first is the usual one.
    std::vector<BlankDiagram> (*blanks)();
    /// The first is the whole board.
    std::vector<BoardPart> (*parts)();

    const char* runTitle;
    const char* firstMoveLabel;
    const char* lastMoveLabel;
};

} // namespace boardmark
