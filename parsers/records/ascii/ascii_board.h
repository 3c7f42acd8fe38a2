#pragma once

#include "model/go/diagram.h"

namespace boardmark {

/// The Go boards drawn in plain text, as GNU Go prints them and as newsgroups have them.
std::vector<go::Diagram> readAsciiBoards(QStringView text);

} // namespace boardmark
