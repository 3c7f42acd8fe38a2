// Lays out a chess board without its captions, and adds it to a scene at `Scene::board`.
#pragma once

#include "views/render/layout/layout.h"

namespace boardmark {

BoardMetrics metricsOf(const chess::Diagram& diagram);
QSize boardExtent(const chess::Diagram& diagram, const LayoutOptions& options);
void layOutBoard(const chess::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene);

} // namespace boardmark
