#include "parsers/article/tag_reader.h"

#include "model/text/tr.h"
#include "parsers/prose/entities.h"
#include "parsers/prose/html.h"

#include <QScopedValueRollback>
#include <QUrl>

#include <algorithm>

namespace boardmark::article {
namespace {

constexpr int lookAhead = 20000;
constexpr int mostFailures = 20;

bool applyStyle(TextStyle& style, const Tag& tag) {
    if (isAmong(tag.name, u"b strong"))
        style.bold = !tag.closes;
    else if (isAmong(tag.name, u"i em cite var"))
        style.italic = !tag.closes;
    else if (isAmong(tag.name, u"u ins"))
        style.underlined = !tag.closes;
    else if (isAmong(tag.name, u"s strike del"))
        style.struck = !tag.closes;
    else if (isAmong(tag.name, u"code tt kbd samp"))
        style.code = !tag.closes;
    else if (isAmong(tag.name, u"a url email"))
        style.link = tag.closes || (tag.name == u"a" && tag.argument.isEmpty())
                         ? std::nullopt
                         : std::optional(safeAddress(tag.argument));
    else
        return isAmong(
            tag.name,
            u"span font color size small big sup sub abbr mark q wbr nowiki noinclude onlyinclude tbody thead");
    return true;
}

bool applyFrame(Builder& builder, const Tag& tag) {
    using Kind = Frame::Kind;
    Kind kind = Kind::Quote;
    if (isAmong(tag.name, u"hide spoiler details"))
        kind = Kind::Hidden;
    else if (isAmong(tag.name, u"ul ol list"))
        kind = !tag.closes && (tag.name == u"ol" || (tag.name == u"list" && !tag.argument.isEmpty())) ? Kind::Numbers
                                                                                                      : Kind::Bullets;
    else if (isAmong(tag.name, u"dd indent"))
        kind = Kind::Indent;
    else if (!isAmong(tag.name, u"quote blockquote"))
        return false;
    if (tag.closes)
        builder.close(kind);
    else
        builder.open(kind, tag.position, kind == Kind::Quote || kind == Kind::Hidden ? tag.argument : QString());
    return true;
}

} // namespace

QString safeAddress(const QString& address) {
    const QUrl url(address.trimmed());
    return url.isValid() && isAmong(url.scheme(), u"http https ftp mailto") ? url.toString(QUrl::FullyEncoded)
                                                                            : QString();
}

bool applyTag(Builder& builder, const Tag& tag) {
    const QString& name = tag.name;
    if (isAmong(name, u"h1 h2 h3 h4 h5 h6 heading"))
        builder.startBlock(tag.closes ? Block::Kind::Paragraph : Block::Kind::Heading,
                           name.size() == 2 ? name[1].digitValue() : 2);
    else if (isAmong(name, u"p div center centre left right align table tr caption section article figure figcaption "
                           u"dl dt header footer nav main"))
        builder.endBlock();
    else if (name == u"summary")
        tag.closes ? builder.endBlock() : builder.startSpoilerTitle();
    else if (isAmong(name, u"li *"))
        tag.closes ? builder.endBlock() : builder.openItem(tag.position);
    else if (isAmong(name, u"td th"))
        builder.separateCells(tag.position);
    else if (name == u"br")
        builder.breakLine(tag.position);
    else if (name == u"hr")
        tag.closes ? builder.endBlock() : builder.addRule(tag.position);
    else if (name == u"img")
        builder.addPlaceholder(tag.argument.isEmpty() ? Tr::tr("picture") : tag.argument, tag.position);
    else
        return applyStyle(builder.style, tag) || applyFrame(builder, tag);
    return true;
}

int HtmlReader::readSection(int start) {
    for (m_at = start; m_at < m_end; step()) {
        const bool resting = m_builder.isBetweenBlocks() && m_builder.frames().empty() &&
                             m_builder.style == TextStyle() && canStartSection();
        const bool boundary = m_at > start && (isLineEnd(m_text[m_at - 1]) || m_text[m_at - 1] == u'>');
        if (m_at - start > (resting && boundary ? usualSectionLength : longestSection))
            break;
    }
    return m_at;
}

void HtmlReader::readRange(TextRange range) {
    constexpr int deepest = 16;
    const QScopedValueRollback end(m_end, range.end);
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    for (m_at = range.begin; m_at < m_end && m_depth < deepest;)
        step();
}

void HtmlReader::step() {
    if (m_depth == 0 && (m_at == 0 || isLineEnd(m_text[m_at - 1])))
        startLine();
    m_builder.queueDiagramsBefore(m_at);
    if (m_at >= m_end)
        return;
    if (m_at == m_builder.nextDiagram().begin) {
        m_at = m_builder.takeDiagram();
    } else if (!readMarkup()) {
        // No markup starts within a word.
        const int begin = m_at++;
        const int limit = std::min({m_end, m_builder.nextDiagram().begin, begin + usualSectionLength});
        while (m_at < limit && m_text[begin].isLetterOrNumber() && m_text[m_at].isLetterOrNumber())
            ++m_at;
        m_builder.add(TextRange{begin, m_at}.in(m_text), begin);
    }
}

bool HtmlReader::readMarkup() {
    return readHtmlTag(true) || readEntity();
}

QStringView HtmlReader::ahead() const {
    return m_text.first(m_end).mid(m_at, m_failures < mostFailures ? lookAhead : 0);
}

bool HtmlReader::notFound() {
    ++m_failures;
    m_builder.dependOnTextUpTo(m_at + lookAhead);
    return false;
}

std::optional<int> HtmlReader::find(QStringView closer) {
    if (const qsizetype found = ahead().indexOf(closer, 0, Qt::CaseInsensitive); found >= 0)
        return m_at + static_cast<int>(found);
    notFound();
    return std::nullopt;
}

bool HtmlReader::readHtmlTag(bool hidesUnknown) {
    if (m_text[m_at] != u'<')
        return false;
    if (hasAt(m_text, m_at, u"<!") || hasAt(m_text, m_at, u"<?")) {
        const QStringView closer = hasAt(m_text, m_at, u"<!--") ? u"-->" : u">";
        const std::optional<int> end = find(closer);
        m_at = end ? *end + static_cast<int>(closer.size()) : m_at;
        return end.has_value();
    }
    const QStringView rest = m_text.first(m_end).mid(m_at, usualSectionLength);
    const std::optional<int> length = prose::opensTag(rest, 0) ? prose::endAfterAttributes(rest, 1) : std::nullopt;
    if (!length)
        return false;
    const QStringView written = rest.first(*length);
    Tag tag{prose::tagNameAt(written, 0), written[1] == u'/', {}, m_at};
    if (const auto attribute = prose::attributeOf(written, tag.name == u"img" ? u"alt" : u"href"))
        tag.argument = prose::withEntitiesDecoded(attribute->value.in(written));

    const bool unseen = isAmong(tag.name, u"script style title textarea template svg");
    const bool verbatim = isAmong(tag.name, u"pre syntaxhighlight source");
    const bool placeholder = isAmong(tag.name, u"ref references gallery math iframe video object");
    if (!unseen && !verbatim && !placeholder && !applyTag(m_builder, tag) && !hidesUnknown)
        return false;
    m_at += *length;
    if (placeholder && !tag.closes)
        m_builder.addPlaceholder(tag.name, tag.position);
    if (tag.closes || written.endsWith(u"/>") || !(unseen || verbatim || placeholder))
        return true;
    const std::optional<int> end = find(QString("</" + tag.name));
    if (end && verbatim) {
        m_builder.startBlock(Block::Kind::Code);
        readRange({m_at, *end});
        m_builder.endBlock();
    }
    m_at = end.value_or(m_at);
    return true;
}

bool HtmlReader::readEntity() {
    const auto entity = m_text[m_at] == u'&' ? prose::entityAt(m_text.first(m_end).sliced(m_at)) : std::nullopt;
    if (entity)
        m_builder.add(entity->text, std::exchange(m_at, m_at + entity->length));
    return entity.has_value();
}

bool HtmlReader::readAddress() {
    if (m_builder.style.link || !(hasAt(m_text, m_at, u"https://") || hasAt(m_text, m_at, u"http://")))
        return false;
    int end = m_at;
    while (end < std::min({m_end, m_builder.nextDiagram().begin, m_at + usualSectionLength}) &&
           !m_text[end].isSpace() && !QStringView(u"[]<>\"{}|").contains(m_text[end]))
        ++end;
    while (end > m_at + 1 && QStringView(u".,;:!?)").contains(m_text[end - 1]))
        --end;
    const QStringView address = TextRange{m_at, end}.in(m_text);
    const QScopedValueRollback link(m_builder.style.link, std::optional(safeAddress(address.toString())));
    m_builder.add(address, std::exchange(m_at, end));
    return true;
}

} // namespace boardmark::article
