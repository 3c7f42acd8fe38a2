#include "parsers/prose/markdown/fences.h"

#include "model/post/lines.h"
#include "model/text/searching.h"

namespace boardmark::prose {

Fence::Fence(QStringView text, int start) : start(start) {
    const auto marksAt = [&](int at) {
        const auto* other = std::find_if(text.begin() + at, text.end(), [&](QChar c) { return c != text[start]; });
        return static_cast<int>(other - text.begin()) - at;
    };
    const int marks = marksAt(start);
    int at = lineEnd(text, start);
    name = TextRange{start + marks, at}.in(text).trimmed().toString().toLower();
    while (at < text.size()) {
        const int begin = prefixFrom(text, pastLineEnd(text, at)).end;
        const int previous = std::exchange(at, lineEnd(text, begin));
        if (const int closing = marksAt(begin);
            closing >= 3 || hasAt(text, begin, u"```") || hasAt(text, begin, u"~~~")) {
            end = closing >= marks && endsLine(text, begin + closing) ? begin + closing : 0;
            return;
        }
        lines.push_back({trimmed(text, {begin, at}), {previous, at}});
    }
}

std::vector<Fence> findFences(QStringView text, QStringView name) {
    std::vector<Fence> fences;
    NextOccurrence ticks(text, u'`');
    NextOccurrence tildes(text, u'~');
    for (int at = 0; (at = std::min(ticks.from(at), tildes.from(at))) < text.size();) {
        const int start = at;
        while (at < text.size() && text[at] == text[start])
            ++at;
        const auto word = std::find_if_not(text.begin() + at, text.end(), isBlank) - text.begin();
        if (at - start < 3 || !hasAt(text, word, name) || !prefixBefore(text, start))
            continue;
        if (Fence fence(text, start); fence.end > 0) {
            at = fence.end;
            fences.push_back(std::move(fence));
        }
    }
    return fences;
}

} // namespace boardmark::prose
