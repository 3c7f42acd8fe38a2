// Creates and caches the drawings of stones, pieces and marks.
#pragma once

#include "model/games/diagram.h"
#include "views/render/art/scene.h"
#include "views/render/art/theme.h"

#include <array>
#include <functional>
#include <map>

namespace boardmark {

/// How diagrams look, on the screen and in exports.
struct Style {
    const Theme* theme = &allThemes().front();
    /// The folder of the user's own piece set, or an empty string.
    QString pieceFolder;

    bool operator==(const Style&) const = default;
};

/// The stamps of one style, each created on first use. Not thread-safe.
class Artwork {
public:
    explicit Artwork(Style style = {}) : m_style(std::move(style)) {}

    const Style& style() const { return m_style; }
    const Theme& theme() const { return *m_style.theme; }

    /// A letter for the kind of drawing, then two for the variant, or spaces. Also part of the stamp's id in an SVG.
    using Key = std::array<char, 3>;
    StampPointer stamp(const Key& key, const std::function<std::vector<PaintedPath>()>& draw);
    StampPointer hatch();
    StampPointer placeholder();

private:
    Style m_style;
    std::map<Key, StampPointer> m_stamps;
};

} // namespace boardmark
