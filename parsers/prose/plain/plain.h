// Text without markup, as in mail. Only empty lines, "> " quoting and web addresses have a meaning.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& plainDialect();

} // namespace boardmark::prose
