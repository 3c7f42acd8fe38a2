// Reads one line of a plain ASCII board.
#pragma once

#include <QStringView>

#include <vector>

namespace boardmark::ascii {

/// One character of a board, or a number.
struct Symbol {
    /// 0 for a number.
    char16_t character = 0;
    int number = 0;

    bool isNumber() const { return character == 0; }
};

/// What one line of text could be in a plain ASCII board.
struct Line {
    enum class Kind { Other, Frame, Letters, Row };

    Kind kind = Kind::Other;
    /// A row's points, with its numbers and its frame.
    std::vector<Symbol> symbols;
    /// For a line of column letters: the 0-based column of the first, and how many there are.
    int firstColumn = 0;
    int columns = 0;

    static Line of(QStringView text);
};

} // namespace boardmark::ascii
