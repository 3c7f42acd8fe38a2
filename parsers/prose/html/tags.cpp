#include "parsers/prose/html/tags.h"

#include <algorithm>

namespace boardmark::prose {
namespace {

bool endsWord(QChar character) {
    return character.isSpace() || character == u'>' || character == u'<';
}

} // namespace

std::optional<Attribute> nextAttribute(QStringView text, int& at) {
    int end = at;
    const auto skip = [&](auto matches) {
        while (end < text.size() && matches(text[end]))
            ++end;
        return end;
    };
    const auto isSpace = [](QChar c) { return c.isSpace(); };
    at = skip([](QChar c) { return c.isSpace() || c == u'/'; });
    if (at == text.size() || endsWord(text[at]))
        return std::nullopt;
    const TextRange name{at, skip([](QChar c) { return !endsWord(c) && c != u'='; })};
    if (!hasAt(text, skip(isSpace), u"=")) {
        at = name.end;
        return Attribute{name, {at, at}, {at, at}};
    }
    ++end;
    const int begin = skip(isSpace);
    const QChar quote = begin < text.size() ? text[begin] : QChar();
    if (quote != u'"' && quote != u'\'') {
        at = skip([](QChar c) { return !endsWord(c); });
        const TextRange value{begin, at > begin && hasAt(text, at - 1, u"/>") ? at - 1 : at};
        return Attribute{name, value, value};
    }
    ++end;
    // An unclosed quote must not swallow the tags that follow.
    skip([&](QChar c) { return c != quote && !opensTag(text, end); });
    at = end < text.size() && text[end] == quote ? end + 1 : end;
    return Attribute{name, {begin + 1, end}, {begin, at}};
}

std::optional<Attribute> attributeOf(QStringView tag, QStringView name) {
    int at = 1;
    while (const std::optional<Attribute> attribute = nextAttribute(tag, at)) {
        if (attribute->isNamed(tag, name))
            return attribute;
    }
    return std::nullopt;
}

bool isTagAt(QStringView text, int at, QStringView opener) {
    const qsizetype end = at + opener.size();
    return end < text.size() && hasAt(text, at, opener) && (endsWord(text[end]) || text[end] == u'/');
}

bool opensTag(QStringView text, int at) {
    return text[at] == u'<' && at + 1 < text.size() && (text[at + 1].isLetter() || text[at + 1] == u'/');
}

QString tagNameAt(QStringView text, int at) {
    constexpr qsizetype longestName = 20;
    const QStringView rest = text.mid(at + (hasAt(text, at + 1, u"/") ? 2 : 1), longestName);
    const auto* end = std::find_if(rest.begin(), rest.end(), [](QChar c) { return !c.isLetterOrNumber(); });
    return QString(rest.begin(), end - rest.begin()).toLower();
}

std::optional<int> endAfterAttributes(QStringView text, int at) {
    while (nextAttribute(text, at)) {
    }
    return hasAt(text, at, u">") ? std::optional(at + 1) : std::nullopt;
}

std::optional<int> TagReader::endOf(int at) {
    if (!hasAt(m_text, at, u"<!--"))
        return endAfterAttributes(m_text, at + 1);
    for (int end = m_angles.from(at + 4); end < m_text.size(); end = m_angles.from(end + 1)) {
        if (hasAt(m_text, end - 2, u"--"))
            return end + 1;
    }
    return std::nullopt;
}

} // namespace boardmark::prose
