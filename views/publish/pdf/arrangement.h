// Arranges a post for print: small diagrams side by side or beside their text, and paragraphs with indents.
#pragma once

#include "model/post/article.h"

#include <functional>

namespace boardmark {

struct ColumnRoom {
    /// In ems.
    qreal width = 0;
    /// The width of a diagram in ems.
    std::function<qreal(const article::Block&)> widthOf;
    bool indentsParagraphs = false;
};

/// The blocks keep their order. Each diagram must be in a figure.
article::Article arrangedForPrint(article::Article blocks, const ColumnRoom& room);

} // namespace boardmark
