#include "parsers/editing/reach.h"

#include <algorithm>

namespace boardmark {

bool mayReachFar(QStringView text, const Replacement& replacement) {
    const auto hasAny = [&](QStringView marks, int reach) {
        const TextRange around{std::max(replacement.range.begin - reach, 0),
                               std::min(replacement.range.end + reach, static_cast<int>(text.size()))};
        return std::any_of(marks.begin(), marks.end(), [&](QChar mark) {
            return replacement.text.contains(mark) || around.in(text).contains(mark);
        });
    };
    // A letter can complete the name of a tag; a bracket needs only its neighbour.
    constexpr int longestTagName = 9;
    return hasAny(u"<>", longestTagName) || hasAny(u"{}[]", 1);
}

} // namespace boardmark
