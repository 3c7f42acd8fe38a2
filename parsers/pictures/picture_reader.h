// Finds and reads the Go and chess diagrams in a picture.
#pragma once

#include "parsers/pictures/common/detection.h"

#include <memory>

namespace boardmark::pictures {

/// Making one loads the networks. Copies share them, and any thread may use one.
class PictureReader {
public:
    PictureReader();

    /// In reading order.
    std::vector<Detection> find(const Raster& raster) const;
    /// The board within corners that the user has set. Nothing if they enclose none.
    std::optional<Detection> read(const Raster& raster, const Corners& corners, Game game) const;

private:
    struct Readers;
    std::shared_ptr<const Readers> m_readers;
};

/// Row by row, and in each from the left. A row is the boards that reach above the middle of its highest.
void sortInReadingOrder(std::vector<Detection>& detections);

} // namespace boardmark::pictures
