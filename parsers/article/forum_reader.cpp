#include "parsers/article/forum_reader.h"

#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/prose/html.h"

namespace boardmark::article {
namespace {

/// Extracts the value from what follows a tag's name: `="Kim" post_id=7`, `=Kim Lee` or ` author=Kim`.
QString argumentIn(QStringView rest) {
    const qsizetype equals = rest.indexOf(u'=');
    const QStringView value = equals < 0 ? QStringView() : rest.sliced(equals + 1).trimmed();
    if (value.startsWith(u'"') || value.startsWith(u'\''))
        return value.sliced(1).toString().section(value.front(), 0, 0);
    const qsizetype further = value.contains(u"://") ? -1 : value.indexOf(u'=');
    return (further < 0 ? value : value.left(value.lastIndexOf(u' ', further))).toString();
}

} // namespace

void ForumReader::startLine() {
    const TextRange prefix = prefixFrom(m_text, m_at);
    const int depth = static_cast<int>(prefix.in(m_text).count(u'>'));
    for (; m_quotedLines > depth; --m_quotedLines)
        m_builder.close(Frame::Kind::Quote);
    for (; m_quotedLines < depth; ++m_quotedLines)
        m_builder.open(Frame::Kind::Quote, m_at);
    m_at = prefix.end;
    if (endsLine(m_text, m_at))
        m_builder.endBlock();
}

bool ForumReader::readMarkup() {
    if (!isLineEnd(m_text[m_at]))
        return readBracket() || readAddress();
    m_builder.breakLine(m_at);
    m_at = pastLineEnd(m_text, m_at);
    return true;
}

bool ForumReader::readBracket() {
    const QStringView rest = m_text.first(m_end).mid(m_at, usualSectionLength);
    const int close = rest.startsWith(u'[') ? static_cast<int>(rest.indexOf(u']')) : -1;
    if (close < 0 || lineEnd(rest, 0) < close)
        return false;
    Tag tag{rest.startsWith(u"[*") ? QStringLiteral("*") : prose::tagNameAt(rest, 0), rest[1] == u'/', {}, m_at};
    const QStringView after = rest.first(close).mid(tag.name.size() + (tag.closes ? 2 : 1));
    tag.argument = argumentIn(after);
    // "[a]" and "[p]" are far more often a label than a tag.
    if (isAmong(tag.name, u"a p q") || !(after.isEmpty() || after.contains(u'=')))
        return false;
    const int start = std::exchange(m_at, m_at + close + 1);
    if (readEnclosed(tag) || applyTag(m_builder, tag))
        return true;
    m_at = start;
    return false;
}

bool ForumReader::readEnclosed(const Tag& tag) {
    const bool showsAddress = tag.name == u"url" && tag.argument.isEmpty();
    if (tag.closes || !(showsAddress || isAmong(tag.name, u"code pre img youtube video attachment sgf pgn")))
        return false;
    const QString closer = "[/" + tag.name + u']';
    const std::optional<int> end = find(closer);
    if (!end)
        return false;
    const TextRange content{m_at, *end};
    const QString address = safeAddress(content.in(m_text).toString());
    if (showsAddress) {
        m_builder.style.link = address;
        m_builder.addVerbatim(content);
        m_builder.style.link.reset();
    } else if (isAmong(tag.name, u"code pre")) {
        m_builder.startBlock(Block::Kind::Code);
        m_builder.addVerbatim(content);
        m_builder.endBlock();
    } else {
        m_builder.addPlaceholder(tag.name == u"img" ? Tr::tr("picture") : tag.name, tag.position,
                                 address.isEmpty() ? std::nullopt : std::optional(address));
    }
    m_at = *end + static_cast<int>(closer.size());
    return true;
}

} // namespace boardmark::article
