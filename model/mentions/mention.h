// The words of a post that name moves, points and diagrams, each with what it names. Derived, and never stored.
#pragma once

#include "model/games/diagram.h"
#include "model/mentions/chess_lines.h"
#include "model/mentions/chess_style.h"
#include "model/mentions/mapped_paragraph.h"
#include "model/mentions/vocabulary.h"
#include "model/tree/move_tree.h"

namespace boardmark {

struct Mention {
    enum class Kind : quint8 {
        ChessMove,
        GoMove,
        Points,  ///< a letter, or marked stones
        Color,   ///< "Black" alone
        Diagram, ///< "Dia. 2"
    };
    static constexpr int none = -1;

    Kind kind = Kind::GoMove;
    /// In the source.
    TextRange range;
    int paragraph = 0;
    /// Offsets in the paragraph: of the whole; of its digits, letter or chess move; and of its colour, if it has one.
    TextRange words;
    TextRange value;
    TextRange colorWord;
    /// It may mean something else, so it is never changed.
    bool isDoubtful = false;

    // For Go
    /// The diagram that shows what it names.
    int diagram = none;
    /// The diagram that its paragraph is about.
    int subject = none;
    int number = 0;
    /// How many of the diagram's moves lead up to it, itself included.
    int step = 0;
    std::vector<Cell> cells;
    /// It is the first or last number in a caption such as "Moves 11 to 20".
    enum class Bound : quint8 { None, First, Last } bound = Bound::None;
    const go::Vocabulary* vocabulary = nullptr;
    /// "Figure 2" is counted apart from "Dia. 2".
    bool isFigure = false;
    /// It starts a caption, and so gives the diagram its number.
    bool isLabel = false;

    // For chess
    /// The position after the move, in `Mentions::lines`.
    int node = none;
    /// The mention of the move that it continues from.
    int previous = none;
    /// It directly follows the previous mention, in one run of moves.
    bool followsOn = false;

    bool isMove() const { return kind == Kind::ChessMove || kind == Kind::GoMove; }
    bool isPlaced() const { return diagram != none || node != none; }
};

/// Where a chess diagram, or a reader, is among the post's moves.
struct DiagramNode {
    int node = Mention::none;
    /// The mention of the move that leads to it.
    int mention = Mention::none;
    /// Its pieces differ from the position of `node`.
    bool disagrees = false;
};

struct Mentions {
    std::vector<MappedParagraph> paragraphs;
    /// In text order.
    std::vector<Mention> all;
    /// The wrong ones, with ranges in the source.
    std::vector<Problem> problems;

    chess::Lines lines;
    chess::MoveStyle style;
    /// One for each diagram of either game.
    std::vector<DiagramNode> diagramNodes;
    /// Which chess diagram follows from which. `ParentLink::after` counts plies from the parent's position.
    MoveTree chessDiagrams;

    const MappedParagraph& paragraphOf(const Mention& mention) const { return paragraphs[mention.paragraph]; }
    /// The index of the mention that a position is in or at the end of, or else `Mention::none`.
    int indexAt(int position) const;
    /// The chess position that a reader has in mind at a position in the text: that of the last move or diagram.
    DiagramNode placeBefore(int position, int diagramsBefore) const;
};

/// A post's words and diagrams, independent of its markup.
struct PostWords {
    struct Figure {
        Game game = Game::Go;
        int position = 0;
        int section = 0;
        bool isQuoted = false;
    };

    QStringView source;
    /// In text order.
    std::vector<MappedParagraph> paragraphs;
    std::vector<Figure> figures;
    std::function<Diagram(int)> diagramAt;
    std::function<std::optional<chess::WrittenGame>(int)> gameAt = [](int) { return std::nullopt; };
};

/// Takes linear time.
Mentions resolveMentions(PostWords post);

} // namespace boardmark
