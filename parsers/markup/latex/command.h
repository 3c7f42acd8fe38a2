// Splits the text of a LaTeX diagram into its commands and keys.
#pragma once

#include "model/text/text.h"

#include <optional>

namespace boardmark::latex {

struct Key {
    QString name;
    TextRange whole;
    /// Without its braces. Empty, at the end, if there is none.
    TextRange value;

    bool isBraced() const { return value.end < whole.end; }
};

std::vector<Key> keysIn(QStringView text, TextRange list);
bool clearsBoard(QStringView key);

/// A `\chessboard`, `\showboard` or `\showinverseboard`, a `\fenboard`, or a `\fenboard` followed by one of the first
/// three. Or a `\newchessgame`, which takes the keys of `\chessboard`.
struct Command {
    /// Parses the diagram at the start of `text`.
    explicit Command(QStringView text);

    /// Whether a command of that name starts a diagram.
    static bool startsWith(QStringView name);

    /// The keys of `\chessboard`, preceded by a synthetic `setfen` if there is a `\fenboard`.
    std::vector<Key> keys;
    bool setsGame = false;
    /// Whether it is a `\newchessgame`.
    bool startsGame = false;
    /// The name of the command that draws, with its backslash. Empty, at the end, if there is none.
    TextRange drawCommand;
    bool takesKeys = false;
    bool isInverse = false;
    /// Between the brackets.
    std::optional<TextRange> options;
    int end = 0;
    /// The bracket or brace that is missing at the end.
    QString missing;

    /// Whether it draws a board.
    bool prints(QStringView text) const;
    /// The index of the first key that is written in the brackets.
    size_t firstOption() const { return setsGame ? 1 : 0; }

private:
    std::optional<TextRange> readGroup(QStringView text, QChar opener);
    void readDrawCommand(QStringView text, int at);
    void joinDrawCommand(QStringView text);
};

} // namespace boardmark::latex
