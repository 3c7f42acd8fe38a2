// The chess diagram templates of MediaWiki sites.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::wiki {

Registration registration();

} // namespace boardmark::wiki
