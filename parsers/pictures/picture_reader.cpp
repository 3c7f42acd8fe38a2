#include "parsers/pictures/picture_reader.h"

#include "parsers/pictures/chess_board/chess_reader.h"
#include "parsers/pictures/common/suppression.h"
#include "parsers/pictures/go_board/go_reader.h"

#include <algorithm>
#include <future>

namespace boardmark::pictures {
namespace {

bool overlap(const Detection& a, const Detection& b) {
    const auto area = [](const QRectF& rect) { return rect.width() * rect.height(); };
    const QRectF first = boundsOf(a.corners);
    const QRectF second = boundsOf(b.corners);
    return area(first & second) > std::min(area(first), area(second)) / 2;
}

/// Row by row, each from the left. A row is its highest board and those that start above that board's centre.
void sortInReadingOrder(std::vector<Detection>& detections) {
    const auto topOf = [](const Detection& detection) { return boundsOf(detection.corners).top(); };
    std::ranges::stable_sort(detections, {}, topOf);
    for (auto row = detections.begin(); row != detections.end();) {
        const qreal middle = boundsOf(row->corners).center().y();
        const auto end =
            std::find_if(row + 1, detections.end(), [&](const Detection& other) { return topOf(other) > middle; });
        std::ranges::stable_sort(std::exchange(row, end), end, {},
                                 [](const Detection& detection) { return boundsOf(detection.corners).left(); });
    }
}

} // namespace

struct PictureReader::Readers {
    go_board::GoReader go;
    chess_board::ChessReader chess;
};

PictureReader::PictureReader() : m_readers(std::make_shared<const Readers>()) {}

std::vector<Detection> PictureReader::find(const Raster& raster) const {
    const Pyramid pyramid(raster);
    auto chess = std::async(std::launch::async, [&] { return m_readers->chess.find(pyramid); });
    std::vector<Detection> all = m_readers->go.find(pyramid);
    for (Detection& detection : chess.get())
        all.push_back(std::move(detection));
    std::ranges::stable_sort(all, std::greater(), &Detection::confidence);
    std::vector<Detection> kept;
    for (const Detection& detection : all)
        insertIfBest(kept, detection, overlap, &Detection::confidence);
    sortInReadingOrder(kept);
    return kept;
}

std::optional<Detection> PictureReader::read(const Raster& raster, const Corners& corners, Game game) const {
    if (!isConvex(corners))
        return std::nullopt;
    return game == Game::Go ? m_readers->go.read(raster, corners) : m_readers->chess.read(raster, corners);
}

} // namespace boardmark::pictures
