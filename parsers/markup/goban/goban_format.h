// The Go board templates of Wikipedia.
#pragma once

#include "parsers/registration.h"

namespace boardmark::goban {

Registration registration();

} // namespace boardmark::goban
