// The blanks at which very long lines are broken for display, since Qt lays a whole line out again for each key.
#pragma once

#include "model/text.h"

#include <vector>

namespace boardmark {

/// A fold is a space of the source that is shown as a line end, so all positions stay the same.
class LineFolds {
public:
    /// Folds the long lines that a range touches, and returns the new folds.
    std::vector<int> fold(QStringView source, TextRange range);
    /// Those in the replaced range go.
    void follow(const Replacement& replacement);
    void clear() { m_places.clear(); }

    int countBefore(int position) const;
    bool isAt(int position) const { return countBefore(position + 1) > countBefore(position); }
    /// `text` starts at `begin` in the source.
    QString appliedTo(QString text, int begin) const;

private:
    std::vector<int> m_places;
};

} // namespace boardmark
