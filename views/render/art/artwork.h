// Makes and keeps the drawings of stones, pieces and marks.
#pragma once

#include "model/diagram.h"
#include "views/render/art/scene.h"
#include "views/render/art/theme.h"

#include <map>

namespace boardmark {

/// How diagrams look, on the screen and in exports.
struct Style {
    const Theme* theme = &allThemes().front();
    /// The user's own pieces, or an empty string.
    QString pieceFolder;

    bool operator==(const Style&) const = default;
};

/// The stamps of one style, each made when first needed. Not for sharing between threads.
class Artwork {
public:
    explicit Artwork(Style style = {}) : m_style(std::move(style)) {}

    const Style& style() const { return m_style; }
    const Theme& theme() const { return *m_style.theme; }

    StampPointer stone(go::Stone stone);
    StampPointer goMark(go::Mark mark, go::Stone on);
    StampPointer veil();
    StampPointer star();
    StampPointer hatch();
    StampPointer box();
    StampPointer placeholder();
    /// A known piece or mark. For a digit, only what lies behind it.
    StampPointer chessSymbol(chess::Code code);

    /// The colour of marks and text on that stone, or on the board.
    QColor inkOn(go::Stone stone) const;

private:
    template <typename Draw>
    StampPointer cached(char kind, char first, char second, Draw draw);

    Style m_style;
    std::map<int, StampPointer> m_stamps;
};

} // namespace boardmark
