// Diagrams and their cells in words, for screen readers, titles and alternative text.
#pragma once

#include "model/games/diagram.h"
#include "model/text/styled_text.h"

namespace boardmark {

/// "D4, black stone, move 3"
QString describeCell(const Diagram& diagram, Cell cell);

Captions captionsOf(const Diagram& diagram);
/// With plain text below the board as its only caption.
Diagram withCaption(const Diagram& diagram, const QString& text);
/// The notes that stand for Go moves stay.
Diagram withoutCaptions(const Diagram& diagram);

/// With a further line below its captions. The notes of a Go diagram stay at the end.
Diagram withRemark(const Diagram& diagram, const QString& remark);
/// The captions as plain text on one line, or else the kind of diagram.
QString titleOf(const Diagram& diagram);

/// The whole position in words, for alternative text.
QString describe(const Diagram& diagram);

} // namespace boardmark
