// A board as plain text, for chat and mail. It is only written, though the ASCII importer reads the Go board back.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::plain_text {

Registration registration();

} // namespace boardmark::plain_text
