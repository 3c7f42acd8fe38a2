#pragma once

#include "views/render/layout/layout.h"

namespace boardmark {

// Each game's part of `layOut`: the board alone, added to the scene at `Scene::board`.

QSize boardExtent(const go::Diagram& diagram, const LayoutOptions& options);
void layOutBoard(const go::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene);

QSize boardExtent(const chess::Diagram& diagram, const LayoutOptions& options);
void layOutBoard(const chess::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene);

} // namespace boardmark
