#include "parsers/editing/distant_effects.h"

#include <algorithm>
#include <array>

namespace boardmark {

bool mayAffectDistantText(QStringView text, const Replacement& replacement) {
    const auto hasAny = [&](QStringView marks, int before, int after) {
        const TextRange around{std::max(replacement.range.begin - before, 0),
                               std::min(replacement.range.end + after, static_cast<int>(text.size()))};
        return std::any_of(marks.begin(), marks.end(), [&](QChar mark) {
            return replacement.text.contains(mark) || around.in(text).contains(mark);
        });
    };
    // A letter can complete a tag's name, while a bracket depends only on its neighbour.
    constexpr int longestTagName = 9;
    return hasAny(u"<", longestTagName, longestTagName) || hasAny(u">", 0, longestTagName) || hasAny(u"{[%", 1, 1) ||
           hasAny(u"\\", longestTagName, 0) || hasAny(u"}]", 0, 1);
}

bool changesTemplateSyntax(QStringView text, const Replacement& replacement) {
    const TextRange around{std::max(replacement.range.begin - 1, 0),
                           std::min(replacement.range.end + 1, static_cast<int>(text.size()))};
    const QStringView before = around.in(text);
    const QString after = applied(before, shifted({replacement}, -around.begin));
    return std::ranges::any_of(std::array{u"[[", u"]]", u"{{", u"}}", u"|", u"="},
                               [&](QStringView mark) { return before.count(mark) != after.count(mark); });
}

} // namespace boardmark
