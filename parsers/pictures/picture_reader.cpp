#include "parsers/pictures/picture_reader.h"

#include "parsers/pictures/chess_board/chess_reader.h"
#include "parsers/pictures/go_board/go_reader.h"

#include <algorithm>
#include <future>

namespace boardmark::pictures {
namespace {

bool sharePlace(const Sighting& a, const Sighting& b) {
    const auto area = [](const QRectF& rect) { return rect.width() * rect.height(); };
    const QRectF first = boundsOf(a.corners);
    const QRectF second = boundsOf(b.corners);
    return area(first & second) > std::min(area(first), area(second)) / 2;
}

} // namespace

struct PictureReader::Readers {
    GoReader go;
    ChessReader chess;
};

PictureReader::PictureReader() : m_readers(std::make_shared<const Readers>()) {}

std::vector<Sighting> PictureReader::find(const Raster& raster) const {
    auto chess = std::async(std::launch::async, [&] { return m_readers->chess.find(raster); });
    std::vector<Sighting> all = m_readers->go.find(raster);
    for (Sighting& sighting : chess.get())
        all.push_back(std::move(sighting));
    std::stable_sort(all.begin(), all.end(),
                     [](const Sighting& a, const Sighting& b) { return a.certainty > b.certainty; });
    std::vector<Sighting> kept;
    for (Sighting& sighting : all) {
        if (std::none_of(kept.begin(), kept.end(), [&](const Sighting& other) { return sharePlace(sighting, other); }))
            kept.push_back(std::move(sighting));
    }
    sortInReadingOrder(kept);
    return kept;
}

std::optional<Sighting> PictureReader::read(const Raster& raster, const Corners& corners, Game game) const {
    if (!isConvex(corners))
        return std::nullopt;
    return game == Game::Go ? m_readers->go.read(raster, corners) : m_readers->chess.read(raster, corners);
}

void sortInReadingOrder(std::vector<Sighting>& sightings) {
    const auto topOf = [](const Sighting& sighting) { return boundsOf(sighting.corners).top(); };
    std::ranges::stable_sort(sightings, {}, topOf);
    for (auto row = sightings.begin(); row != sightings.end();) {
        const qreal middle = boundsOf(row->corners).center().y();
        const auto end =
            std::find_if(row + 1, sightings.end(), [&](const Sighting& other) { return topOf(other) > middle; });
        std::ranges::stable_sort(std::exchange(row, end), end, {},
                                 [](const Sighting& sighting) { return boundsOf(sighting.corners).left(); });
    }
}

} // namespace boardmark::pictures
