// Finds Markdown's fenced blocks of code, in which some markups stand.
#pragma once

#include "model/text/text.h"

namespace boardmark::prose {

/// A fence with the lines in it.
struct Fence {
    struct Line {
        /// Without its quoting and indentation.
        TextRange text;
        /// From the end of the line before.
        TextRange whole;
    };

    /// Where its marks begin.
    int start = 0;
    /// Of the closing marks. 0 if there are none before the next fence.
    int end = 0;
    /// In lower case.
    QString name;
    std::vector<Line> lines;

    Fence(QStringView text, int start);
};

/// The closed fences whose names start with `name`, which is in lower case.
std::vector<Fence> findFences(QStringView text, QStringView name);

} // namespace boardmark::prose
