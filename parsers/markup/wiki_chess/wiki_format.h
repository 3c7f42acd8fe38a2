// The chess diagram templates of MediaWiki sites.
#pragma once

#include "parsers/registration.h"

namespace boardmark::wiki {

Registration registration();

} // namespace boardmark::wiki
