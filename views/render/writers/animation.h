// Writes the moves of diagrams as an animated GIF.
#pragma once

#include "views/render/writers/diagram_source.h"

class QIODevice;

namespace boardmark {

/// Writes a GIF with a frame for each move of each Go diagram, and one for every other diagram.
Result<> writeAnimation(QIODevice& device, const DiagramSource& diagrams, ImageOptions options, int frameMilliseconds,
                        const Progress& progress);

} // namespace boardmark
