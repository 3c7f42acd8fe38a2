#include "parsers/pictures/go_board/go_reader.h"

#include "parsers/pictures/go_board/board_search.h"
#include "parsers/pictures/go_board/outlined_board.h"
#include "parsers/pictures/go_board/transcription.h"

namespace boardmark::pictures {

GoReader::GoReader() : m_points(Network::named("go.bin")), m_symbols(Network::named("go_symbols.bin")) {}

std::vector<Sighting> GoReader::find(const Raster& raster) const {
    const go_board::Pyramid picture(raster);
    std::vector<Sighting> sightings;
    for (const go_board::Board& board : go_board::findBoards(m_points, picture))
        sightings.push_back(go_board::transcribe(m_symbols, picture, board));
    return sightings;
}

std::optional<Sighting> GoReader::read(const Raster& raster, const Corners& corners) const {
    const go_board::Pyramid picture(raster);
    const std::optional<go_board::Board> board = go_board::boardWithin(m_points, picture, corners);
    return board ? std::optional(go_board::transcribe(m_symbols, picture, *board)) : std::nullopt;
}

} // namespace boardmark::pictures
