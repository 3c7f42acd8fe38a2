#include "parsers/pictures/common/geometry.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures {

QRectF boundsOf(const Corners& corners) {
    const auto [left, right] = std::minmax({corners[0].x(), corners[1].x(), corners[2].x(), corners[3].x()});
    const auto [top, bottom] = std::minmax({corners[0].y(), corners[1].y(), corners[2].y(), corners[3].y()});
    return {QPointF(left, top), QPointF(right, bottom)};
}

bool isConvex(const Corners& corners) {
    for (size_t index = 0; index < corners.size(); ++index) {
        const QPointF next = corners[(index + 1) % 4];
        if (!(cross(next - corners[index], corners[(index + 2) % 4] - next) > 0))
            return false;
    }
    return true;
}

bool contains(const Corners& corners, QPointF position) {
    for (size_t index = 0; index < corners.size(); ++index) {
        if (cross(corners[(index + 1) % 4] - corners[index], position - corners[index]) < 0)
            return false;
    }
    return true;
}

double CellFrame::distanceTo(QPointF position) const {
    const QPointF offset = position - center;
    return std::sqrt(QPointF::dotProduct(offset, offset) / QPointF::dotProduct(across, across));
}

double CellFrame::pitch() const {
    return (std::hypot(across.x(), across.y()) + std::hypot(down.x(), down.y())) / 2;
}

} // namespace boardmark::pictures
