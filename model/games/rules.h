// The rules of a game behind one interface: positions, legal moves, and reading and writing a move.
#pragma once

#include "model/chess/position.h"
#include "model/games/diagram.h"
#include "model/go/sequence.h"
#include "model/text/result.h"
#include "model/tree/position_history.h"

namespace boardmark {

/// In the order of `Game`. For chess, `nullopt` is the null move.
using Move = std::variant<go::Move, std::optional<chess::Move>>;

/// All diagrams and moves passed in must be of this object's game.
class Rules {
public:
    Rules() = default;
    Q_DISABLE_COPY_MOVE(Rules)
    virtual ~Rules() = default;

    /// The position after the first `count` moves that a diagram shows, without marks or captions.
    virtual Diagram positionAfter(const Diagram& diagram, int count) const = 0;

    // These start from the diagram's final position.
    virtual std::vector<Move> legalMoves(const Diagram& diagram) const = 0;
    /// Reads "Q16", "pass" or "Nf3". Fails unless that is a legal move.
    virtual Result<Move> readMove(const Diagram& diagram, QStringView text) const = 0;
    virtual QString writeMove(const Diagram& diagram, const Move& move) const = 0;
    virtual Diagram play(const Diagram& diagram, const Move& move) const = 0;

    // The defaults below suit a game whose diagrams show one position, without numbered moves.
    virtual int moveCount(const Diagram& /*diagram*/) const { return 0; }
    /// The diagram as it looks after the first `count` moves.
    virtual Diagram stepOf(const Diagram& diagram, int /*count*/) const { return diagram; }
    /// Splits a diagram into consecutive ones that each fit the limits of `numbering`.
    virtual std::vector<Diagram> split(const Diagram& diagram, const go::Numbering& /*numbering*/) const {
        return {diagram};
    }
    virtual SharedHistory historyOf(const Diagram& /*diagram*/) const { return nullptr; }
    /// Gives a diagram without moves the first number and colour that follow `count` moves of `parent`.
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
