// Diagnoses a template call that has too few or too many "|" separators.
#pragma once

#include "parsers/markup/wiki_chess/call.h"

namespace boardmark::wiki {

/// For a call that lists its squares, reports the likely reason why its arguments are in the wrong slots.
void checkCount(const Call& call, std::vector<Problem>& problems);

} // namespace boardmark::wiki
