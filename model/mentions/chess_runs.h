// Finds the chess moves in paragraphs, from the wording alone, and cuts them into runs.
#pragma once

#include "model/chess/piece_letters.h"
#include "model/mentions/mapped_paragraph.h"

namespace boardmark::chess {

/// Its ranges are offsets in the paragraph.
struct MoveWords {
    /// With the number, if it has one.
    TextRange words;
    TextRange move;

    bool isNumbered() const { return words.begin < move.begin; }
};

/// Moves with only white space and annotation symbols between them, whose numbers count on.
struct MoveRun {
    static constexpr int none = -1;

    int paragraph = 0;
    std::vector<MoveWords> moves;
    /// That of the position before its first move. `none` if no number tells.
    int ply = none;
    bool isBold = false;
    bool opensParagraph = false;
    /// It would be part of the previous run if its number counted on.
    bool isAdjacent = false;
    /// It directly follows a closing bracket, or leads on to a numbered move.
    bool mayResume = false;
    /// Its number has no dot, and so may be something else.
    bool lacksDot = false;
    /// The innermost brackets round it, as an index into `MoveRuns::outerBrackets`.
    int brackets = none;

    int size() const { return static_cast<int>(moves.size()); }
};

struct MoveRuns {
    std::vector<MoveRun> all;
    /// For each pair of brackets, the pair round it.
    std::vector<int> outerBrackets;
};

MoveRuns runsIn(std::span<const MappedParagraph> paragraphs, QStringView source);

/// The languages that have most of the piece letters in the runs, without those that read them all alike.
std::vector<const PieceLetters*> likeliestLetters(const MoveRuns& runs, std::span<const MappedParagraph> paragraphs);

} // namespace boardmark::chess
