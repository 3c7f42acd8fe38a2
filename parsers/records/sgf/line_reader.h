// Follows a line of SGF nodes: the stones, the move numbers, and the settings that stay in force.
#pragma once

#include "parsers/notation/sgf/figure.h"
#include "parsers/notation/sgf/replay.h"

namespace boardmark::sgf {

/// A copy follows another branch from the same place.
class LineReader {
public:
    /// The tree and the board must outlive it.
    LineReader(const Tree& tree, const go::Diagram& board) : m_tree(&tree), m_board(&board), m_replay(tree, board) {}

    /// The first half of a node: its stones and its move number. Returns whether any stone changed.
    bool setUp(int node);
    /// The second half: its move and its settings. Returns whether it dims points.
    bool play(int node);
    /// Both halves, for a node that no figure shows. Returns whether it set up stones.
    bool skip(int node);
    /// Ends the line before a node, whose move then only says whose turn it is.
    void stopBefore(int node);

    const Replay& replay() const { return m_replay; }
    int moveCount() const { return m_replay.moveCount(); }
    /// The move of a node that is set up but not yet played.
    go::Move moveOf(const Value& move) const;
    /// Without the figure's name, which our own files repeat at its start.
    QString commentOf(int node) const;
    go::Diagram board() const;
    /// Gives a figure the view, dimming, coordinates and name that are in force, and uses up the name.
    void applySettings(Figure& figure);

    int nextNumber = 1;
    /// From `FG`.
    QString name;

private:
    bool readSettings(int node);

    const Tree* m_tree;
    const go::Diagram* m_board;
    Replay m_replay;
    go::Stone m_toPlay = go::Stone::Black;
    bool m_coordinates = false;
    Grid<char> m_dimmed;
    QRect m_view;
};

bool hasValue(const Tree& tree, int node, bool (*matches)(const Value&));
/// A loss with its move in front.
QString lossAt(int move, const QString& message);
/// Names the first few of a node's marks, which are not shown. Empty if it has none.
QString lossOfMarks(const Tree& tree, int node, QSize board);
/// The same for its selected points, and for its territory unless that is shown.
QString lossOfTerritory(const Tree& tree, int node, QSize board, bool showsTerritory);

} // namespace boardmark::sgf
