// Finds and reads the Go and chess diagrams in a picture.
#pragma once

#include "parsers/pictures/common/detection.h"

#include <memory>

namespace boardmark::pictures {

/// The constructor loads the networks. Copies share them, and it is thread-safe.
class PictureReader {
public:
    PictureReader();

    /// Every diagram in the picture, in reading order.
    std::vector<Detection> find(const Raster& raster) const;
    /// Reads the board within corners that the user has set. Nothing if no board fits them.
    std::optional<Detection> read(const Raster& raster, const Corners& corners, Game game) const;

private:
    struct Readers;
    std::shared_ptr<const Readers> m_readers;
};

} // namespace boardmark::pictures
