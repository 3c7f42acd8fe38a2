// The Go board templates of Wikipedia.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::goban {

Registration registration();

} // namespace boardmark::goban
