// BBCode, the markup of forums, with the stones of Go forums.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& bbcodeDialect();

} // namespace boardmark::prose
