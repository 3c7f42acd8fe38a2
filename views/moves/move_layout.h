// Lays out a tree of moves: as running notation for chess, and as a graph for Go.
#pragma once

#include <QFont>
#include <QRectF>

#include <functional>
#include <vector>

namespace boardmark {

/// The moves of a game or a post. The first stands for the position before them.
struct MoveList {
    struct Move {
        int parent = -1;
        /// The main continuation comes first.
        std::vector<int> children;
    };
    struct Details {
        /// "5...Nf6", or for Go what a screen reader says.
        QString title;
        QString comment;
        /// For Go.
        int number = 0;
        bool isBlack = false;
    };

    std::vector<Move> moves{{}};
    /// Asked only for what is shown, since a large record is slow to read.
    std::function<Details(int)> detailsOf = [](int) { return Details(); };
    bool isGraph = false;

    int add(int parent);
    /// Each move is followed by the variations that replace it, and then by its continuation.
    std::vector<int> readingOrder() const;
};

struct MoveLayout {
    struct Label {
        QRectF rect;
        /// -1 for a comment.
        int move = -1;
        QString text;
        /// How many variations it is inside.
        int depth = 0;
    };

    /// In reading order.
    std::vector<Label> labels;
    /// By move, as indexes into `labels`.
    std::vector<int> labelOfMove;
    QSizeF size;

    const QRectF& rectOf(int move) const { return labels[labelOfMove[move]].rect; }
};

MoveLayout layOutGraph(const MoveList& list, const QFont& font);
MoveLayout layOutNotation(const MoveList& list, const QFont& font, qreal width);

} // namespace boardmark
