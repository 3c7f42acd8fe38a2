#pragma once

#include "parsers/format.h"

namespace boardmark::wiki {

/// The chess diagram templates of MediaWiki sites.
const Format& format();

} // namespace boardmark::wiki
