// Explains a template call that has too few or too many bars.
#pragma once

#include "parsers/markup/wiki_chess/call.h"

namespace boardmark::wiki {

/// Reports why the arguments of a call that lists its squares do not fill their slots as the author meant.
void checkCount(const Call& call, std::vector<Problem>& problems);

} // namespace boardmark::wiki
