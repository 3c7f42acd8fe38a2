// Splits a wiki template call into its arguments.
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
    /// Its 1-based position, or its name if that is a number. 0 for any other name.
    int slot = 0;

    TextRange extent() const { return {bar + 1, value.end}; }
    /// Whether it is like "|=" or "|-8=", which only hide the coordinate labels around the board from the template.
    bool isDummy() const { return name && (name->isEmpty() || name->startsWith(u'-')); }
};

class TemplateCall {
public:
    /// `nameRange` is where the error is reported if the call is not closed.
    TemplateCall(QStringView text, TextRange nameRange);

    QStringView source;
    std::vector<Argument> arguments;
    std::vector<TextRange> comments;
    int positionalCount = 0;
    /// Where the closing braces are, or should be.
    int end = 0;
    std::vector<Problem> problems;
    Result<> editable;

    /// The last argument for a slot or name, which overrides earlier ones. Null if there is none.
    const Argument* atSlot(int slot) const;
    const Argument* named(QStringView wanted) const;

    /// The comments that lie in a range.
    std::span<const TextRange> commentsIn(TextRange range) const;
    /// Without comments and outer blanks.
    QString textOf(TextRange range) const;
    /// Trims blanks and comments from a range. If nothing is left, an empty range where text would be inserted.
    TextRange visiblePart(TextRange range) const;

    /// The part of a value around `at` that has no line end or comment.
    TextRange fieldAround(TextRange value, int at) const;
    /// Where arguments are added: before the closing braces and the line end that precedes them.
    int appendAt() const;
    /// The text before the "|" of a new argument: a line end, unless the call is on one line.
    QString argumentBreak() const;

    /// Also removes the argument's line if nothing else is on it.
    Replacement removalOf(const Argument& argument) const;
    /// A placeholder for a positional argument that is needed only to reach a later slot.
    struct Filler {
        bool startsLine = false;
        QString text;
    };
    /// The text to insert at `appendAt` to give values to slots that the call lacks.
    QString addedSlots(const std::map<int, QString>& values, const std::function<Filler(int slot)>& fillerOf) const;

    void fail(TextRange range, const QString& message, std::optional<Fix> fix = {});

private:
    void add(int bar, int equals, int argumentEnd);

    std::vector<int> m_argumentAtSlot;
};

} // namespace boardmark::prose
