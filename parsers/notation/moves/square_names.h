// Rewrites the names of chess squares, alone and in moves, when the board is mirrored, turned or cropped.
#pragma once

#include "parsers/api/capabilities.h"

namespace boardmark::chess {

/// Nothing unless it names a square that is on the board before and after.
std::optional<QString> renamedSquare(QStringView name, const Transform& transform);
/// A file's letter or a rank's number. A quarter turn makes the one into the other.
std::optional<QString> renamedLine(QStringView name, const Transform& transform);

/// For a list of marks, in which all that looks like a square is one.
void renameSquares(Renaming& renaming, QStringView source, TextRange list, const Transform& transform);
/// For one move. Its piece letters, signs and notation stay the author's.
void renameMove(Renaming& renaming, QStringView source, TextRange word, const Transform& transform);
/// Words are never rewritten on a guess, so the squares, moves and sides that they name are left behind.
void leaveWords(Renaming& renaming, QStringView words, const Transform& transform);

QString withCaseSwapped(QStringView letters);

} // namespace boardmark::chess
