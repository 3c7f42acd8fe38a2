// Edits that apply to every node of a game, so that its variations and earlier marks stay correct.
#pragma once

#include "parsers/markup/sgf_post/content.h"

namespace boardmark::sgf_post {

/// Whether the values of a property contain points: alone, as rectangles, or with a label.
bool namesPoints(sgf::Key property);

/// Transforms all points by `mapping`, onto a board of size `board`.
void mapPoints(Nodes& nodes, const PointMapping& mapping, QSize board);
void swapColors(Nodes& nodes);

/// The game in the standard layout, with every property that it has.
QString laidOut(const Nodes& nodes);

} // namespace boardmark::sgf_post
