// Keeps track of where the chess diagrams of a post lie on its lines of moves.
#pragma once

#include "model/mentions/mention.h"

#include <QHash>
#include <QSet>

namespace boardmark::chess {

class Figures {
public:
    struct Figure {
        Diagram diagram;
        Position position;
        std::optional<bool> isWhitesTurn;
        /// Set if its FEN or caption gives a move number above 1.
        std::optional<int> ply;
        /// Where the text's moves stood when it came.
        int lastNode = Lines::none;
        int mainNode = Lines::none;
        /// The last move of its caption, if that does not start from the diagram.
        int captionNode = Lines::none;
        /// Set if it is known for certain, as in a game.
        int node = Lines::none;
    };

    /// Adds to `mentions.lines` whenever moves are played through it.
    Figures(const PostWords& post, Mentions& mentions);

    /// Null unless it is a diagram of ordinary chess.
    Figure* at(int diagram);
    const QSet<size_t>& hashes() const { return m_hashes; }

    /// The position of a diagram at that ply. Nothing if that side cannot be to move.
    std::optional<Position> positionAt(int diagram, int ply, QStringView firstMove);
    /// The latest node that moves have reached with a diagram's pieces.
    int reachedNodeOf(int diagram);

    /// These reuse a node that is there already. `place` is where in the text it is first reached.
    int rootFor(const Position& position, int place);
    int childFor(int node, const std::optional<Move>& move, int place);
    int placeOf(int node) const { return m_places[node]; }

    /// Fills in `Mentions::diagramNodes` and `chessDiagrams`, once all moves are placed.
    void link();

private:
    int nodeLike(const Position& position, bool mustBeRoot) const;
    int note(int node, int place);
    int nearestNodeOf(int diagram);
    DiagramNode inferredNodeOf(int diagram, int previous);
    void linkMentions();
    void linkDiagrams();

    const PostWords& m_post;
    Mentions& m_mentions;
    Lines& m_lines;
    std::vector<std::optional<Figure>> m_figures;
    QSet<size_t> m_hashes;
    /// By `hashOfPieces`, in the order of the text.
    QHash<size_t, std::vector<int>> m_nodes;
    std::vector<int> m_places;
};

} // namespace boardmark::chess
