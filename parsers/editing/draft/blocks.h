// Changes the blocks of a draft: splits, joins, removes and rehouses them.
#pragma once

#include "parsers/editing/draft/draft.h"

namespace boardmark::writing {

/// From the first block that the selection or caret is in to the last.
Pieces selectedBlocks(const Draft& draft);
/// The innermost container of a piece, or `Kind::Page`.
Kind containerKindOf(const Draft& draft, int index);
/// The depths at which a new paragraph can stand beside a piece, innermost first.
std::vector<size_t> hostDepthsOf(const Draft& draft, int index);

/// Replaces a block's wrappers from `depth` on with `path`, keeping its styles.
void rehouse(Draft& draft, Pieces block, size_t depth, const Path& path);
/// Makes a block an ordinary paragraph of the container at that depth.
void makeParagraph(Draft& draft, Pieces block, size_t depth);
/// Sets a range apart from what is before and after it.
void separateAround(Draft& draft, Pieces range);
/// Takes a range out of the container at that depth. For an item, that is its list too.
void lift(Draft& draft, Pieces range, size_t depth);

/// Starts a new block at `index`, and new containers from `depth` on.
void splitBlock(Draft& draft, int index, size_t depth, std::optional<int> lineEnds = {});
/// Makes the caret a new, empty paragraph of the container at that depth, splitting its block if it is directly in
/// that.
void openParagraph(Draft& draft, size_t depth);
/// Puts the caret at an index, out of any selection.
void moveCaret(Draft& draft, int index, Path path);

/// Replaces what is selected with the caret, and joins the blocks at its ends.
void eraseSelection(Draft& draft);
/// Moves the block of `second` to the end of that of `first`.
void joinBlocks(Draft& draft, int first, int second);
/// Removes the caret's empty block, and leaves the caret beside the nearest content.
void removeEmptyBlock(Draft& draft);

} // namespace boardmark::writing
