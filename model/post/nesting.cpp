#include "model/post/nesting.h"

#include <algorithm>

namespace boardmark {

int Nesting::innermost(TextRange range) const {
    const auto holds = [&](const Enclosure& enclosure) {
        if (!range.empty())
            return enclosure.range.contains(range);
        return enclosure.content.contains(range) ||
               (enclosure.range.begin < range.begin && range.end < enclosure.range.end);
    };
    const auto later = std::partition_point(enclosures.begin(), enclosures.end(), [&](const Enclosure& enclosure) {
        return enclosure.range.begin <= range.begin;
    });
    int index = static_cast<int>(later - enclosures.begin()) - 1;
    while (index != root && !holds(enclosures[index]))
        index = enclosures[index].parent;
    return index;
}

std::vector<int> Nesting::withAncestors(int index) const {
    std::vector<int> chain;
    for (; index != root; index = enclosures[index].parent)
        chain.push_back(index);
    return chain;
}

bool Nesting::isWithin(int index, Enclosure::Kind kind) const {
    return std::ranges::any_of(withAncestors(index), [&](int outer) { return enclosures[outer].kind == kind; });
}

std::vector<TextRange>::const_iterator Nesting::firstHeadingFrom(int position) const {
    return std::partition_point(headings.begin(), headings.end(),
                                [&](TextRange heading) { return heading.begin < position; });
}

} // namespace boardmark
