#include "parsers/prose/latex/commands.h"

#include "model/post/lines.h"
#include "model/text/searching.h"

#include <algorithm>

namespace boardmark::prose {
namespace {

bool endsParagraph(QStringView text, int at) {
    if (!isLineEnd(text[at]))
        return false;
    const int next = prefixFrom(text, pastLineEnd(text, at)).end;
    return next < text.size() && isLineEnd(text[next]);
}

} // namespace

QStringView latexCommandAt(QStringView text, int at) {
    return {text.begin() + at + 1, std::find_if_not(text.begin() + at + 1, text.end(), isAsciiLetter)};
}

int pastLatexSpace(QStringView text, int at) {
    while (at < text.size() && (text[at] == u'%' || text[at].isSpace()) && !endsParagraph(text, at))
        at = text[at] == u'%' ? lineEnd(text, at) : at + 1;
    return at;
}

std::optional<TextRange> latexGroupAt(QStringView text, int at) {
    if (at >= text.size() || (text[at] != u'{' && text[at] != u'['))
        return std::nullopt;
    const QChar closer = text[at] == u'{' ? u'}' : u']';
    int depth = 0;
    for (int end = at + 1; end < text.size() && depth >= 0 && !endsParagraph(text, end); ++end) {
        if (text[end] == closer && depth == 0)
            return TextRange{at + 1, end};
        if (text[end] == u'\\')
            ++end;
        else if (text[end] == u'%')
            end = lineEnd(text, end) - 1;
        else
            depth += (text[end] == u'{') - (text[end] == u'}');
    }
    return std::nullopt;
}

std::optional<TextRange> environmentAt(QStringView text, int at) {
    constexpr int longestName = 40;
    const QStringView command = latexCommandAt(text, at);
    const int open = at + 1 + static_cast<int>(command.size());
    if ((command != u"begin" && command != u"end") || !hasAt(text, open, u"{"))
        return std::nullopt;
    const auto length = static_cast<int>(text.mid(open, longestName).indexOf(u'}'));
    return length > 1 ? std::optional(TextRange{open + 1, open + length}) : std::nullopt;
}

std::optional<int> endOfCommentOrVerbatim(QStringView text, int at) {
    const int size = static_cast<int>(text.size());
    if (text[at] != u'\\')
        return text[at] == u'%' ? std::optional(lineEnd(text, at)) : std::nullopt;
    const QStringView command = latexCommandAt(text, at);
    if (command == u"verb" || command == u"lstinline") {
        int end = at + 1 + static_cast<int>(command.size());
        end += hasAt(text, end, u"*") ? 1 : 0;
        if (end >= size)
            return size;
        const QChar closer = text[end] == u'{' ? u'}' : text[end];
        for (++end; end < size && text[end] != closer && !isLineEnd(text[end]);)
            ++end;
        return end < size && text[end] == closer ? end + 1 : end;
    }
    const std::optional<TextRange> name = command == u"begin" ? environmentAt(text, at) : std::nullopt;
    if (!name || !isAmong(name->in(text), u"verbatim verbatim* lstlisting minted comment"))
        return std::nullopt;
    const QString closer = "\\end{" + name->in(text).toString() + u'}';
    const qsizetype found = text.indexOf(closer, name->end);
    return found < 0 ? size : static_cast<int>(found + closer.size());
}

std::vector<TextRange> latexItemsIn(QStringView text, TextRange list) {
    std::vector<TextRange> items;
    bool isOpen = false;
    int depth = 0;
    for (int at = list.begin; at < list.end; ++at) {
        const QChar character = text[at];
        if (character == u'%') {
            at = lineEnd(text, at) - 1;
        } else if (character == u',' && depth == 0) {
            isOpen = false;
        } else if (!character.isSpace()) {
            if (!std::exchange(isOpen, true))
                items.push_back({at, at});
            depth += (character == u'{') - (character == u'}');
            at += character == u'\\' && at + 1 < list.end ? 1 : 0;
            items.back().end = at + 1;
        }
    }
    return items;
}

} // namespace boardmark::prose
