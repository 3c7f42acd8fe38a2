// Decides where a new diagram goes, so that it separates no diagram from its prose and breaks no markup.
#pragma once

#include "parsers/editing/spacing.h"

namespace boardmark {

/// At the caret if that is in prose. Otherwise after the passage of diagram `current`, outside its enclosures.
Spot spotForNew(const Outline& outline, int caret, int current);

/// For a copy or follow-up of a diagram: after its passage and outside its enclosures, but never past a later diagram
/// or outside a spoiler.
Spot spotForSequel(const Outline& outline, int diagram);

/// Like `spotForSequel`, but always outside any quotation.
Spot spotForReply(const Outline& outline, int diagram);

/// At the caret, if that is in the prose of a spoiler and not in a quotation.
std::optional<Spot> spotInHiddenPart(const Outline& outline, int caret);
/// Directly after or before the passage of a diagram, at the level of one of its enclosures.
Spot spotAfter(const Outline& outline, int enclosure, int diagram);
Spot spotBefore(const Outline& outline, int enclosure, int diagram);

} // namespace boardmark
