// Reads LaTeX commands with their arguments, for the markups that are made of them.
#pragma once

#include "model/text/text.h"

#include <functional>

namespace boardmark::latex {

struct Call {
    QStringView name;
    TextRange range;
    bool isStarred = false;
    /// These are without their brackets or braces.
    std::optional<TextRange> option;
    std::vector<TextRange> arguments;
    /// An argument is missing or is not closed.
    bool isCutOff = false;
};

struct Signature {
    int argumentCount = 0;
    bool takesOption = false;
    bool takesStar = false;
};

/// The command whose backslash is at `at`. An argument may be one character without braces.
Call callAt(QStringView text, int at, Signature signature);

/// The positions of the commands whose names match, outside comments and verbatim text.
std::vector<int> commandsIn(QStringView text, const std::function<bool(QStringView name)>& matches);
/// Those for which there is a signature. The arguments of one end before the next, so this takes linear time.
std::vector<Call> callsIn(QStringView text,
                          const std::function<std::optional<Signature>(QStringView name)>& signatureOf);

/// Each from its "%" to the end of its line.
std::vector<TextRange> commentsIn(QStringView source);
/// The edit that deletes a command, and its line if that has nothing else.
Replacement removalOf(QStringView source, TextRange command);
/// What the author puts between the command at `at` and the one before: a line end with its indent, a blank or nothing.
QString gapBeforeCommand(QStringView source, int at);

/// The message that explains why a board that depends on `source` is read-only.
QString unknownPositionMessage(QStringView source);
QString leftOutMessage(QStringView source);

} // namespace boardmark::latex
