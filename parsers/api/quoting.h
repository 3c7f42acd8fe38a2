// Lets a format that knows nothing of "> " quoting parse and edit a diagram that is quoted line by line.
#pragma once

#include "model/text/text.h"

namespace boardmark {
struct Parsed;
}

namespace boardmark::prose {

/// A diagram's text without the quote prefixes of its second and later lines, and the mapping back to the source.
class Unquoted {
public:
    /// `source` must outlive this.
    explicit Unquoted(QStringView source);

    bool wasQuoted() const { return !m_cuts.empty(); }
    QStringView text() const { return wasQuoted() ? QStringView(m_text) : m_source; }

    TextRange inSource(TextRange range) const;
    Parsed inSource(Parsed parsed) const;
    /// Adds the quote prefix to new lines.
    Replacements inSource(Replacements replacements) const;

private:
    /// The start of a line in the unquoted text, and the number of characters removed up to there.
    struct Cut {
        int at;
        int total;
    };

    QStringView m_source;
    QString m_text;
    QString m_prefix;
    std::vector<Cut> m_cuts;
};

} // namespace boardmark::prose
