// Every position of a post, joined by its moves, with the words and diagrams that show each.
#pragma once

#include "model/exercises/exercise.h"
#include "model/mentions/mention.h"

#include <map>

namespace boardmark {

/// All is worked out beforehand, so that whoever steps through it needs no rules.
struct PostMoves {
    static constexpr int none = -1;

    struct Node {
        int parent = none;
        /// "Black 12" or "5...Nf6". Empty for a position that no move leads to.
        QString name;
        std::function<Diagram()> picture;
        /// In a problem: the cells to click for the move, and whether it is on the way to a solution.
        std::vector<Cell> clicks;
        bool isRight = false;
    };
    struct Link {
        TextRange range;
        int node = 0;
    };

    /// A parent comes before its children, and its main continuation first among them.
    std::vector<Node> nodes;
    /// In text order.
    std::vector<Link> links;
    /// The node that each diagram shows.
    std::vector<int> diagramNodes;
    /// The root of each problem's own tree, by the index of its diagram.
    std::map<int, int> problemNodes;
};

/// What a post's moves are found from.
struct MoveSources {
    Mentions mentions;
    /// With the index of its diagram as the `source` of each.
    std::vector<Exercise> problems;
    /// By the index of a Go diagram, where a record says what it follows. Others are compared with those before.
    std::map<int, ParentLink> parentLinks;
};

/// The pictures keep a copy of `diagramAt`.
PostMoves movesOf(MoveSources sources, int diagramCount, const std::function<Diagram(int)>& diagramAt);

/// Whether its author means the reader to find the moves: it has a solution that is hidden, or that is asked for.
bool isMeantToBeSolved(const Exercise& exercise);

} // namespace boardmark
