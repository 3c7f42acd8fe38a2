// Diagrams and their cells in words, for screen readers, titles and alternative text.
#pragma once

#include "model/games/diagram.h"
#include "model/text/styled_text.h"

namespace boardmark {

/// "D4, black stone, move 3"
QString describeCell(const Diagram& diagram, Cell cell);

Captions captionsOf(const Diagram& diagram);
/// Replaces all captions by plain text below the board.
Diagram withCaption(const Diagram& diagram, const QString& text);
/// Keeps the notes in a Go caption that record moves ("7 at 1").
Diagram withoutCaptions(const Diagram& diagram);

/// Appends a line to the captions. The move notes of a Go diagram stay at the end.
Diagram withRemark(const Diagram& diagram, const QString& remark);
/// The captions as plain text, without the notes that record moves.
QString captionTextOf(const Diagram& diagram);
/// The captions as plain text on one line, or else the kind of diagram.
QString titleOf(const Diagram& diagram);

/// The whole position in words, for alternative text.
QString describe(const Diagram& diagram);

} // namespace boardmark
