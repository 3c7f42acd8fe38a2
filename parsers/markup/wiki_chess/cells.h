// Reads and writes the arguments that are squares.
#pragma once

#include "model/chess/code.h"
#include "parsers/markup/wiki_chess/call.h"

namespace boardmark::wiki {

/// An argument read as a square.
struct CellSyntax {
    chess::Code code;
    /// Where the code's two characters are.
    std::array<int, 2> letters{};
    /// The code or the filler of an empty square, with the blanks around it on its line.
    TextRange field;
    /// Whether the line ends with the field.
    bool endsLine = false;
};

bool isCodeCharacter(QChar character);

CellSyntax readCell(const Call& call, TextRange value);

/// How the author of a call writes full and empty squares.
class CellStyle {
public:
    CellStyle(const Call& call, int squareCount);

    /// Adds the change that makes an argument hold `code`.
    void patch(Replacements& replacements, const Argument& argument, chess::Code code) const;
    /// The text of a new positional argument.
    QString textOf(chess::Code code) const;

private:
    struct FieldStyle {
        std::optional<QString> empty;
        /// The field of an occupied square, with `standIn` for the code.
        std::optional<QString> full;
    };

    QString emptyField(bool endsLine) const;
    QString filled(const CellSyntax& cell, chess::Code code) const;
    QString cleared(const CellSyntax& cell) const;

    const Call& m_call;
    /// For fields within a line, and for those at its end, where editors strip blanks.
    std::array<FieldStyle, 2> m_fieldStyles;
};

} // namespace boardmark::wiki
