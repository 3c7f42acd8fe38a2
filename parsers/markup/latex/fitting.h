// Reduces a chess diagram to what LaTeX can express.
#pragma once

#include "parsers/markup/latex/reader.h"

namespace boardmark::latex {

Fitted fit(const chess::Diagram& given, Form form = Form::Fen);

} // namespace boardmark::latex
