// Cuts a template call into its arguments.
#pragma once

#include "model/text/result.h"
#include "model/text/text.h"

#include <functional>
#include <map>
#include <span>

namespace boardmark::prose {

struct Argument {
    int bar = 0;
    /// With its blanks and comments.
    TextRange value;
    /// Nothing for a positional argument.
    std::optional<QString> name;
    /// Its position, or its name if that is a number. 0 for any other name.
    int slot = 0;

    TextRange extent() const { return {bar + 1, value.end}; }
    /// "|=" and "|-8=" only swallow the labels around the board.
    bool isDummy() const { return name && (name->isEmpty() || name->startsWith(u'-')); }
};

/// A template call, cut into its arguments.
class TemplateCall {
public:
    /// `nameRange` is blamed if the call is not closed.
    TemplateCall(QStringView text, TextRange nameRange);

    QStringView source;
    std::vector<Argument> arguments;
    std::vector<TextRange> comments;
    int positionalCount = 0;
    /// Where the closing braces are, or should be.
    int end = 0;
    std::vector<Problem> problems;
    Result<> editable;

    /// The argument that counts, which is the last. Null if there is none.
    const Argument* atSlot(int slot) const;
    const Argument* named(QStringView wanted) const;

    /// The comments that lie in a range.
    std::span<const TextRange> commentsIn(TextRange range) const;
    /// Without comments and outer blanks.
    QString textOf(TextRange range) const;
    /// From the first character that is neither blank nor comment to the last. If there is none, the place for one.
    TextRange visiblePart(TextRange range) const;

    /// The stretch of a value around `at` without a line end or comment.
    TextRange fieldAround(TextRange value, int at) const;
    /// Where arguments are added: before the closing braces and the line end that precedes them.
    int appendAt() const;
    /// What stands before the bar of an added argument: a line end, unless the call is on one line.
    QString argumentBreak() const;

    /// Takes the argument's line with it, if it has one to itself.
    Replacement removalOf(const Argument& argument) const;
    /// How a positional argument is written that only has to be there.
    struct Filler {
        bool startsLine = false;
        QString text;
    };
    /// The text, for `appendAt`, that gives values to slots which the call lacks.
    QString addedSlots(const std::map<int, QString>& values, const std::function<Filler(int slot)>& fillerOf) const;

    void fail(TextRange range, const QString& message, std::optional<Fix> fix = {});

private:
    void add(int bar, int equals, int argumentEnd);

    std::vector<int> m_argumentAtSlot;
};

} // namespace boardmark::prose
