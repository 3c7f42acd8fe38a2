#include "model/post/lines.h"

#include <algorithm>

namespace boardmark {
namespace {

template <typename Visit>
void forEachLine(QStringView text, Visit visit) {
    for (int start = 0;;) {
        const int end = lineEnd(text, start);
        visit(TextRange{start, end}.in(text), start == 0);
        if (end == text.size())
            return;
        start = pastLineEnd(text, end);
    }
}

} // namespace

int lineStart(QStringView text, int at) {
    while (at > 0 && !isLineEnd(text[at - 1]))
        --at;
    return at;
}

int lineEnd(QStringView text, int at) {
    return static_cast<int>(std::find_if(text.begin() + at, text.end(), isLineEnd) - text.begin());
}

int pastLineEnd(QStringView text, int end) {
    return std::min(end + (text.sliced(end).startsWith(u"\r\n") ? 2 : 1), static_cast<int>(text.size()));
}

int beforeLineEnd(QStringView text, int start) {
    return std::max(start - (text.first(start).endsWith(u"\r\n") ? 2 : 1), 0);
}

TextRange prefixFrom(QStringView text, int start) {
    return {start, static_cast<int>(std::find_if_not(text.begin() + start, text.end(), isPrefix) - text.begin())};
}

std::optional<TextRange> prefixBefore(QStringView text, int at) {
    int start = at;
    while (start > 0 && isPrefix(text[start - 1]))
        --start;
    return start == 0 || isLineEnd(text[start - 1]) ? std::optional(TextRange{start, at}) : std::nullopt;
}

bool endsLine(QStringView text, int at) {
    const auto* next = std::find_if_not(text.begin() + at, text.end(), isBlank);
    return next == text.end() || isLineEnd(*next);
}

Gap gapBefore(QStringView text, int at) {
    Gap gap{at};
    while (const std::optional<TextRange> prefix = prefixBefore(text, gap.reach)) {
        if (prefix->begin == 0)
            return {0, gap.lineBreaks};
        gap = {beforeLineEnd(text, prefix->begin), gap.lineBreaks + 1};
    }
    while (isBlank(text[gap.reach - 1]))
        --gap.reach;
    return gap;
}

Gap gapAfter(QStringView text, int at) {
    Gap gap{static_cast<int>(std::find_if_not(text.begin() + at, text.end(), isBlank) - text.begin())};
    while (gap.reach < text.size() && isLineEnd(text[gap.reach]))
        gap = {prefixFrom(text, pastLineEnd(text, gap.reach)).end, gap.lineBreaks + 1};
    return gap;
}

QString lineEndNear(QStringView text, int at) {
    constexpr int reach = 2000;
    const int from = std::max(at - reach, 0);
    const int start = from + lineStart(text.sliced(from), at - from);
    return lineEndOf(text.mid(beforeLineEnd(text, start), 2 * reach));
}

QString prefixed(QStringView text, const QString& prefix, const QString& newLine) {
    QString result;
    forEachLine(text, [&](QStringView line, bool first) {
        if (!first)
            result += newLine + (line.isEmpty() ? barePrefix(prefix) : prefix);
        result += line;
    });
    return result;
}

QString unprefixed(QStringView text, const QString& prefix) {
    const QString bare = barePrefix(prefix);
    QString result;
    forEachLine(text, [&](QStringView line, bool first) {
        const QString& known = line.startsWith(prefix) ? prefix : bare;
        if (!first)
            result += u'\n';
        result += !first && line.startsWith(known) ? line.sliced(known.size()) : line;
    });
    return result;
}

QString barePrefix(const QString& prefix) {
    return prefix.left(prefix.lastIndexOf(u'>') + 1);
}

} // namespace boardmark
