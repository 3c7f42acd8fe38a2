#pragma once

#include "parsers/fen/placement.h"
#include "parsers/format.h"
#include "parsers/wiki/call.h"
#include "parsers/wiki/options.h"

namespace boardmark::wiki {

Parsed read(const Call& call);

int footerSlot(const chess::Board& board);
/// The slot of a text field in a call that lists its squares.
int slotOf(const TextField& field, const chess::Board& board);
/// The argument that holds a text field. Null if there is none.
const Argument* argumentOf(const Call& call, const TextField& field);

/// The call's `fen=`, if it has one that counts.
const Argument* fenArgumentOf(const Call& call);
fen::Placement placementOf(const Call& call, const Argument& fen);

} // namespace boardmark::wiki
