// Imports Go boards drawn in plain text, as printed by GNU Go or posted in newsgroups.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark {

PlainTextDiagrams readAsciiBoards(QStringView text);

namespace ascii {

Registration registration();

} // namespace ascii
} // namespace boardmark
