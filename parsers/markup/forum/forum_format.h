// The `$$` markup for Go: in tags, as forums take it, or bare, as Sensei's Library does.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::forum {

Registration registration();

} // namespace boardmark::forum
