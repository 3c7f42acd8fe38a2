#include "app/window/pictures/game_corrections.h"

#include "parsers/pictures/similar_cells.h"
#include "parsers/registry/registry.h"

namespace boardmark {

std::optional<pictures::CellContent> GameCorrections::contentOfKey(QChar key) const {
    // A digit says nothing about the colour of its stone.
    const std::optional<Diagram> typed =
        key.isDigit() ? std::nullopt : defaultFormat(game).withCode(emptyBoard, {}, QString(key));
    return typed ? std::optional(pictures::contentAt(*typed, {})) : std::nullopt;
}

std::vector<GameCorrections> allGameCorrections() {
    return {goCorrections(), chessCorrections()};
}

GameCorrections correctionsFor(const Diagram& diagram) {
    return allGameCorrections()[diagram.index()];
}

std::vector<Cell> correctCell(pictures::Detection& detection, Cell cell, const pictures::CellContent& content,
                              const pictures::Raster& page) {
    // The board may have been read again while the menu was open.
    if (!hasCell(detection.diagram, cell) || content.index() != detection.diagram.index())
        return {};
    // A number or letter appears only once on a board.
    const auto labelOf = correctionsFor(detection.diagram).labelOf;
    const bool hasLabel = labelOf && !labelOf(content).isEmpty();
    std::vector<Cell> similar;
    if (!hasLabel && content != pictures::contentAt(detection.diagram, cell) && !page.pixels.empty())
        similar = pictures::similarCells(detection, cell, page);
    detection.correct(cell, content);
    return similar;
}

} // namespace boardmark
