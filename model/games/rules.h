// What a game offers to shared code: its positions, its legal moves, and how a move is read and written.
#pragma once

#include "model/chess/position.h"
#include "model/games/diagram.h"
#include "model/go/sequence.h"
#include "model/text/result.h"
#include "model/tree/position_history.h"

namespace boardmark {

/// In the order of `Game`. Nothing in chess is the null move.
using Move = std::variant<go::Move, std::optional<chess::Move>>;

/// All diagrams and moves that it is given are of its own game.
class Rules {
public:
    Rules() = default;
    Q_DISABLE_COPY_MOVE(Rules)
    virtual ~Rules() = default;

    /// The position after the first `count` moves that a diagram shows, without marks or captions.
    virtual Diagram positionAfter(const Diagram& diagram, int count) const = 0;

    // These go on from the end of a diagram.
    virtual std::vector<Move> legalMoves(const Diagram& diagram) const = 0;
    /// Reads "Q16", "pass" or "Nf3". Fails unless that is a legal move.
    virtual Result<Move> readMove(const Diagram& diagram, QStringView text) const = 0;
    virtual QString writeMove(const Diagram& diagram, const Move& move) const = 0;
    virtual Diagram play(const Diagram& diagram, const Move& move) const = 0;

    // A diagram is a single position, unless its game numbers moves on the board.
    virtual int moveCount(const Diagram& /*diagram*/) const { return 0; }
    /// The diagram as it looks after the first `count` moves.
    virtual Diagram stepOf(const Diagram& diagram, int /*count*/) const { return diagram; }
    /// A run of diagrams whose moves a markup can hold.
    virtual std::vector<Diagram> split(const Diagram& diagram, const go::Numbering& /*numbering*/) const {
        return {diagram};
    }
    virtual SharedHistory historyOf(const Diagram& /*diagram*/) const { return nullptr; }
    /// A diagram without moves, whose next is the one that follows the first `count` of `parent`.
    virtual Diagram continuing(const Diagram& diagram, const PositionHistory& /*parent*/, int /*count*/,
                               const go::Numbering& /*numbering*/) const {
        return diagram;
    }
};

const Rules& rulesOf(const Diagram& diagram);

inline int moveCount(const Diagram& diagram) {
    return rulesOf(diagram).moveCount(diagram);
}

inline SharedHistory historyOf(const Diagram& diagram) {
    return rulesOf(diagram).historyOf(diagram);
}

} // namespace boardmark
