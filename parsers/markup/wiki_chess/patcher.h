// Computes the smallest edit that makes a template call show another diagram.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/text.h"

namespace boardmark::wiki {

Replacements patch(QStringView source, const chess::Diagram& wanted);

/// Reformats the call in the standard layout, keeping its name, captions, named arguments and comments as written.
QString tidied(QStringView source);

} // namespace boardmark::wiki
