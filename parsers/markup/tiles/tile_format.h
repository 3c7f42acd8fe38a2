// HTML in which each point of a Go board is a small GIF.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::tiles {

const Format& format();

Registration registration();

} // namespace boardmark::tiles
