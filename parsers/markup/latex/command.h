// Cuts the text of a LaTeX diagram into its commands and keys.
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

/// A `\chessboard`, `\showboard` or `\showinverseboard`, a `\fenboard`, or a `\fenboard` and one of those that shows
/// it.
struct Command {
    /// Reads as much of a text as is one diagram.
    explicit Command(QStringView text);

    /// Whether a command of that name starts one.
    static bool startsWith(QStringView name);

    /// Those of `\chessboard`, after one `setfen` that stands for any `\fenboard`.
    std::vector<Key> keys;
    bool setsGame = false;
    /// The name of the command that draws, with its backslash. Empty, at the end, if there is none.
    TextRange drawer;
    bool takesKeys = false;
    bool isInverse = false;
    /// Between the brackets.
    std::optional<TextRange> options;
    int end = 0;
    /// The bracket or brace that is missing at the end.
    QString missing;

    /// The first of those in brackets.
    size_t firstOption() const { return setsGame ? 1 : 0; }

private:
    std::optional<TextRange> readGroup(QStringView text, QChar opener);
    void readDrawer(QStringView text, int at);
    void joinDrawer(QStringView text);
};

} // namespace boardmark::latex
