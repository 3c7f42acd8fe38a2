// The markup of Sensei's Library.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& senseisDialect();

} // namespace boardmark::prose
