#pragma once

// Reads and writes the notes in a caption that stand for moves.

#include "model/go/diagram.h"
#include "model/text/text.h"

namespace boardmark::go {

/// A move written in the caption because the picture cannot show it: "7 at 1", "W6 at B1", "9 at C3", "5 passes".
/// Notes are read back from posts, so they are always in English.
struct Note {
    int number = 0;
    /// Nothing for a pass.
    std::optional<Cell> cell;
    /// In the caption: all of it, and what follows "at".
    TextRange range;
    TextRange place;
    /// The place is given as an earlier move.
    bool atMove = false;
    /// The mark by which the place is given.
    Mark mark = Mark::None;
};

/// Whether the name of a point, such as "B3" or "2:5", would be taken for a move after "at".
bool resemblesMove(QStringView place);

/// In the order of the caption.
std::vector<Note> notesOf(const Diagram& diagram);

/// The same without words such as "3 at a", where the board itself shows move 3.
std::vector<Note> notesForMoves(const Diagram& diagram);
QString captionWithoutNotes(const Diagram& diagram);
/// Without the other words of its caption.
Diagram withOnlyNotes(Diagram diagram);
/// `after`, with notes that mean the same points as before, whatever became of the numbers and marks that they name.
Diagram withNotesKept(const Diagram& before, Diagram after);

/// Whether an unnumbered, unmarked stone gets a mark for a note to name, or is named by its coordinates.
enum class Naming { MayMark, AsItIs };
/// Notes moves by their numbers and cells.
void addNotes(Diagram& diagram, const std::vector<Note>& added, Naming naming = Naming::MayMark);
/// The mark that it names goes too, unless the caption still speaks of that.
void removeNote(Diagram& diagram, const Note& note);
/// Writes `wanted` where `old` stand in the caption, which is as it was when those were read.
void replaceNotes(Diagram& diagram, const std::vector<Note>& old, const std::vector<Note>& wanted);

/// Adds `by` to every move number in the notes. Call it before the stones are renumbered.
void renumberNotes(Diagram& diagram, int by);

} // namespace boardmark::go
