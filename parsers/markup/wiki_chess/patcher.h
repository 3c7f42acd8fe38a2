// Works out the least change that makes a template call show another diagram.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/text.h"

namespace boardmark::wiki {

Replacements patch(QStringView source, const chess::Diagram& wanted);

/// The call laid out afresh. Its name, captions, named arguments and comments stay as they are written.
QString tidied(QStringView source);

} // namespace boardmark::wiki
