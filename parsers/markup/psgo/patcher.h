// Edits a psgo board to show another diagram, and leaves the numbers of later boards as they are.
#pragma once

#include "parsers/markup/psgo/environment.h"

namespace boardmark::psgo {

QString patched(QStringView source, const Context& context, const go::Diagram& wanted);

} // namespace boardmark::psgo
