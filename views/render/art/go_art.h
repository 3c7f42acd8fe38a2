// Draws stones, star points and Go's marks.
#pragma once

#include "model/go/diagram.h"
#include "views/render/art/artwork.h"

namespace boardmark {

StampPointer stoneStamp(Artwork& artwork, go::Stone stone);
StampPointer markStamp(Artwork& artwork, go::Mark mark, go::Stone on);
/// A translucent disc that dims a stone.
StampPointer dimmingStamp(Artwork& artwork);
StampPointer starStamp(Artwork& artwork);
/// The colour of marks and text on that stone, or on the board.
QColor inkOn(go::Stone stone, const Theme& theme);

} // namespace boardmark
