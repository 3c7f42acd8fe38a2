// The chess diagrams of LaTeX's chessboard, skak and xskak packages.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::latex {

Registration registration();

} // namespace boardmark::latex
