// The colours of diagrams.
#pragma once

#include <QColor>

#include <span>

namespace boardmark {

struct Theme {
    const char* name;
    const char* title; ///< untranslated
    QColor paper;      ///< behind captions and around chess boards
    QColor text;       ///< on the paper
    QColor goBoard;
    QColor goInk;  ///< the grid and what is drawn on it
    QColor accent; ///< arrows and lines
    QColor lightSquare;
    QColor darkSquare;
    bool litStones = false;
    /// Pure black and white: hatching takes the place of every tint.
    bool monochrome = false;
};

/// The first is the default.
std::span<const Theme> allThemes();
/// Null if there is none.
const Theme* themeNamed(QStringView name);

} // namespace boardmark
