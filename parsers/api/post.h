// A text together with the diagrams that were found in it.
#pragma once

#include "parsers/api/format.h"
#include "parsers/prose/dialect.h"

#include <span>

namespace boardmark {

/// A view: it must not outlive the text or the spans.
struct Post {
    QStringView text;
    std::span<const Span> spans;
    /// If it is null, `dialectOf` guesses.
    const Dialect* dialect = nullptr;

    int count() const { return static_cast<int>(spans.size()); }
    Parsed parse(int index) const { return spans[index].reader().parse(spans[index].range.in(text)); }
};

/// Indexes of diagrams in a post, in ascending order.
using Selection = std::vector<int>;

} // namespace boardmark
