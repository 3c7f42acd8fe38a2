// Reads the words, arrows and highlights in PGN comments.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/text.h"
#include "parsers/notation/pgn/game.h"

#include <QStringList>

namespace boardmark::pgn {

/// The comments on a move, with their `[%...]` commands taken out.
struct Commentary {
    QString prose;
    /// The entries of `%csl` and `%cal`: "Rf7", "Gc4f7".
    QStringList marks;
    /// "!?" or "+-": what judges the move, from its NAGs and glyphs. A blank leads any that stand apart from it.
    QString signs;
    /// `[#]` or `$201` asks for a diagram.
    bool ticked = false;

    static Commentary of(QStringView text, const Movetext::Node& node);
};

/// Adds the arrows and highlights, and returns a message for each entry that is neither.
QStringList drawMarks(chess::Diagram& diagram, const QStringList& marks);

} // namespace boardmark::pgn
