// A PGN game inside a post: its moves as lines and as text to read, and how a move is added.
#pragma once

#include "model/chess/piece_letters.h"
#include "model/mentions/chess_lines.h"
#include "model/post/article.h"
#include "model/text/result.h"
#include "parsers/notation/pgn/comments.h"

namespace boardmark::pgn {

/// Why the pieces of a diagram that shows a game cannot be edited.
QString partOfGameMessage();

/// It must not outlive the source.
class EmbeddedGame {
public:
    /// `moves` is the movetext, or where it would start.
    EmbeddedGame(QStringView source, TextRange moves, const chess::Position& start);

    bool hasMoves() const { return m_movetext.nodes.size() > 1; }
    /// The first illegal move of each line, and each "#" that is not mate.
    const std::vector<Problem>& problems() const { return m_play.problems; }

    // These return a node of the movetext that legal moves lead to.
    int nodeAfter(int plies) const;
    /// The first one of the main line that asks for a diagram.
    std::optional<int> tickedNode() const;

    const chess::Position& positionAt(int node) const { return m_play.steps[node]->position; }
    Commentary commentaryAt(int node) const { return Commentary::of(m_source, m_movetext.nodes[node]); }

    chess::WrittenGame written(int shownNode) const;
    /// The moves and comments as one paragraph, with a bold main line. `offset` is the position of the source.
    article::Article text(int offset) const;
    /// Continues a line after a ply of `written`, or starts a variation there.
    Result<Replacements> withMove(int ply, const chess::Move& move) const;

private:
    struct Step {
        chess::Position position;
        std::optional<chess::Move> move;
    };
    /// Every line, played with the piece letters of one language.
    struct Play {
        const chess::PieceLetters* letters = nullptr;
        /// By node. Nothing for an illegal move and those after it.
        std::vector<std::optional<Step>> steps;
        /// The nodes that have a step, without the root.
        std::vector<int> played;
        std::vector<Problem> problems;
    };

    Play playWith(const chess::PieceLetters& letters, const chess::Position& start) const;
    /// Where the number before a move starts, or else the move.
    int startOfNumber(int node) const;

    QStringView m_source;
    TextRange m_moves;
    Movetext m_movetext;
    Play m_play;
};

} // namespace boardmark::pgn
