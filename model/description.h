#pragma once

#include "model/diagram.h"

namespace boardmark {

/// "D4, black stone, move 3"
QString describeCell(const Diagram& diagram, Cell cell);

/// The caption as plain text on one line, or an empty string.
QString plainCaption(const Diagram& diagram);

/// The caption, or else the kind of diagram.
QString titleOf(const Diagram& diagram);

/// The whole position in words, for alternative text.
QString describe(const Diagram& diagram);

} // namespace boardmark
