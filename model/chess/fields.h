#pragma once

// What a FEN says beyond its pieces: whose turn it is, castling, en passant and the counters.

#include "model/chess/diagram.h"
#include "model/text/result.h"

#include <QStringList>

namespace boardmark::chess {

/// The places of the fields in a list of them.
enum Field { Turn, Castling, EnPassant, QuietPlies, MoveNumber, FieldCount };

/// All five: the diagram's own, then what its pieces imply.
QStringList completeFields(const Diagram& diagram);
/// Whether they say more than the pieces imply.
bool hasTellingFields(const Diagram& diagram);

/// Whether a reader of its pieces and captions knows the turn, the rights and the move number all the same.
bool captionsTellFields(const Diagram& diagram);
/// A diagram without fields gets those that its captions give away: "Black to move", "Position after 3.Bb5".
Diagram withKnownFields(Diagram diagram);
/// Nothing where neither fields nor captions say.
std::optional<bool> isWhitesTurn(const Diagram& diagram);
/// A new turn ends any en passant.
Diagram withField(Diagram diagram, Field field, const QString& value);

/// "KQq": the rights that kings and rooks at home allow.
QString possibleCastling(const Diagram& diagram);
/// The squares that a pawn can just have passed.
QStringList possibleEnPassant(const Diagram& diagram, bool whiteToMove);

/// A field that cannot be true of the pieces.
struct ImpossibleField {
    Field field = Turn;
    QString reason;
    QString remedy;
};
std::vector<ImpossibleField> impossibleFields(const Diagram& diagram);

/// `after`, without the rights that the change from `before` has taken away.
Diagram settled(const Diagram& before, Diagram after);

/// Names the castling rights and the en passant square that `before` states and `after` lacks.
QStringList lostRights(const Diagram& before, const Diagram& after);
/// With that field in place of the one that it states. One that it leaves out stays out.
Diagram withStatedField(Diagram diagram, Field field, const QString& value);

/// Nothing for a board or pieces that a FEN cannot hold. Marks are left out.
std::optional<QString> fenOf(const Diagram& diagram);
/// Takes the pieces and fields from a FEN of the same size. Marks on squares that stay empty stay too.
Result<Diagram> withFen(Diagram diagram, const QString& fen);

/// "(6+2)"
QString pieceCount(const Diagram& diagram);

} // namespace boardmark::chess
