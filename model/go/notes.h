#pragma once

// Reads and writes the notes in a caption that record moves.

#include "model/go/diagram.h"
#include "model/text/text.h"

namespace boardmark::go {

/// A move written in the caption because the picture cannot show it: "7 at 1", "W6 at B1", "9 at C3", "5 passes".
/// Notes are read back from posts, so they are always in English.
struct Note {
    int number = 0;
    /// `nullopt` for a pass.
    std::optional<Cell> cell;
    /// The ranges in the caption of the whole note, and of the part after "at".
    TextRange range;
    TextRange place;
    /// The place is given as the number of an earlier move.
    bool atMove = false;
    /// The mark that names the place, as in "7 at triangle".
    Mark mark = Mark::None;
};

/// Whether the name of a point, such as "B3" or "2:5", would be taken for a move after "at".
bool resemblesMove(QStringView place);

/// In the order of the caption.
std::vector<Note> notesOf(const Diagram& diagram);

/// Like `notesOf`, but skips phrases such as "3 at a" if the board itself shows move 3.
std::vector<Note> notesForMoves(const Diagram& diagram);
QString captionWithoutNotes(const Diagram& diagram);
/// Removes everything but the notes from the caption.
Diagram withOnlyNotes(Diagram diagram);
/// Returns `after` with coordinates in each note that no longer names the point that it did in `before`.
Diagram withNotesAsCoordinates(const Diagram& before, Diagram after);

/// How a note names a stone without a number or mark: by adding a mark to it, or by its coordinates.
enum class NoteNaming { MayAddMark, ByCoordinates };
/// Appends notes to the caption. Only their numbers and cells are used.
void addNotes(Diagram& diagram, const std::vector<Note>& added, NoteNaming naming = NoteNaming::MayAddMark);
/// Also removes the mark that the note names, unless the caption still mentions it.
void removeNote(Diagram& diagram, const Note& note);
/// Replaces the `old` notes by `wanted`. The caption must not have changed since `old` was read.
void replaceNotes(Diagram& diagram, const std::vector<Note>& old, const std::vector<Note>& wanted);

/// Adds `by` to every move number in the notes. Call it before the stones are renumbered.
void renumberNotes(Diagram& diagram, int by);

} // namespace boardmark::go
