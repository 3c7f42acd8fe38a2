// Reads a template call as a chess diagram.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/wiki_chess/call.h"
#include "parsers/markup/wiki_chess/options.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/placement.h"

namespace boardmark::wiki {

Parsed read(const Call& call);

int footerSlot(const chess::Board& board);
/// The slot of a text field in a call that lists its squares.
int slotOf(const TextField& field, const chess::Board& board);
/// The argument that holds a text field. Null if there is none.
const Argument* argumentOf(const Call& call, const TextField& field);

/// The same for an option, under its English name or the template's own.
const Argument* argumentOf(const Call& call, const Option& option);

/// The call's `pgn=`, or null if it has none or the template ignores it.
const Argument* pgnArgumentOf(const Call& call);
/// The call's `fen=`, or null if it has none or the template ignores it.
const Argument* fenArgumentOf(const Call& call);
fen::Placement placementOf(const Call& call, const Argument& fen);
fen::FieldText fieldsOf(const Call& call, const Argument& fen);

} // namespace boardmark::wiki
