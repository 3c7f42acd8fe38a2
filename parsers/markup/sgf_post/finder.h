// Finds SGF in `[sgf]` tags, in `sgf` fences and in the elements and shortcodes of viewers.
#pragma once

#include "model/text/text.h"

namespace boardmark::sgf_post {

/// In order, each with its tags or fence.
std::vector<TextRange> findBlocks(QStringView text);

enum class Wrapper { Tags, Fence, Element };
Wrapper wrapperOf(QStringView source);

/// `<!-- move=12 -->`, which makes the fence's viewer open at that move.
struct MoveComment {
    TextRange range;
    TextRange number;
};
std::optional<MoveComment> moveCommentOf(QStringView source);

/// The SGF between the tags or fence lines, without the move comment and surrounding white space and quoting.
TextRange bodyOf(QStringView source);
bool holdsGame(QStringView source);

/// `source` with spaces in place of all that is not SGF: its tags or fence, and the quoting of its lines.
QString maskNonSgf(QStringView source);

} // namespace boardmark::sgf_post
