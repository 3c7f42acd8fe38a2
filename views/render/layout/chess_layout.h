// Lays out a chess board without its captions, and adds it to a scene at `Scene::board`.
#pragma once

#include "views/render/layout/layout.h"

namespace boardmark {

constexpr BoardMetrics metricsOf(const chess::Diagram& /*diagram*/) {
    return {.defaultCell = 50, .largestCell = 130, .captionScale = 0.34, .captionLines = 2, .lift = 0};
}
QSize boardExtent(const chess::Diagram& diagram, const LayoutOptions& options);
void layOutBoard(const chess::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene);

} // namespace boardmark
