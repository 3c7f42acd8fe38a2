// SGF, the file format of Go records, as an importer and a writer.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::sgf {

Registration registration();

} // namespace boardmark::sgf
