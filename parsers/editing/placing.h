// Decides where a new diagram goes, so that it separates no diagram from its prose and breaks no markup.
#pragma once

#include "parsers/editing/spacing.h"

namespace boardmark {

/// At the caret if that is in prose. Otherwise after the passage of diagram `current`, outside its enclosures.
InsertionPoint insertionPointForNew(const Outline& outline, int caret, int current);

/// For a copy or follow-up of a diagram: after its passage and outside its enclosures, but never past a later diagram
/// or outside a spoiler.
InsertionPoint insertionPointForFollowUp(const Outline& outline, int diagram);

/// Like `insertionPointForFollowUp`, but always outside any quotation.
InsertionPoint insertionPointForReply(const Outline& outline, int diagram);

/// At the caret, if that is in the prose of a spoiler and not in a quotation.
std::optional<InsertionPoint> insertionPointInSpoiler(const Outline& outline, int caret);
/// Directly after or before the passage of a diagram, at the level of one of its enclosures.
InsertionPoint insertionPointAfter(const Outline& outline, int enclosure, int diagram);
InsertionPoint insertionPointBefore(const Outline& outline, int enclosure, int diagram);

} // namespace boardmark
