// CommonMark, with the extensions of GitHub, Obsidian, Reddit and Discord.
#pragma once

#include "parsers/prose/dialect.h"

namespace boardmark::prose {

const Dialect& markdownDialect();

} // namespace boardmark::prose
