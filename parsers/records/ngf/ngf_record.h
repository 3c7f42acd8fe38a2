// Reads the .ngf game records of WBaduk.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::ngf {

Registration registration();

} // namespace boardmark::ngf
