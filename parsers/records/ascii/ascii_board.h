// Imports the Go boards that are drawn in plain text, as GNU Go prints them and as newsgroups have them.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark {

Drawings readAsciiBoards(QStringView text);

namespace ascii {

Registration registration();

} // namespace ascii
} // namespace boardmark
