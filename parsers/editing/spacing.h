// Works out the blanks, line ends and quoting that set new text apart from its neighbours, or close up after old.
#pragma once

#include "parsers/editing/splicer.h"

namespace boardmark {

/// Where text goes, and how it is set off.
struct Spot {
    /// What it replaces, if anything.
    TextRange range;
    /// The indentation and quoting of its lines.
    QString prefix;
    /// At least this many line ends part it from other text. Two make an empty line.
    int lineBreaks = 0;
};

/// Whether markup starts or ends with a fence, a table or quoted lines, which mean nothing in the middle of a line.
bool needsOwnLines(QStringView markup);

/// New markup with the blank that sets it off, if it stays on the line of other text. Templates that abut go on doing
/// so.
QString besideWords(QStringView text, const Spot& spot, const QString& markup);

/// Puts one of `forms` at a spot, with more line ends around it if it would otherwise join its neighbours.
Splice spliceAt(QStringView text, const Spot& spot, const QStringList& forms, std::vector<Reading> diagrams);

/// The forms that markup can take at a place whose lines have `prefix`, the best first.
QStringList formsOf(const QString& markup, const Format& format, const QString& prefix, const QString& newLine);

/// Puts the markup of some diagrams in the place of `range`, which is a part of a diagram's wrapper.
Splice substitution(QStringView text, const Setting& setting, TextRange range, const QString& markup,
                    std::vector<Reading> diagrams);

/// Takes out a range with the lines it has to itself and the empty line that set it off, or else with one blank.
Splice removalOf(const Outline& outline, TextRange range);

} // namespace boardmark
