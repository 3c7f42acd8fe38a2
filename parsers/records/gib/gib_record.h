// Reads the .gib game records of Tygem.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::gib {

Registration registration();

} // namespace boardmark::gib
