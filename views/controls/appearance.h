// The look of the whole window, light or dark.
#pragma once

#include <QPalette>

namespace boardmark {

enum class Appearance { System, Light, Dark };

/// Applies to all windows. The first call also installs the widget style.
void applyAppearance(Appearance appearance);

inline bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

/// A colour at that opacity, for tints that suit either palette.
inline QColor faded(QColor color, qreal opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace boardmark
