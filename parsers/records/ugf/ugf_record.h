// Reads the .ugf and .ugi game records of PandaNet.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::ugf {

Registration registration();

} // namespace boardmark::ugf
