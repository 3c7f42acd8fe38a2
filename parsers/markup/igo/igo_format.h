// The Go diagrams of LaTeX's igo package.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::igo {

Registration registration();

} // namespace boardmark::igo
