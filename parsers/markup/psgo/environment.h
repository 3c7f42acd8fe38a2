// Reads one psgo board: an environment, with the `\setcounter{gomove}` just before it.
#pragma once

#include "parsers/notation/latex/calls.h"
#include "parsers/notation/latex/go_board.h"

namespace boardmark::psgo {

using latex::Call;
using latex::Place;

extern const latex::GoLimits limits;

/// What the surrounding text sets for a board.
struct Context {
    /// The number of the last move. psgo's first is 0.
    int lastNumber = -1;
    bool startsWithBlack = true;
    /// A later board goes on counting from this one.
    bool passesOnNumber = false;

    bool operator==(const Context&) const = default;
};

std::optional<latex::Signature> signatureOf(QStringView name);
/// Whether it is the `\begin` or `\end` of a board.
bool isOfBoard(QStringView text, const Call& call);
/// The counter after a `\setcounter` or the like. Nothing if it is another command or counter.
std::optional<int> counterAfter(QStringView text, const Call& call, int counter);

/// A command inside the environment.
struct Item {
    Call call;
    /// For one that puts something on a point.
    std::optional<Place> place;
    /// For `\move` and `\pass`: the stone that the move has, or would have.
    go::Point point;
    std::optional<go::Line> line;
};

/// `source` must outlive it.
struct Environment {
    Environment(QStringView source, const Context& context);

    latex::GoBoard board;
    std::vector<Item> items;
    /// From `\begin` to the end of its arguments, and the whole `\end`.
    TextRange opening;
    TextRange closing;
    /// The stone of one more `\move`.
    go::Point nextMove;
    std::vector<Problem> problems;
};

/// With its `\begin`.
QString openingOf(const latex::GoBoard& board);
QString closingOf(const latex::GoBoard& board);
/// "{c}{3}"
QString argumentsOf(Place place);
/// A number is written as a label, which leaves the move counter alone.
QString commandFor(const go::Point& point, Place place);
QString commandFor(const go::Line& line, const latex::GoBoard& board);

} // namespace boardmark::psgo
