// One SGF figure on its whole board: the intermediate form between SGF text and a diagram.
#pragma once

#include "model/go/sequence.h"
#include "parsers/markup/sgf_post/nodes.h"

namespace boardmark::sgf_post {

struct Content {
    struct Intersection {
        /// The stone before the first move.
        go::Stone stone = go::Stone::None;
        go::Mark mark = go::Mark::None;
        bool dimmed = false;
        QString label;
    };

    Grid<Intersection> intersections;
    QRect view;
    std::vector<go::Move> moves;
    std::vector<go::Line> lines;
    QString caption;
    bool coordinates = false;
    /// It may be lower than the first move's number.
    int firstNumber = 1;
    /// Used only if there are no moves.
    go::Stone firstColor = go::Stone::Black;

    QSize board() const { return intersections.area().size(); }
    /// In a figure without moves, a stone labelled with a number represents a move.
    std::optional<int> lowestLabelledMove() const;
};

/// The main line, with the marks of its last node. If stones are set up after a move, it starts there. The game must
/// have passed `sgf::unplayableReason`.
Content contentOf(const Nodes& nodes);

/// Whether numbered stones become SGF moves, or set-up stones with number labels.
enum class Numbers { AsMoves, AsLabels };
Content contentOf(const go::Diagram& diagram, Numbers numbers = Numbers::AsMoves);

/// The diagram's anchors mark the whole board, so that later cropping or rotation can be detected.
go::Diagram diagramOf(const Content& content);

/// Maps points of the board that a diagram was parsed from to those of the edited diagram's `contentOf`.
struct PointMapping {
    Cell origin;
    Cell across{1, 0};
    Cell down{0, 1};

    Cell operator()(Cell cell) const { return origin + cell.x() * across + cell.y() * down; }
    bool operator==(const PointMapping&) const = default;
};
PointMapping pointMappingOf(const go::Diagram& diagram);
bool hasBoardAnchors(const go::Diagram& diagram);

/// The value that holds the caption: the figure's name, or else a root comment of one short line.
const sgf::Value* captionValueOf(const Nodes& nodes);
bool suitsComment(const QString& caption);
/// The first node of the main line with `FG`, or the root.
int figureNodeOf(const Nodes& nodes);

} // namespace boardmark::sgf_post
