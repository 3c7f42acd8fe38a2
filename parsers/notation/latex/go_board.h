// A square Go board as the LaTeX packages have it: points by column and row from the lower left, and a view.
#pragma once

#include "parsers/api/format.h"

#include <QMap>

namespace boardmark::latex {

/// The column and the row, from 0.
using Place = std::pair<int, int>;

struct GoBoard {
    int size = go::defaultSize;
    /// With rows upwards.
    QRect view;
    /// Only those that are not empty.
    QMap<Place, go::Point> points;
    std::vector<go::Line> lines;
    bool coordinates = false;

    Cell cellOf(Place place) const { return {place.first - view.left(), view.bottom() - place.second}; }
    Place placeOf(Cell cell) const { return {view.left() + cell.x(), view.bottom() - cell.y()}; }
    bool isWhole() const { return view == QRect(0, 0, size, size); }
    /// What is in view. The ends of `lines` are cells of it.
    go::Diagram diagram() const;
};

/// "a" to "z" without "i", and then capitals.
QChar columnLetterOf(int column);
std::optional<int> columnNamed(QStringView letter);

/// What a package can hold.
struct GoLimits {
    const char* name;
    int largestSize;
    bool hasLinesAndCoordinates;
    /// The nearest point that it has.
    go::Point (*nearest)(go::Point point);
};

/// `old` is the board that is being edited, which stays in its place if the diagram has its shape.
GoBoard boardOf(const go::Diagram& diagram, const GoLimits& limits, const GoBoard* old = nullptr);
/// Where the two differ, in the view of either. In the order of play, so that each move can follow the one before.
std::vector<Place> changedPlaces(const GoBoard& old, const GoBoard& wanted);
Fitted fitGoDiagram(const go::Diagram& diagram, const GoLimits& limits, const GoBoard* old = nullptr);

} // namespace boardmark::latex
