#pragma once

#include "parsers/format.h"

#include <QStringList>

namespace boardmark {

/// The text changes for an edit, or the reason it is refused.
struct Patch {
    Replacements replacements; ///< in the whole text
    QString refusal;

    bool refused() const { return !refusal.isEmpty(); }
};

/// The one path from a changed diagram to changed text. It refuses what the format cannot hold and what would not read
/// back as intended.
Patch patchDiagram(QStringView text, const Span& span, const Diagram& wanted);

/// The first loss that rules out an edit, or an empty string.
QString refusalOf(const Fitted& fitted);

/// A diagram in another format: one diagram, or a run of them where it has too many moves for one.
struct Conversion {
    std::vector<Diagram> diagrams;
    /// Each names its place.
    QStringList losses;
};

Conversion convertDiagram(const Diagram& diagram, const Format& target);

/// The diagrams, with an empty line between them.
QString writeAll(const std::vector<Diagram>& diagrams, const Format& format);

} // namespace boardmark
