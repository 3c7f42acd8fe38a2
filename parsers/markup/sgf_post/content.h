// What SGF says of one figure, on its whole board: the step between its text and a diagram.
#pragma once

#include "model/go/sequence.h"
#include "parsers/markup/sgf_post/nodes.h"

namespace boardmark::sgf_post {

struct Content {
    struct Spot {
        /// Before the first move.
        go::Stone stone = go::Stone::None;
        go::Mark mark = go::Mark::None;
        bool dimmed = false;
        QString label;
    };

    Grid<Spot> spots;
    QRect view;
    std::vector<go::Move> moves;
    std::vector<go::Line> lines;
    QString caption;
    bool coordinates = false;
    /// Lower than the first move's where that leaves a gap.
    int firstNumber = 1;
    /// It counts only without moves.
    go::Stone firstColor = go::Stone::Black;

    QSize board() const { return spots.area().size(); }
    /// In a figure without moves, a stone with a number for a label stands for one.
    std::optional<int> lowestLabelledMove() const;
};

/// The main line of a game without an obstacle, with the marks of its last node. If stones are set up after a move, it
/// starts there.
Content contentOf(const Nodes& nodes);

/// A still figure has its moves as stones with labels.
enum class Numbers { AsMoves, AsLabels };
Content contentOf(const go::Diagram& diagram, Numbers numbers = Numbers::AsMoves);

/// Its anchors mark the whole board, so that they tell later how it has been cropped or turned.
go::Diagram diagramOf(const Content& content);

/// Takes the points of the board from which a diagram was read to those of `contentOf` what has become of it.
struct Turning {
    Cell origin;
    Cell across{1, 0};
    Cell down{0, 1};

    Cell operator()(Cell cell) const { return origin + cell.x() * across + cell.y() * down; }
    bool operator==(const Turning&) const = default;
};
Turning turningOf(const go::Diagram& diagram);
bool hasBoardAnchors(const go::Diagram& diagram);

/// The value that holds the caption: the figure's name, or else a root comment of one short line.
const sgf::Value* captionValueOf(const Nodes& nodes);
bool suitsComment(const QString& caption);
/// The first node of the main line with `FG`, or the root.
int figureNodeOf(const Nodes& nodes);

} // namespace boardmark::sgf_post
