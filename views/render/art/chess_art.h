// Draws what stands on a chess square.
#pragma once

#include "model/chess/code.h"
#include "views/render/art/artwork.h"

namespace boardmark {

/// A known piece or mark. For a digit, only its background.
StampPointer codeStamp(Artwork& artwork, chess::Code code);
StampPointer boxStamp(Artwork& artwork);

} // namespace boardmark
