// LaTeX.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& latexDialect();

} // namespace boardmark::prose
