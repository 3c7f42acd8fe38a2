// An image pyramid: a picture at its own size, at half of it, at a quarter, and so on.
#pragma once

#include "parsers/pictures/common/raster.h"

#include <vector>

namespace boardmark::pictures {

/// It does not own the original's pixels.
class Pyramid {
public:
    explicit Pyramid(const Raster& raster);

    int levelCount() const { return static_cast<int>(m_reduced.size()) + 1; }
    /// Level 0 is the original, and each further level is half as wide and high.
    Raster level(int levelIndex) const;
    QRectF bounds() const { return QRect(0, 0, m_original.width, m_original.height); }

private:
    Raster m_original;
    std::vector<std::vector<std::uint32_t>> m_reduced;
};

} // namespace boardmark::pictures
