// Rewrites the names of chess squares, alone and in moves, when the board is mirrored, turned or cropped.
#pragma once

#include "parsers/api/capabilities.h"

namespace boardmark::chess {

/// Unlike `Board::squareNamed`, it takes constant time.
std::optional<Cell> squareOn(QSize size, QStringView name);
/// Nothing unless `name` is a square that is on the board both before and after the transform.
std::optional<QString> renamedSquare(QStringView name, const Transform& transform);
/// Transforms a file letter or a rank number. A quarter turn exchanges the two.
std::optional<QString> renamedLine(QStringView name, const Transform& transform);

/// Renames everything that looks like a square in a list of marks.
void renameSquares(ReferenceUpdate& update, QStringView source, TextRange list, const Transform& transform);
/// Renames the squares of one move, and keeps the author's piece letters, symbols and notation.
void renameMove(ReferenceUpdate& update, QStringView source, TextRange word, const Transform& transform);
/// Free text is never rewritten. This adds the affected squares, moves and sides in it to
/// `ReferenceUpdate::notUpdated`.
void reportReferencesInText(ReferenceUpdate& update, QStringView words, const Transform& transform);

QString withCaseSwapped(QStringView letters);

} // namespace boardmark::chess
