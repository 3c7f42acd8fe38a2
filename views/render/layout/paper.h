// The units of print.
#pragma once

#include <QPageSize>

namespace boardmark {

constexpr qreal millimetresPerInch = 25.4;
constexpr qreal pointsPerInch = 72;
constexpr qreal millimetresPerPoint = millimetresPerInch / pointsPerInch;

/// The smallest automatic caption size on paper.
constexpr qreal smallestCaptionPoints = 8;

/// Pages are laid out in pixels of a tenth of a millimetre.
constexpr int paperPixels(qreal millimetres) {
    return qRound(millimetres * 10);
}

inline QSize paperPixels(QPageSize::PageSizeId paper) {
    const QSizeF size = QPageSize::size(paper, QPageSize::Millimeter);
    return {paperPixels(size.width()), paperPixels(size.height())};
}

} // namespace boardmark
