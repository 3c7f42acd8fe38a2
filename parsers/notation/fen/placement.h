// Reads and writes the placement of the pieces in a FEN.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/result.h"
#include "model/text/text.h"

#include <QSize>

namespace boardmark::fen {

/// What neighbouring digits mean: "55" is fifty-five empty squares, or ten as on the wiki.
enum class Digits { Number, Separate };

/// The first field of a FEN, with its source map.
struct Placement {
    Grid<chess::Code> squares;
    /// A piece's letter, or the number that counts an empty square.
    Grid<TextRange> cells;
    Digits digits = Digits::Number;
    std::vector<Problem> problems;
    Result<> editable;
};

/// The dimensions of a placement, used to tell it from a path or a date.
struct Shape {
    int ranks = 0;
    /// The commonest length of a rank, and how many ranks have it.
    int files = 0;
    int regularRanks = 0;
    Digits digits = Digits::Number;
};

/// The length of the slash at `at`, which a URL may write as "%2F", or 0.
int slashAt(QStringView text, int at);

Shape shapeOf(QStringView placement);

Placement readPlacement(QStringView source, TextRange range, QSize size, Digits digits);
QString writePlacement(const Grid<chess::Code>& squares, Digits digits, QStringView slash = u"/");
/// Adds the smallest edit that turns `old`, parsed from `source`, into `wanted`, which has the same size.
void patchPlacement(Replacements& replacements, QStringView source, const Placement& old,
                    const Grid<chess::Code>& wanted);

/// The piece that a letter stands for. Empty if the character can stand for none.
chess::Code codeOfLetter(QChar letter);
/// Whether the code has a FEN letter.
bool hasLetter(chess::Code code);

} // namespace boardmark::fen
