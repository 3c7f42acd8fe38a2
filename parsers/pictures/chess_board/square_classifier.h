// Classifies each square of a board as a piece or as empty.
#pragma once

#include "parsers/pictures/chess_board/board_image.h"
#include "parsers/pictures/common/network.h"

#include <string_view>

namespace boardmark::pictures::chess_board {

/// The network's classes are White's pieces in this order, then Black's, then these two.
constexpr std::string_view pieceLetters = "kqrbnp";
constexpr int emptySquare = 12;
constexpr int noSquare = 13;

struct SquarePrediction {
    /// A piece, or `emptySquare`.
    int content = emptySquare;
    double confidence = 0;

    bool hasPiece() const { return content != emptySquare; }
    bool isWhite() const { return content < 6; }
    char letter() const { return pieceLetters[content % 6]; }
};

/// In the picture's order, whichever side is at the bottom.
Grid<SquarePrediction> classifySquares(const BoardImage& image, const Network& network);

} // namespace boardmark::pictures::chess_board
