#include "parsers/prose/html.h"

#include "model/styled_text.h"

#include <QStringList>

#include <algorithm>

namespace boardmark::tiles {
namespace {

bool endsWord(QChar character) {
    return character.isSpace() || character == u'>' || character == u'<';
}

bool opensTag(QStringView text, int at) {
    return text[at] == u'<' && at + 1 < text.size() && (text[at + 1].isLetter() || text[at + 1] == u'/');
}

bool isNamed(QStringView text, const Attribute& attribute, QStringView name) {
    return attribute.name.length() == name.size() && hasAt(text, attribute.name.begin, name);
}

/// The commonest case, src="GMD.gif", which is worth knowing at a glance.
bool isPlainSource(QStringView text, int at) {
    const auto isNameCharacter = [](QChar c) { return c >= u'0' && c != u'<' && c != u'?' && c != u'\\'; };
    return hasAt(text, at + 8, u".gif\"") && hasAt(text, at, u"src=\"") && text[at - 1].isSpace() &&
           std::all_of(text.begin() + at + 5, text.begin() + at + 8, isNameCharacter);
}

void readFileName(QStringView text, TextRange url, Image& image) {
    url = trimmed(text, url);
    image.name = {url.begin, url.begin};
    for (; image.name.end < url.end; ++image.name.end) {
        const QChar character = text[image.name.end];
        if (character == u'?' || character == u'#')
            break;
        if (character == u'/' || character == u'\\') {
            image.isInline = image.name.length() == 6 && hasAt(text, image.name.begin, u"inline");
            image.name.begin = image.name.end + 1;
        }
    }
    image.isGif = image.name.length() > 4 && hasAt(text, image.name.end - 4, u".gif");
    image.name.end -= image.isGif ? 4 : 0;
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
    // A quote left open must not take the tags that follow with it.
    skip([&](QChar c) { return c != quote && !opensTag(text, end); });
    at = end < text.size() && text[end] == quote ? end + 1 : end;
    return Attribute{name, {begin + 1, end}, {begin, at}};
}

std::optional<Attribute> attributeOf(QStringView tag, QStringView name) {
    int at = 1;
    while (const std::optional<Attribute> attribute = nextAttribute(tag, at)) {
        if (isNamed(tag, *attribute, name))
            return attribute;
    }
    return std::nullopt;
}

bool isTagAt(QStringView text, int at, QStringView opener) {
    const qsizetype end = at + opener.size();
    return end < text.size() && hasAt(text, at, opener) && (endsWord(text[end]) || text[end] == u'/');
}

std::optional<int> TagReader::endAfterAttributes(int at) const {
    while (nextAttribute(m_text, at)) {
    }
    return hasAt(m_text, at, u">") ? std::optional(at + 1) : std::nullopt;
}

std::optional<int> TagReader::endOf(int at) {
    if (!hasAt(m_text, at, u"<!--"))
        return endAfterAttributes(at + 1);
    for (int end = m_angles.from(at + 4); end < m_text.size(); end = m_angles.from(end + 1)) {
        if (hasAt(m_text, end - 2, u"--"))
            return end + 1;
    }
    return std::nullopt;
}

std::optional<Image> TagReader::imageAt(int at) {
    if (!isTagAt(m_text, at, u"<img"))
        return std::nullopt;
    Image image;
    int rest = at + 4;
    if (isPlainSource(m_text, rest + 1)) {
        image = {.name = {rest + 6, rest + 9}, .isGif = true};
        rest += 14;
    } else {
        std::optional<Attribute> source = nextAttribute(m_text, rest);
        while (source && !isNamed(m_text, *source, u"src"))
            source = nextAttribute(m_text, rest);
        if (!source)
            return std::nullopt;
        readFileName(m_text, source->value, image);
    }
    // Nearly every tile is followed by a tag, and then its other attributes need not be read.
    const int angle = m_angles.from(rest);
    const std::optional<int> end = hasAt(m_text, angle, u"><") ? angle + 1 : endAfterAttributes(rest);
    if (!end)
        return std::nullopt;
    image.tag = {at, *end};
    return image;
}

QString htmlOf(const QString& text) {
    return text.toHtmlEscaped().split(u'\n').join(u"<br>");
}

QString textOf(QStringView html) {
    QString text;
    TagReader tags(html);
    for (int at = 0; at < html.size(); ++at) {
        if (const std::optional<int> end = opensTag(html, at) ? tags.endOf(at) : std::nullopt) {
            if (isTagAt(html, at, u"<br"))
                text += u'\n';
            at = *end - 1;
        } else if (isLineEnd(html[at])) {
            while (at + 1 < html.size() && html[at + 1].isSpace())
                ++at;
            if (!text.isEmpty() && !text.back().isSpace())
                text += u' ';
        } else {
            text += html[at];
        }
    }
    return withEntitiesDecoded(text);
}

} // namespace boardmark::tiles
