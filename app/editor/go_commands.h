#pragma once

// Commands on the moves of a Go line: the current diagram and the diagrams that it continues or that continue it.

#include "app/editor/commands.h"
#include "model/go/variations/move_line.h"
#include "model/tree/post_tree.h"

namespace boardmark {

class Document;

/// These commands keep a reference to the document, and read its move tree when planned. A `step` is the number of the
/// current diagram's moves that precede the edit.
namespace commands {

/// Adds a diagram that starts from a position of the current one. It goes after the line and outside any quotation, or
/// at `caret` if that is in a hidden (spoiler) section.
Command addBranch(const Document& document, const QString& title, const Diagram& diagram, int step, int caret = 0);
/// `addBranch` for the position after `step` moves, or after all. With `fromOne`, a variation is numbered from 1.
Command addFollowUp(const Document& document, const Diagram& current, std::optional<int> step, bool fromOne, int caret);
/// Adds a diagram of the position after the move numbered `number`, or after the last move.
Command branchAfterMove(const Document& document, std::optional<int> number);

/// `moves` are point names or "pass". A quoted diagram is left unchanged, and the moves go into a new one.
Command playMoves(const Document& document, const QStringList& moves);
Command insertBeforeMove(const Document& document, int number, const QStringList& moves);
Command removeNumbered(const Document& document, int first, int last);

Command insertMoves(const Document& document, int step, const std::vector<Cell>& cells);
/// Without a `count`, removes the rest of the line.
Command removeMoves(const Document& document, int step, std::optional<int> count);
Command relocateMove(const Document& document, int number, Cell to);
Command splitAfter(const Document& document, int step);
Command joinWithNext(const Document& document);

/// Parses the diagrams of a line.
std::vector<go::MoveLine::Part> partsOf(const Post& post, const LineWithVariations& related);
/// Writes an edited line back to its diagrams, and reports as losses the variations that no longer follow from it.
Result<Patch> patchLine(const Post& post, const go::MoveLine& line, const std::vector<int>& variations);

} // namespace commands

} // namespace boardmark
