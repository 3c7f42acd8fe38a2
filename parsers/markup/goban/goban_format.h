// The Go board templates of Wikipedia.
#pragma once

#include "parsers/registry.h"

namespace boardmark::goban {

Registration registration();

} // namespace boardmark::goban
