// Draws a stretch of an SGF game as one diagram.
#pragma once

#include "model/go/diagram.h"
#include "model/go/sequence.h"
#include "parsers/records/sgf/syntax.h"

#include <QStringList>

namespace boardmark::sgf {

/// What goes into one diagram.
struct Figure {
    /// The whole board before the first move, with the caption and the colour to play.
    go::Diagram start;
    std::vector<go::Move> moves;
    /// The node whose marks, labels and lines are shown.
    int annotated = GameTree::none;
    /// Empty for no point.
    Grid<char> dimmed;
    /// Empty for the whole board.
    QRect view;
};

struct MarkProperty {
    const char* name;
    go::Mark mark;
};

constexpr std::array<MarkProperty, 4> markProperties{
    {{"CR", go::Mark::Circle}, {"SQ", go::Mark::Square}, {"TR", go::Mark::Triangle}, {"MA", go::Mark::Cross}}};

/// A mark, label, arrow or line.
bool isAnnotation(const Value& value);

/// Adds to `losses` what the diagram cannot show.
go::Diagram draw(const Tree& tree, Figure figure, QStringList& losses);

} // namespace boardmark::sgf
