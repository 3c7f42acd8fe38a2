// How a board that was read from a picture can be corrected in each game. It uses no widgets.
#pragma once

#include "model/games/tool.h"
#include "parsers/pictures/common/detection.h"

#include <functional>

namespace boardmark {

/// An entry in the menu that corrects a cell.
struct CellChoice {
    QString title;
    pictures::CellContent content;
    /// The entry shows this tool's icon.
    std::optional<Tool> iconTool;
};
using CellChoiceGroups = std::vector<std::vector<CellChoice>>;

/// A check box that corrects the whole board.
struct BoardOption {
    QString title;
    std::function<bool(const Diagram&)> isOn;
    std::function<void(pictures::Detection&)> toggle;
};

struct GameCorrections {
    Game game;
    QString gameName;
    /// Shown for a board that the user adds, until its corners are set.
    Diagram emptyBoard;
    CellChoiceGroups (*choices)(const pictures::CellContent& current);
    /// The number or letter on a cell, and the cell with another. Both are null in a game without labels.
    QString (*labelOf)(const pictures::CellContent& content) = nullptr;
    pictures::CellContent (*withLabel)(const pictures::CellContent& content, const QString& label) = nullptr;
    /// May be empty.
    QString optionsTitle;
    std::vector<BoardOption> options;

    pictures::CellContent emptyCell() const { return pictures::contentAt(emptyBoard, {}); }
    /// What a typed key stands for in the game's default markup: a piece's letter, or a symbol such as "X" or "O".
    std::optional<pictures::CellContent> contentOfKey(QChar key) const;
};

GameCorrections goCorrections();
GameCorrections chessCorrections();

/// In the order of `Game`.
std::vector<GameCorrections> allGameCorrections();
GameCorrections correctionsFor(const Diagram& diagram);

/// Corrects one cell. Returns the other cells that probably need the same correction, going by their pixels in `page`.
std::vector<Cell> correctCell(pictures::Detection& detection, Cell cell, const pictures::CellContent& content,
                              const pictures::Raster& page);

} // namespace boardmark
