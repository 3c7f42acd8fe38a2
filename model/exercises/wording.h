// What the words round a problem say, by the lists in resources/words/problems. All languages are tried at once.
#pragma once

#include "model/text/text.h"

namespace boardmark::exercises {

/// What a line of play is said to be, from the worst.
enum class Verdict : quint8 { Wrong, LikelyWrong, Sideline, None, LikelyRight, Right, Chosen };

/// Opening words that only say what follows or went before: "Problem 3.", "Solution:", "This is not correct."
struct Label {
    enum class Kind : quint8 { None, Problem, Hint, Variation, Right, Wrong };

    Kind kind = Kind::None;
    /// Its words, without the punctuation after them.
    TextRange range;
    /// The number in "Problem 3" or "Solution 3", or 0.
    int number = 0;
    /// It has a word for "problem", as in "Solution to problem 3".
    bool namesProblem = false;

    bool isVerdict() const { return kind >= Kind::Variation; }
    Verdict verdict() const;
};

/// Its kind is `None` if the text does not start with one.
Label labelOf(QStringView text);
/// From a label, or else from the first sentence unless that is about the opponent.
Verdict verdictOf(QStringView text, std::optional<bool> isWhiteToPlay);
/// "The correct move is" praises a diagram that it leads in to, but not one that it comments on.
bool announcesRightMove(QStringView text);
/// That of a move such as "Rd7?" does not count.
bool endsInQuestionMark(QStringView text);
/// Such as "1.Rd8" or "1...Rd1".
bool hasNumberedMove(QStringView text);

/// Sentences, cut again at colons, dashes and brackets. Together they are the whole text.
std::vector<TextRange> phrasesOf(QStringView text);

/// What a question asks for and speaks of.
struct Task {
    /// From "Black to play" or "White has just played".
    std::optional<bool> isWhiteToPlay;
    /// From "How does White win?", which may mean either.
    std::optional<bool> isWhiteAsked;
    bool statesTurn = false;
    bool tellsLastMove = false;
    /// It ends in a question mark that is not a move's, or starts with an order.
    bool asks = false;
    bool offersChoice = false;
    int mateIn = 0;
    bool wantsDraw = false;
    bool speaksOfMarks = false;
    bool speaksOfArrows = false;

    bool exists() const { return statesTurn || asks || mateIn > 0; }
};

Task taskIn(QStringView text);

/// The French word for "check" is also that for "failure".
bool announcesCheck(QStringView text);
/// Whether the last word of a text is one like "not".
bool endsInNegation(QStringView text);

enum class Column : quint8 { Other, Name, Question, Moves, Rating, Themes, Turn };
/// What a spreadsheet's column holds, by its heading.
Column columnHeaded(QStringView heading);
/// "White", "b"
std::optional<bool> isWhiteNamed(QStringView word);

} // namespace boardmark::exercises
