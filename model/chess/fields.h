#pragma once

// The FEN fields after the piece placement: side to move, castling, en passant and the counters.

#include "model/chess/diagram.h"
#include "model/text/result.h"

#include <QStringList>

namespace boardmark::chess {

/// Indexes into a list of fields.
enum Field { Turn, Castling, EnPassant, HalfmoveClock, MoveNumber, FieldCount };

/// All five fields. Omitted ones default to White to move, all possible castling rights, and move 1.
QStringList completeFields(const Diagram& diagram);
/// Whether the fields differ from those defaults.
bool hasNonDefaultFields(const Diagram& diagram);

/// Whether the side to move, the rights and the move number can all be inferred from the pieces and captions.
bool captionsImplyFields(const Diagram& diagram);
/// If the diagram has no fields, infers them from its captions: "Black to move", "Position after 3.Bb5".
Diagram withInferredFields(Diagram diagram);
/// `nullopt` if neither the fields nor the captions tell.
std::optional<bool> isWhitesTurn(const Diagram& diagram);
/// Sets a field and fills in the others. Changing the turn clears the en passant square.
Diagram withField(Diagram diagram, Field field, const QString& value);

/// "KQq": the castling rights allowed by the kings and rooks on their home squares.
QString possibleCastling(const Diagram& diagram);
/// The squares that a pawn may just have skipped with a double step.
QStringList possibleEnPassant(const Diagram& diagram, bool whiteToMove);

/// A field that contradicts the position, with a valid value for it.
struct ImpossibleField {
    Field field = Turn;
    QString reason;
    QString validValue;
};
std::vector<ImpossibleField> impossibleFields(const Diagram& diagram);

/// Returns `after` without the castling and en passant rights that the edit from `before` made impossible.
Diagram normalizeEdit(const Diagram& before, Diagram after);

/// Warnings for the castling rights and en passant square that `before` has and `after` lacks.
QStringList lostRights(const Diagram& before, const Diagram& after);
/// Replaces a field, but only if the diagram has it.
Diagram withFieldIfPresent(Diagram diagram, Field field, const QString& value);

/// `nullopt` for a board or pieces that FEN cannot represent. Marks are left out.
std::optional<QString> fenOf(const Diagram& diagram);
/// Sets the pieces and fields from a FEN of the same board size. Keeps the marks on squares that stay empty.
Result<Diagram> withFen(Diagram diagram, const QString& fen);

/// "(6+2)"
QString pieceCount(const Diagram& diagram);

} // namespace boardmark::chess
