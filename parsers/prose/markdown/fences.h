// Finds Markdown's fenced code blocks, which some markups use.
#pragma once

#include "model/text/text.h"

namespace boardmark::prose {

/// A fenced code block.
struct Fence {
    struct Line {
        /// Without its quoting and indentation.
        TextRange text;
        /// Including the preceding line end.
        TextRange whole;
    };

    /// The position of the opening backticks or tildes.
    int start = 0;
    /// The end of the closing ones. 0 if the block is not closed before the next fence.
    int end = 0;
    /// The info string, in lower case.
    QString name;
    std::vector<Line> lines;

    Fence(QStringView text, int start);
};

/// The closed fences whose names start with `name`, which is in lower case.
std::vector<Fence> findFences(QStringView text, QStringView name);

} // namespace boardmark::prose
