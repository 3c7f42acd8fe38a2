// Lays out each game's board, without its captions.
#pragma once

#include "views/render/layout/layout.h"

namespace boardmark {

// Each game's part of `layOut`: the board alone, added to the scene at `Scene::board`.

constexpr BoardMetrics metricsOf(const go::Diagram& /*diagram*/) {
    return {.usualCell = 32, .largestCell = 84, .captionScale = 0.48, .captionLines = 1, .lift = 1};
}
QSize boardExtent(const go::Diagram& diagram, const LayoutOptions& options);
void layOutBoard(const go::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene);

constexpr BoardMetrics metricsOf(const chess::Diagram& /*diagram*/) {
    return {.usualCell = 50, .largestCell = 130, .captionScale = 0.34, .captionLines = 2, .lift = 0};
}
QSize boardExtent(const chess::Diagram& diagram, const LayoutOptions& options);
void layOutBoard(const chess::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene);

} // namespace boardmark
