// The letters and marks that the comments of one figure use, each of which must keep one meaning.
#pragma once

#include "parsers/records/sgf/line_reader.h"

#include <map>

namespace boardmark::sgf {

class FigureMarks {
public:
    FigureMarks() = default;
    /// Those of one node. A circle on its own move is left out, since servers put one on every move.
    FigureMarks(const Tree& tree, int node, QSize board);

    bool isEmpty() const { return m_places.empty() && !m_endsFigure; }
    /// It has arrows, lines or numbers, which a figure shows only for its last node.
    bool endsFigure() const { return m_endsFigure; }
    /// The letter or mark on a point, or an empty string.
    QString nameAt(Cell cell) const;
    /// The letter on a point, or an empty string.
    QString letterAt(Cell cell) const;
    std::vector<Cell> cells() const;

    /// Whether a letter or mark of `other` means something else here, or a point has another.
    bool conflictsWith(const FigureMarks& other) const;
    void add(const FigureMarks& other);

private:
    /// By the letter, or by the property's name after a space.
    std::map<QString, std::vector<Cell>> m_places;
    bool m_endsFigure = false;
};

} // namespace boardmark::sgf
