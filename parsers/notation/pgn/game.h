// Splits PGN into games, and reads their tags and moves.
#pragma once

#include "parsers/notation/games/common.h"
#include "parsers/notation/games/game_tree.h"
#include "parsers/notation/pgn/lexer.h"

namespace boardmark::pgn {

/// The games from `start` on. Text between them is skipped.
std::vector<TextRange> splitGames(QStringView text, int start);

/// The tag pairs of a game. It must not outlive the text.
class Tags {
public:
    Tags(QStringView text, TextRange game);

    /// Empty if the tag is missing or says "unknown".
    QString value(QStringView name) const;
    TextRange rangeOf(QStringView name) const;
    GameInfo info() const;

private:
    QStringView m_text;
    std::vector<TextRange> m_tags;
};

/// The moves of a game as they are written. The root stands for the start position and every other node for a move.
struct Movetext {
    struct Node {
        TextRange word;
        std::vector<TextRange> comments;
        /// The ranges of its NAGs and annotation symbols.
        std::vector<TextRange> remarks;
    };

    GameTree shape;
    std::vector<Node> nodes{Node{}};
    bool hasResult = false;
    bool endsInNumber = false;
    /// A bracket that is never closed.
    std::optional<TextRange> unclosed;

    static Movetext of(QStringView text, TextRange game);
};

} // namespace boardmark::pgn
