// Reads the words, arrows and highlights in PGN comments.
#pragma once

#include "model/chess/diagram.h"
#include "parsers/notation/pgn/game.h"

#include <QStringList>

namespace boardmark::pgn {

/// The comments on a move, with their `[%...]` commands taken out.
struct Commentary {
    QString prose;
    /// The entries of `%csl` and `%cal`: "Rf7", "Gc4f7".
    QStringList marks;
    /// Annotation symbols such as "!?" or "+-". Those that are not attached to the move have a leading space.
    QString signs;
    /// Whether `[#]` or `$201` asks for a diagram.
    bool ticked = false;

    static Commentary of(QStringView text, const Movetext::Node& node);
};

/// The usual symbol of a numeric annotation glyph, or nothing.
QStringView signOfNag(int nag);

/// Adds the arrows and highlights, and returns a message for each entry that is neither.
QStringList drawMarks(chess::Diagram& diagram, const QStringList& marks);

} // namespace boardmark::pgn
