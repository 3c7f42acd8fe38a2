// The pieces and marks that a square can hold.
#pragma once

#include <QPoint>
#include <QString>

#include <optional>
#include <span>

namespace boardmark::chess {

struct PieceType {
    char letter;
    const char* drawing; ///< the base of its file names in the piece set
    bool upsideDown;
    const char* name; ///< untranslated
};

struct MarkType {
    const char* code;
    const char* name; ///< untranslated
    QPoint direction; ///< of an arrow, on the screen
    bool bothWays = false;
};

/// The six usual pieces come first.
std::span<const PieceType> pieceTypes();
std::span<const MarkType> markTypes();

/// The content of a square, as Wikipedia's two-character code: "kl", "xx". Unknown codes are preserved.
struct Code {
    char first = 0;
    char second = 0;

    static Code of(const char* text) { return {text[0], text[1]}; }
    static Code piece(char letter, bool white) { return {letter, white ? 'l' : 'd'}; }

    bool empty() const { return first == 0; }
    QString text() const;

    const MarkType* markType() const;
    const PieceType* pieceType() const;
    bool isKnown() const { return empty() || markType() || pieceType(); }
    bool isWhite() const { return second == 'l' || second == 'L'; }
    bool isBoxed() const { return second == 'L' || second == 'D'; }

    /// The same piece, cross or disc in the other colour.
    Code otherColor() const;
    Code boxed(bool box) const;
    /// "white king"
    QString description() const;

    bool operator==(const Code&) const = default;
};

/// The arrow mark for a step in one of the eight directions.
std::optional<Code> arrowCode(QPoint direction, bool bothWays);

} // namespace boardmark::chess
