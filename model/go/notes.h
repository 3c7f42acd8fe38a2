// Reads and writes the notes in a caption that stand for moves.
#pragma once

#include "model/go/diagram.h"
#include "model/text.h"

namespace boardmark::go {

/// A move written in the caption because its point is taken in the picture: "7 at 1", "W6 at B1", "9 at C3".
/// Notes are read back from posts, so they are always in English.
struct Note {
    int number = 0;
    Cell cell;
    /// In the caption: all of it, and what follows "at".
    TextRange range;
    TextRange place;
    /// The place is given as an earlier move.
    bool atMove = false;
};

/// Whether the name of a point, such as "B3" or "2:5", would be taken for a move after "at".
bool resemblesMove(QStringView place);

std::vector<Note> notesOf(const Diagram& diagram);

/// Notes a move at `cell`. An unnumbered, unmarked stone there gets a mark for the note to name.
void addNote(Diagram& diagram, int number, Cell cell);
void removeNote(Diagram& diagram, const Note& note);

/// Adds `by` to every move number above `above` in the notes. Call it before the stones are renumbered.
void renumberNotes(Diagram& diagram, int above, int by);

} // namespace boardmark::go
