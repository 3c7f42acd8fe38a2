// Cuts a template call into its arguments.
#pragma once

#include "model/result.h"
#include "parsers/markup/wiki_chess/names.h"

namespace boardmark::wiki {

constexpr int alignmentSlot = 1;
constexpr int headerSlot = 2;
constexpr int firstCellSlot = 3;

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
class Call {
public:
    explicit Call(QStringView text);

    QStringView source;
    Name name;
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

    /// Where arguments are added: before the closing braces and the line end that precedes them.
    int appendAt() const;
    /// What stands before the bar of an added argument: a line end, unless the call is on one line.
    QString argumentBreak() const;

private:
    void split(int from);
    void add(int bar, int equals, int argumentEnd);
    void fail(TextRange range, const QString& message, std::optional<Fix> fix = {});

    std::vector<int> m_argumentAtSlot;
};

} // namespace boardmark::wiki
