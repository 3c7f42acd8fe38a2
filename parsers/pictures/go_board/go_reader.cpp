#include "parsers/pictures/go_board/go_reader.h"

#include "parsers/pictures/go_board/board_finder.h"
#include "parsers/pictures/go_board/diagram_recognition.h"
#include "parsers/pictures/go_board/grid_in_corners.h"

namespace boardmark::pictures {

GoReader::GoReader() : m_points(Network::fromResource("go.bin")), m_symbols(Network::fromResource("go_symbols.bin")) {}

std::vector<Detection> GoReader::find(const Pyramid& pyramid) const {
    std::vector<Detection> detections;
    for (const go_board::FittedGrid& board : go_board::findBoards(m_points, pyramid))
        detections.push_back(go_board::recognizeDiagram(m_symbols, pyramid, board));
    return detections;
}

std::optional<Detection> GoReader::read(const Raster& raster, const Corners& corners) const {
    const Pyramid pyramid(raster);
    const std::optional<go_board::FittedGrid> board = go_board::fitGridWithin(m_points, pyramid, corners);
    return board ? std::optional(go_board::recognizeDiagram(m_symbols, pyramid, *board)) : std::nullopt;
}

} // namespace boardmark::pictures
