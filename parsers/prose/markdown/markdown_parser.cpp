#include "parsers/prose/markdown/markdown_parser.h"

#include "model/text/pattern.h"
#include "parsers/prose/html/entities.h"

namespace boardmark::prose {

using ExtensionRole = MarkdownExtension::Role;
using EventType = MarkdownEvent::Type;

SyntaxTree MarkdownParser::parse() {
    if (m_source.offset == 0)
        readFrontMatter();
    const int from = m_at;
    m_extensions = scanExtensions(m_text, from, m_source.stopAfter, [this](int at) {
        const std::optional<Tag> tag = tagAt(at);
        const std::optional<SyntaxNode> element = tag ? elementOf(*tag, Kind::Group) : std::nullopt;
        if (element)
            return element->range.end;
        const bool staysOpen = tag && !tag->closes && isAmong(tag->name, u"blockquote details figure ol table ul");
        return staysOpen ? m_end : 0;
    });
    m_end = m_extensions.end;
    m_reach = m_extensions.reach;
    for (const MarkdownEvent& event :
         markdownEventsOf(m_source.text, m_text, from, m_extensions, definitionsElsewhere()))
        readEvent(event);
    m_at = m_end;
    return finish();
}

/// Site generators keep a page's settings between two "---" lines at its top, and show the title.
void MarkdownParser::readFrontMatter() {
    static const Pattern matter(
        QStringLiteral(R"(\A(---|\+\+\+)[ \t]*\R(?=[\w-]+ ?[:=])([^\x{fffc}]*?)^\1[ \t]*(?=\R|\z)(?=(\s*# )?))"),
        Pattern::MultilineOption);
    static const Pattern title(QStringLiteral(R"(^title ?[:=] *(["']?)([^|>\s].*?)\1[ \t]*\r?$)"),
                               Pattern::MultilineOption);
    constexpr int longest = 8000;
    const QRegularExpressionMatch match =
        isAt(u"---") || isAt(u"+++") ? matter.match(m_text.left(longest)) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return;
    readNode({.kind = Kind::FrontMatter, .range = rangeOf(match, 0), .content = rangeOf(match, 2)}, [&] {
        if (const QRegularExpressionMatch line = title.match(match.captured());
            line.hasMatch() && !match.hasCaptured(3))
            readVerbatim({.kind = Kind::Heading, .range = rangeOf(line, 2), .content = rangeOf(line, 2), .number = 1});
    });
}

/// A link may be defined anywhere. For a part of a very long text, only its surroundings are searched.
QString MarkdownParser::definitionsElsewhere() const {
    static const Pattern definition(QStringLiteral(R"(^ {0,3}\[[^\][^][^\][]*\]:[ \t]*[^\s<>()]+(?: +"[^"]*")? *$)"));
    constexpr int surroundings = 100'000;
    if (m_end == m_source.document.size() || !ahead().contains(u']'))
        return {};
    const QStringView text = m_source.document.mid(std::max(m_source.offset - surroundings, 0), 2 * surroundings);
    QString definitions;
    for (qsizetype at = 0; (at = text.indexOf(u']', at)) >= 0; ++at) {
        if (!hasAt(text, at, u"]:"))
            continue;
        const TextRange line{lineStart(text, static_cast<int>(at)), lineEnd(text, static_cast<int>(at))};
        if (definition.foundIn(line.in(text).toString()))
            definitions += line.in(text).toString() + "\n\n";
        at = line.end;
    }
    return definitions;
}

void MarkdownParser::readLineStart(TextRange lineEnd) {
    m_tree.add({.kind = Kind::Text, .range = lineEnd});
    if (std::ranges::any_of(m_entered, [](const Entered& entered) { return entered.kind == Kind::Quote; }))
        take(Kind::Marker, prefixFrom(ahead(), m_at).end);
}

void MarkdownParser::readEvent(const MarkdownEvent& event) {
    const TextRange range = event.node.range;
    m_at = std::max(event.hasRange() ? range.begin : 0, m_tree.position());
    const bool isPassed = m_at > event.limit || (event.hasRange() && m_at >= range.end);
    const auto nextLine = [&] { return std::min(pastLineEnd(m_text, lineEnd(ahead(), m_at)), event.limit); };
    switch (event.type) {
    case EventType::Enter: return enter(event);
    case EventType::Leave: return leave(event);
    case EventType::Text: return readText(range);
    case EventType::Code:
        for (; m_indentation > 0 && m_at > m_tree.position() && isBlank(m_text[m_at - 1]); --m_indentation)
            --m_at;
        m_indentation = 0;
        take(Kind::Text, range.end);
        break;
    case EventType::Entity: take(Kind::Symbol, range.end, withEntitiesDecoded(range.in(m_text))); break;
    case EventType::Html:
        if (!isPassed)
            endParagraphAtCloser();
        isPassed || readHtml() || take(Kind::Marker, range.end);
        break;
    case EventType::HtmlBlock:
        // md4c reports each line without its line end.
        if (const int previous = lineEnd(ahead(), m_tree.position()); previous < m_at && m_tree.position() > 0)
            m_tree.add({.kind = Kind::Text, .range = {previous, pastLineEnd(m_text, previous)}});
        while (m_at < range.end)
            step();
        break;
    case EventType::Indentation:
        m_indentation += event.node.number;
        // A line end in a code span is a space.
        if (m_tree.innermost().kind != Kind::Code || !endsLine(m_text, m_at))
            break;
        [[fallthrough]];
    case EventType::SoftBreak:
        if (const int end = nextLine(); !isPassed)
            m_tree.add({.kind = Kind::Text, .range = {std::min(lineEnd(ahead(), m_at), end), end}});
        break;
    case EventType::HardBreak: isPassed || take(Kind::LineBreak, nextLine()); break;
    case EventType::EndOfTableHead:
        m_entered.pop_back();
        take(Kind::Marker, std::min(lineEnd(ahead(), nextLine()), event.limit));
        break;
    }
}

/// As in a browser, so that the tag can close what is around the paragraph.
void MarkdownParser::endParagraphAtCloser() {
    const std::optional<Tag> tag = tagAt(m_at);
    if (tag && tag->closes && isAmong(tag->name, u"blockquote center details div") &&
        m_entered.back().kind == Kind::Paragraph && m_entered.back().depth > 0 && !m_tree.find(tag->name))
        m_tree.closeTo(std::exchange(m_entered.back().depth, 0), {m_at, m_at});
}

const MarkdownExtension* MarkdownParser::extensionAt(int at) const {
    const auto found = std::ranges::partition_point(
        m_extensions.found, [&](const MarkdownExtension& other) { return other.node.range.end <= at; });
    return found == m_extensions.found.end() ? nullptr : &*found;
}

void MarkdownParser::readText(TextRange range) {
    while (m_at < range.end) {
        if (readExtension())
            continue;
        const MarkdownExtension* next = extensionAt(m_at);
        take(Kind::Text, next ? std::clamp(next->node.range.begin, m_at + 1, range.end) : range.end);
    }
}

bool MarkdownParser::readExtension() {
    const MarkdownExtension* extension = extensionAt(m_at);
    if (!extension || extension->node.range.begin != m_at || extension->role >= ExtensionRole::FootnoteText)
        return false;
    const SyntaxNode& node = extension->node;
    const QString tag = node.kind == Kind::Quote ? "[quote" : "[hide";
    if (extension->role == ExtensionRole::Opener)
        m_tree.open(node, tag);
    else if (extension->role == ExtensionRole::Closer)
        m_tree.close(tag, node.range);
    else if (extension->role == ExtensionRole::Callout && endsLine(m_text, node.range.end))
        take(Kind::Symbol, node.range.end, node.value);
    else if (node.isInline())
        readVerbatim(node);
    else if (extension->role == ExtensionRole::Whole)
        take(node.kind == Kind::Comment ? Kind::Comment : Kind::Text, node.range.end);
    return take(Kind::Marker, std::max(m_at, node.range.end));
}

std::optional<int> MarkdownParser::findSign(QStringView signs, int limit) const {
    for (int at = m_tree.position(); at < limit; ++at) {
        if (signs.contains(m_text[at]))
            return at;
    }
    return std::nullopt;
}

int MarkdownParser::nextContent(int at, int limit) const {
    while (at < limit && (isPrefix(m_text[at]) || isLineEnd(m_text[at])))
        ++at;
    return at;
}

void MarkdownParser::enter(const MarkdownEvent& event) {
    SyntaxNode node = event.node;
    Entered& entered = m_entered.emplace_back();
    // What is in a hidden element has been read as part of a comment.
    if (node.kind == Kind::Marker || m_at > event.limit)
        return;
    node.range = node.isInline() ? openerOfSpan(node.kind, event.limit) : openerOfBlock(node, event.limit);
    if (node.kind == Kind::Rule)
        m_tree.add(node);
    if (node.kind < Kind::Span)
        return;
    const QChar sign = node.range.empty() ? QChar() : m_text[node.range.begin];
    const Kind kind = node.kind;
    if (m_tree.open(std::move(node), {}, Scope::Barrier))
        entered = {m_tree.depth() - 1, sign, kind};
    if (event.checkbox)
        m_tree.add(
            {.kind = Kind::Checkbox, .range = *event.checkbox, .number = m_text[event.checkbox->begin + 1] != u' '});
}

TextRange MarkdownParser::openerOfBlock(SyntaxNode& node, int limit) {
    if (node.kind == Kind::Cell) {
        const int bar = m_at + runLength(m_at, u" \t");
        return bar < limit && m_text[bar] == u'|' ? TextRange{bar, bar + 1} : TextRange{m_at, m_at};
    }
    int begin = nextContent(m_at, limit);
    // md4c says nothing of the definitions of links.
    for (int end = 0; begin < limit && m_text[begin] == u'[' && !hasAt(m_text, begin, u"[^") &&
                      (end = lineEnd(ahead(), begin)) < limit && TextRange{begin, end}.in(m_text).contains(u"]:");)
        begin = nextContent(end, limit);
    const MarkdownExtension* extension = extensionAt(begin);
    const std::optional<ExtensionRole> role =
        extension && extension->node.range.begin == begin ? std::optional(extension->role) : std::nullopt;
    const auto upTo = [&](int end) { return TextRange{begin, std::clamp(end, begin, std::max(limit, begin))}; };

    switch (node.kind) {
    case Kind::Quote: {
        const int line = prefixBefore(m_text, begin).value_or(TextRange{begin, begin}).begin;
        return {std::max(line, m_at), std::max(line, m_at)};
    }
    case Kind::Item:
        if (role != ExtensionRole::FootnoteText)
            return upTo(begin + runLength(begin, u"0123456789") + 1);
        node = extension->node;
        return node.range;
    case Kind::Rule: return upTo(lineEnd(ahead(), begin));
    case Kind::CodeBlock:
        return upTo(std::exchange(node.number, 0) == 0 ? begin : pastLineEnd(m_text, lineEnd(ahead(), begin)));
    case Kind::Heading:
        if (role == ExtensionRole::Callout && m_tree.innermost().isPrefixed) {
            m_tree.nodeAt(m_tree.depth() - 1).kind = extension->node.kind;
            node.kind = Kind::Title;
        } else if (role && extension->isAlone) {
            node.kind = Kind::Marker;
        }
        return upTo(begin + runLength(begin, u"#"));
    default: return {begin, begin};
    }
}

TextRange MarkdownParser::openerOfSpan(Kind kind, int limit) const {
    const std::optional<int> at = findSign(kind == Kind::Link      ? u"[<"
                                           : kind == Kind::Picture ? u"!"
                                           : kind == Kind::Code    ? u"`"
                                           : kind == Kind::Strike  ? u"~"
                                                                   : u"*_",
                                           limit);
    if (!at)
        return {limit, limit};
    const int length = kind == Kind::Code || kind == Kind::Strike    ? runLength(*at, {&m_text.constData()[*at], 1})
                       : kind == Kind::Bold || kind == Kind::Picture ? 2
                                                                     : 1;
    return {*at, std::min(*at + length, limit)};
}

void MarkdownParser::leave(const MarkdownEvent& event) {
    const Entered entered = m_entered.back();
    m_entered.pop_back();
    if (entered.depth > 0)
        m_tree.closeTo(entered.depth, closerOf(entered, std::max(event.limit, m_at)));
    else if (event.node.kind == Kind::Marker || event.node.kind == Kind::Heading || entered.kind == Kind::Paragraph)
        m_tree.endParagraph({m_at, m_at});
}

TextRange MarkdownParser::closerOf(const Entered& entered, int limit) const {
    const auto upTo = [&](int begin, int end) { return TextRange{std::min(begin, limit), std::min(end, limit)}; };
    const bool isBracketed = entered.sign == u'[' || entered.sign == u'!';
    const QChar closer = isBracketed ? u']' : entered.sign == u'<' ? u'>' : entered.sign;
    switch (entered.kind) {
    case Kind::Heading:
        return upTo(m_at, lineEnd(ahead(), entered.sign == u'#'
                                               ? m_at
                                               : std::min(pastLineEnd(m_text, lineEnd(ahead(), m_at)), m_end)));
    case Kind::CodeBlock: {
        const int fence = nextContent(m_at, limit);
        const int length = entered.sign.isNull() ? 0 : runLength(fence, {&closer, 1});
        return length >= 3 ? upTo(fence, fence + length) : TextRange{m_at, m_at};
    }
    case Kind::Cell: return upTo(m_at + runLength(m_at, u" \t"), m_at + runLength(m_at, u" \t"));
    case Kind::Row: return upTo(m_at, lineEnd(ahead(), m_at));
    default: break;
    }
    const std::optional<int> at =
        entered.kind < Kind::Paragraph && !closer.isNull() ? findSign({&closer, 1}, limit) : std::nullopt;
    if (!at)
        return {m_at, m_at};
    if (isBracketed)
        return upTo(*at, pastDestination(*at + 1, limit));
    const bool isRun = entered.kind == Kind::Code || entered.kind == Kind::Strike;
    return upTo(*at, *at + (isRun ? runLength(*at, {&closer, 1}) : entered.kind == Kind::Bold ? 2 : 1));
}

/// Skips the "(address "title")" or "[label]" that follows the text of a link.
int MarkdownParser::pastDestination(int at, int limit) const {
    if (at >= limit || (m_text[at] != u'(' && m_text[at] != u'['))
        return at;
    const QChar opener = m_text[at];
    const QChar closer = opener == u'(' ? u')' : u']';
    bool isQuoted = false;
    for (int end = at + 1, depth = 1; end < limit; end += m_text[end] == u'\\' ? 2 : 1) {
        if (m_text[end] == u'"' && (isQuoted || m_text[end - 1].isSpace()))
            isQuoted = !isQuoted;
        depth += isQuoted ? 0 : (m_text[end] == opener) - (m_text[end] == closer);
        if (depth == 0)
            return end + 1;
    }
    return at;
}

} // namespace boardmark::prose
