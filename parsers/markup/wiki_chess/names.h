// The names of the chess diagram templates, and the boards they stand for.
#pragma once

#include "model/chess/board.h"
#include "parsers/prose/wikitext.h"

namespace boardmark::wiki {

using prose::HiddenText;
using prose::Walker;

/// The name of a diagram template.
struct Name {
    /// Without the namespace.
    TextRange range;
    /// It may be larger than a diagram can be.
    chess::Board board;
    /// The name of the 8x8 template in the same language.
    QStringView stem;
};

/// Reads what follows the opening braces of a call. Nothing if it is another template.
std::optional<Name> nameAt(QStringView text, int at, HiddenText& hidden);

/// The template for `board`, in the language of `old` where it has one.
QString nameFor(const chess::Board& board, const Name& old, QStringView source);

} // namespace boardmark::wiki
