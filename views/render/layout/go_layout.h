// Lays out a Go board without its captions, and adds it to a scene at `Scene::board`.
#pragma once

#include "views/render/layout/layout.h"

namespace boardmark {

constexpr BoardMetrics metricsOf(const go::Diagram& /*diagram*/) {
    return {.defaultCell = 32, .largestCell = 84, .captionScale = 0.48, .captionLines = 1, .lift = 1};
}
QSize boardExtent(const go::Diagram& diagram, const LayoutOptions& options);
void layOutBoard(const go::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene);

} // namespace boardmark
