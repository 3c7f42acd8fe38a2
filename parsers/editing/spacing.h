// Computes the blanks, line breaks and quote prefixes to add around inserted text or to remove with deleted text.
#pragma once

#include "parsers/editing/splicer.h"

namespace boardmark {

/// Where new text goes, and how it is separated from its neighbours.
struct InsertionPoint {
    /// The text to replace. Empty for a pure insertion.
    TextRange range;
    /// The indentation and quoting of its lines.
    QString prefix;
    /// The minimum number of line breaks between it and other text. Two make an empty line.
    int lineBreaks = 0;
    /// The closing tag of a spoiler is on a later line, and needs no empty line before it.
    bool endsSpoiler = false;
};

/// Whether markup starts or ends with a fence, a table or quoted lines, which do not work in the middle of a line.
bool needsOwnLines(QStringView markup);

/// Prepends a space to markup that shares a line with other text, unless it directly follows a template.
QString withLeadingSpace(QStringView text, const InsertionPoint& point, const QString& markup);

/// A splice whose candidates are each of `forms`, with increasing numbers of line breaks around it.
Splice spliceAt(QStringView text, const InsertionPoint& point, const QStringList& forms,
                std::vector<ExpectedDiagram> diagrams);

/// The ways to write `markup` at a place whose lines have `prefix`, the best first.
QStringList formsOf(const QString& markup, const Format& format, const QString& prefix, const QString& newLine);

/// A splice that replaces `range`, a part of a diagram's wrapper, with the markup of some diagrams.
Splice substitution(QStringView text, const DiagramContext& context, TextRange range, const QString& markup,
                    std::vector<ExpectedDiagram> diagrams);

/// Removes a range, with its lines and one adjacent empty line if it has them to itself, or else with one blank.
Splice removalOf(const Outline& outline, TextRange range);

} // namespace boardmark
