// Cuts a commented SGF game into the figures and variation diagrams of a book, in the order in which they are printed.
#pragma once

#include "parsers/notation/games/common.h"
#include "parsers/records/sgf/line_reader.h"

namespace boardmark::sgf {

/// The nodes that one diagram shows.
struct Stretch {
    static constexpr int none = -1;

    /// What is said at a move, and the variations that replace it.
    struct Remark {
        /// An index into the figure's moves, or `none` before the first.
        int move = none;
        QString comment;
        /// The indexes of their first stretches.
        std::vector<int> variations;
    };

    Figure figure;
    std::vector<Remark> remarks;
    /// How many moves lead to its end.
    int moveCount = 0;
    /// The letters that numbers hide, each with the index of its move.
    std::vector<std::pair<QString, int>> hiddenLetters;

    bool isVariation = false;
    /// The stretch that it leaves or continues, and how many moves of that one come first.
    int parent = none;
    int after = 0;
    /// Its first move is played instead of the parent's next.
    bool replacesMove = false;
    bool continuesParent = false;
};

/// `line` is the main line, up to its first illegal move. Adds to `losses` the marks that no stretch has room for.
std::vector<Stretch> cutCommentary(const Tree& tree, const go::Diagram& board, const std::vector<int>& line,
                                   MoveRange range, const RecordSelection& selection, QStringList& losses);

} // namespace boardmark::sgf
