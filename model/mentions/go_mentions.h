// Ties the references in a post's prose to the moves and points of its Go diagrams.
#pragma once

#include "model/mentions/mention.h"

namespace boardmark::go {

/// Adds to `Mentions::all` and `Mentions::problems`.
void resolveMentions(const PostWords& post, Mentions& mentions);

/// A number in the digits and padding of an old one: "09", "５".
QString numberLike(QStringView old, int number);

} // namespace boardmark::go
