// The spaces at which very long lines are broken for display, since Qt lays a whole line out again for each key.
#pragma once

#include "model/text/text.h"

#include <vector>

namespace boardmark {

/// A soft break is a space of the source that is shown as a line end, so all positions stay the same.
class SoftBreaks {
public:
    /// Breaks the long lines that a range touches, and returns the positions of the new breaks.
    std::vector<int> breakLongLines(QStringView source, TextRange range);
    /// Drops the breaks in the replaced range, and shifts the later ones.
    void adjustTo(const Replacement& replacement);
    void clear() { m_positions.clear(); }

    int countBefore(int position) const;
    bool isAt(int position) const { return countBefore(position + 1) > countBefore(position); }
    /// `text` with a line feed at each break. It starts at `begin` in the source.
    QString appliedTo(QString text, int begin) const;

private:
    std::vector<int> m_positions;
};

} // namespace boardmark
