// The Go diagrams of LaTeX's psgo package.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::psgo {

Registration registration();

} // namespace boardmark::psgo
