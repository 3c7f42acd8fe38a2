#pragma once

// The result of an edit to several related Go diagrams of one text.

#include "model/go/diagram.h"

#include <QStringList>

namespace boardmark::go {

struct RevisedDiagram {
    int index = 0;
    /// The new diagram, and any to insert after it. Empty if it is removed.
    std::vector<Diagram> diagrams;
    QStringList losses;
    /// The caption of a removed diagram, which is kept as prose.
    QString words;
};

/// What an edit of a line makes of one of its moves.
struct RenumberedMove {
    int oldDiagram = 0;
    int oldNumber = 0;
    /// An index in the new text, or -1 if the move is removed.
    int diagram = -1;
    int number = 0;
};

struct Revision {
    /// In the order of the text.
    std::vector<RevisedDiagram> entries;
    /// The diagram to select after the edit, as an index in the new text.
    int focus = 0;
    /// Every move of the line, or none if no move changes its number or diagram.
    std::vector<RenumberedMove> moves;
};

} // namespace boardmark::go
