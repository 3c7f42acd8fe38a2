// Goes between the board and the words: what a mention shows, which words name a stone, and how to name one.
#pragma once

#include "app/editor/editor.h"

namespace boardmark {

/// The position that a mention names. Nothing if it is not placed, or is only a colour.
std::optional<Diagram> pictureOf(const Editor& editor, const Mentions& mentions, const Mention& mention);

/// The mentions of what is on a cell of the current diagram. Empty until the text is resolved.
std::vector<TextRange> mentionsOfCell(const Editor& editor, Cell cell);

/// The name of a point of the current Go diagram, to be typed at the caret: the site's picture of the stone, or else
/// words in the language of the text there.
QString nameForProse(const Editor& editor, Cell cell, int caret);

} // namespace boardmark
