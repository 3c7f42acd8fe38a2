// The changes that reach every node of a game, so that its variations and earlier marks stay true.
#pragma once

#include "parsers/markup/sgf_post/content.h"

namespace boardmark::sgf_post {

/// Whether the values of a property are points, rectangles, or a point and something more.
bool namesPoints(sgf::Key property);

/// Moves all points onto a board of that size.
void turn(Nodes& nodes, const Turning& turning, QSize board);
void swapColors(Nodes& nodes);

/// The game in the standard layout, with every property that it has.
QString laidOut(const Nodes& nodes);

} // namespace boardmark::sgf_post
