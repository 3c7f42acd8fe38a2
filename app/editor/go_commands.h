#pragma once

// What can be done to the moves of the current Go diagram's line.

#include "app/editor/commands.h"
#include "model/go/variations/move_line.h"
#include "model/tree/post_tree.h"

namespace boardmark {

class Document;

/// They keep a reference to the document, whose tree they read when they are planned. A `step` counts the moves of
/// the current diagram that come before the edit.
namespace commands {

/// Adds a diagram that starts from a position of the current one, after its line and outside any quotation.
/// It goes to `caret` if that is in a hidden part.
Command addBranch(const Document& document, const QString& title, const Diagram& diagram, int step, int caret = 0);
/// The same for the position after `step` moves of the current diagram, or after all. A variation can count `fromOne`.
Command addFollowUp(const Document& document, const Diagram& current, std::optional<int> step, bool fromOne, int caret);
/// The position after the move shown as `number`, or with nothing after all of them.
Command branchAfterMove(const Document& document, std::optional<int> number);

/// Moves are the names of points, or "pass". From a quoted diagram they go on in a new one.
Command playMoves(const Document& document, const QStringList& moves);
Command insertBeforeMove(const Document& document, int number, const QStringList& moves);
Command removeNumbered(const Document& document, int first, int last);

Command insertMoves(const Document& document, int step, const std::vector<Cell>& cells);
/// With nothing for `count`, all the rest of the line.
Command removeMoves(const Document& document, int step, std::optional<int> count);
Command relocateMove(const Document& document, int number, Cell to);
Command splitAfter(const Document& document, int step);
Command joinWithNext(const Document& document);

/// The parts of a line as the text has them.
std::vector<go::MoveLine::Part> partsOf(const Post& post, const Family& family);
/// Lays an edited line out, and names the variations that no longer follow from it.
Result<Patch> patchLine(const Post& post, const go::MoveLine& line, const std::vector<int>& variations);

} // namespace commands

} // namespace boardmark
