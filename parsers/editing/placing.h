// Decides where a new diagram goes, so that it parts no diagram from its prose and breaks no markup.
#pragma once

#include "parsers/editing/spacing.h"

namespace boardmark {

/// At the caret if that is in prose, and otherwise after the passage of diagram `current`, outside what encloses it.
Spot spotForNew(const Outline& outline, int caret, int current);

/// For a copy or follow-up of a diagram: after its passage and outside what encloses it, but never past a later
/// diagram, and hidden if that one is.
Spot spotForSequel(const Outline& outline, int diagram);

/// The same, but always outside a quotation, whose words are someone else's.
Spot spotForReply(const Outline& outline, int diagram);

/// At the caret, if that is in the prose of a hidden part and in no quotation.
std::optional<Spot> spotInHiddenPart(const Outline& outline, int caret);
/// Just after or just before the passage of a diagram, as seen from one of its enclosures.
Spot spotAfter(const Outline& outline, int enclosure, int diagram);
Spot spotBefore(const Outline& outline, int enclosure, int diagram);

} // namespace boardmark
