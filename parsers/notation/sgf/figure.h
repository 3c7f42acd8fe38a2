// Builds one diagram from a range of moves of an SGF game.
#pragma once

#include "model/go/diagram.h"
#include "model/go/sequence.h"
#include "parsers/notation/sgf/syntax.h"

#include <QStringList>

namespace boardmark::sgf {

/// What goes into one diagram.
struct Figure {
    /// The whole board before the first move, with the caption and the colour to play.
    go::Diagram start;
    std::vector<go::Move> moves;
    /// The node whose marks, labels and lines are shown.
    int annotated = GameTree::none;
    /// Earlier nodes whose marks and labels are shown too, as far as they cannot be mistaken for others.
    std::vector<int> earlier;
    /// The node whose territory is shown.
    int scored = GameTree::none;
    /// Empty if no point is dimmed.
    Grid<char> dimmed;
    /// Empty for the whole board.
    QRect view;
};

/// Flags of `FG`: show the name, the list of moves that are not on the board, and the star points.
constexpr int figureFlags = 0x0002 | 0x0004 | 0x0200;
constexpr int coordinatesFlag = 0x0001;
constexpr int defaultsFlag = 0x8000;
inline bool showsCoordinates(QStringView flags) {
    return (flags.toInt() & (coordinatesFlag | defaultsFlag)) == coordinatesFlag;
}

struct MarkProperty {
    const char* name;
    go::Mark mark;
};

/// Of two marks on a point, the later one shows.
constexpr std::array<MarkProperty, 6> markProperties{{{"TB", go::Mark::BlackTerritory},
                                                      {"TW", go::Mark::WhiteTerritory},
                                                      {"CR", go::Mark::Circle},
                                                      {"SQ", go::Mark::Square},
                                                      {"TR", go::Mark::Triangle},
                                                      {"MA", go::Mark::Cross}}};

/// The label's value, if it is a number.
std::optional<int> numberIn(const QString& label);

/// Shows a label as a number or a letter. False if it cannot be shown.
bool placeLabel(go::Point& point, const QString& label, bool hasMoves);

bool isTerritory(const Value& value);
/// Whether it is a mark other than territory, or a label, arrow or line.
bool isAnnotation(const Value& value);

/// If the author has labelled every move with consecutive numbers, makes those the move numbers.
void adoptLabelledNumbers(const Tree& tree, Figure& figure);

/// Adds to `losses` what the diagram cannot show.
go::Diagram draw(const Tree& tree, Figure figure, QStringList& losses);

} // namespace boardmark::sgf
