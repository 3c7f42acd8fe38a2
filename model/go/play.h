#pragma once

// What happens in a Go diagram, apart from how it is decorated, and how to draw other play in the same diagram.

#include "model/go/sequence.h"
#include "model/text/result.h"

#include <QStringList>

namespace boardmark::go {

struct Play {
    /// Before the first move.
    Grid<Stone> start;
    std::vector<Move> moves;
    int firstNumber = 1;
    Stone firstColor = Stone::Black;
};

Play playOf(const Diagram& diagram);

struct Replayed {
    Diagram diagram;
    /// The marks, labels and links that had to go.
    QStringList losses;
};

/// The diagram with other play, and all else that can stay. `stars` says whether star points come back from under
/// stones. Fails if the moves would not read back, as when the caption's own words look like a note.
Result<Replayed> withPlay(const Diagram& diagram, const Play& play, bool stars);

/// Why a move cannot be played, with its number and the name of its point. Nothing if it can.
std::optional<QString> faultOf(const Position& position, const Move& move, const Diagram& board);

/// Other stones, or other points for as many moves. Fails if that makes one of the moves illegal.
Result<Replayed> withCorrectedPlay(const Diagram& diagram, const Play& play);

} // namespace boardmark::go
