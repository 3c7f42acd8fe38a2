// Lets a markup that knows nothing of "> " quoting read and change a diagram that is quoted line by line.
#pragma once

#include "model/text/text.h"

namespace boardmark {
struct Parsed;
}

namespace boardmark::prose {

/// A diagram's text without the quoting that starts every line after its first, and the way back.
class Unquoted {
public:
    /// `source` must outlive this.
    explicit Unquoted(QStringView source);

    bool wasQuoted() const { return !m_cuts.empty(); }
    QStringView text() const { return wasQuoted() ? QStringView(m_text) : m_source; }

    TextRange inSource(TextRange range) const;
    Parsed inSource(Parsed parsed) const;
    /// New lines get the quoting too.
    Replacements inSource(Replacements replacements) const;

private:
    /// Where a line starts in the text, and how much is cut out up to there.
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
