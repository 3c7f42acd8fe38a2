#include "parsers/prose/html/html_parser.h"

#include "parsers/prose/html/entities.h"
#include "parsers/prose/html/tags.h"

namespace boardmark::prose {
namespace {

constexpr QStringView voidElements = u"br hr img input meta link base area col embed source track wbr";

} // namespace

std::optional<HtmlParser::Tag> HtmlParser::tagAt(int at) const {
    if (!opensTag(m_text, at))
        return std::nullopt;
    const QString name = tagNameAt(m_text, at);
    const bool closes = m_text[at + 1] == u'/';
    const int nameEnd = at + static_cast<int>(name.size()) + (closes ? 2 : 1);
    // "<U+2013>" is no tag, but "<my-board>" and "<o:p>" are.
    if (name.isEmpty() || nameEnd >= m_text.size() || !QStringView(u">/-: \t\r\n").contains(m_text[nameEnd]))
        return std::nullopt;
    const bool isCustom = m_text[nameEnd] == u'-' || m_text[nameEnd] == u':';
    const std::optional<int> end = endAfterAttributes(m_text, nameEnd);
    // Ordinary words between "<" and ">" must not swallow a diagram.
    const QStringView whole = TextRange{at, end.value_or(at)}.in(m_text);
    if (!end || (whole.contains(diagramMask) && !whole.contains(u'=')))
        return std::nullopt;
    return Tag{{at, *end}, isCustom ? name + u'-' : name, closes};
}

std::optional<HtmlParser::Tag> HtmlParser::nextTag(int from) const {
    for (qsizetype at = from; (at = m_text.indexOf(u'<', at)) >= 0; ++at) {
        if (hasAt(m_text, at, u"<!--") && (at = m_text.indexOf(u"-->", at)) < 0)
            break;
        if (std::optional<Tag> tag = tagAt(static_cast<int>(at)); tag && !tag->range.in(m_text).endsWith(u"/>"))
            return tag;
    }
    return std::nullopt;
}

std::optional<SyntaxNode> HtmlParser::elementOf(const Tag& tag, Kind kind) {
    const TextRange opener = tag.range;
    if (isAmong(tag.name, voidElements) || opener.in(m_text).endsWith(u"/>"))
        return SyntaxNode{.kind = kind, .range = opener, .content = {opener.end, opener.end}};
    const std::optional<TextRange> closer = tag.closes ? std::nullopt : closerOf(m_tags, opener.begin);
    if (!closer)
        return std::nullopt;
    return SyntaxNode{.kind = kind, .range = {opener.begin, closer->end}, .content = {opener.end, closer->begin}};
}

std::optional<QString> HtmlParser::attribute(TextRange attributes, QStringView name) const {
    const QStringView text = QStringView(m_text).first(attributes.end);
    int at = attributes.begin + (hasAt(text, attributes.begin, u"<") ? 1 : 0);
    while (const std::optional<Attribute> found = nextAttribute(text, at)) {
        if (found->isNamed(text, name))
            return withEntitiesDecoded(found->value.in(m_source.text));
    }
    return std::nullopt;
}

bool HtmlParser::hides(TextRange attributes) const {
    const QString style = attribute(attributes, u"style").value_or(QString()).toLower().remove(u' ');
    return attribute(attributes, u"hidden") || style.contains(u"display:none") || style.contains(u"visibility:hidden");
}

void HtmlParser::applyAttributes(SyntaxNode& node, TextRange attributes) const {
    const auto value = [&](QStringView name) { return attribute(attributes, name).value_or(QString()).trimmed(); };
    constexpr int widestSpan = 100;
    if (node.kind == Kind::Cell) {
        node.number = std::clamp(value(u"colspan").toInt(), 1, widestSpan);
        node.rows = std::clamp(value(u"rowspan").toInt(), 1, widestSpan);
    } else if (node.kind == Kind::List && !node.value.isEmpty()) {
        node.value = isAmong(value(u"type"), u"a A i I") ? value(u"type") : node.value;
        node.number = attribute(attributes, u"start") ? value(u"start").toInt() : 1;
    } else if (node.kind == Kind::Link) {
        node.kind = attribute(attributes, u"href") ? Kind::Link : Kind::Span;
        node.value = value(u"href");
    } else if (node.kind == Kind::Span || node.kind == Kind::Bold) {
        // Word processors write their styles like this.
        const QString style = value(u"style").toLower().remove(u' ');
        if (style.contains(u"font-weight:700") || style.contains(u"font-weight:bold"))
            node.kind = Kind::Bold;
        else if (style.contains(u"font-style:italic") && node.kind == Kind::Span)
            node.kind = Kind::Italic;
        else if (style.contains(u"font-weight:normal") || style.contains(u"font-weight:400"))
            node.kind = Kind::Span;
    } else if (node.kind == Kind::Picture || node.kind == Kind::Figure || node.kind == Kind::Table) {
        const QString style = value(u"style").toLower().remove(u' ');
        for (const auto& [name, side] : {std::pair(u"left", Float::Left), {u"right", Float::Right}}) {
            if (value(u"align").toLower() == name || style.contains("float:" + QString::fromUtf16(name)))
                node.side = side;
        }
    }
}

bool HtmlParser::readHtml() {
    if (m_text[m_at] == u'&')
        return readEntity();
    if (m_text[m_at] != u'<')
        return false;
    const std::optional<Tag> tag = tagAt(m_at);
    return tag && tag->range.end <= m_end ? readTag(*tag) : readComment();
}

bool HtmlParser::readEntity() {
    const std::optional<Entity> entity = entityAt(ahead().sliced(m_at));
    return entity && take(Kind::Symbol, m_at + entity->length, entity->text);
}

bool HtmlParser::readComment() {
    // A comment that is never closed hides all the rest, in browsers and on wikis.
    if (isAt(u"<!--"))
        return take(Kind::Comment, find(QStringLiteral("-->"), m_at + 2).value_or(TextRange{m_end, m_end}).end);
    const std::optional<TextRange> end = isAt(u"<!") || isAt(u"<?") ? find(QStringLiteral(">"), m_at) : std::nullopt;
    return end && take(Kind::Marker, end->end);
}

void HtmlParser::readImage(const Tag& tag) {
    SyntaxNode picture{.kind = Kind::Picture,
                       .range = tag.range,
                       .content = {tag.range.end - 1, tag.range.end - 1},
                       .value = attribute(tag.range, u"src").value_or(QString()),
                       .number = attribute(tag.range, u"width").value_or(QString()).toInt(),
                       .isOneLine = true};
    applyAttributes(picture, tag.range);
    const QString description = attribute(tag.range, u"alt").value_or(QString());
    readNode(picture, [&] {
        m_tree.add({.kind = Kind::AltText, .range = {picture.content.end, tag.range.end}, .value = description});
    });
}

/// A paragraph, item, row or cell needs no closing tag, and then ends at the next block that is not part of it.
int HtmlParser::impliedEndOf(const Tag& tag) {
    int at = tag.range.end;
    while (const std::optional<TextRange> angle = find(QStringLiteral("<"), at)) {
        const QString name = tagNameAt(m_text, angle->begin);
        const std::optional<SyntaxNode> other = nodeOfTag(name);
        if (other && other->isBlock() && !(tag.name == u"tr" && other->kind == Kind::Cell))
            return angle->begin;
        at = angle->end;
    }
    return m_end;
}

void HtmlParser::endUnclosedLists() {
    while (const std::optional<int> level = m_tree.find(Kind::List)) {
        const int begin = m_tree.nodeAt(*level).range.begin;
        if (!tagAt(begin) || closerOf(m_tags, begin))
            return;
        m_tree.closeTo(*level, {m_at, m_at});
    }
}

bool HtmlParser::readTag(const Tag& tag) {
    // The names that only BBCode has are unknown here.
    std::optional<SyntaxNode> node =
        isAmong(tag.name, u"url email size color hide quote list indent heading left right align float")
            ? std::nullopt
            : nodeOfTag(tag.name);
    if (!tag.closes && hides(tag.range)) {
        // A hidden cell still takes up its column.
        if (node && node->kind == Kind::Cell)
            m_tree.open({.kind = Kind::Cell, .range = {m_at, m_at}, .number = 1}, tag.name);
        const std::optional<SyntaxNode> element = elementOf(tag, Kind::Comment);
        return take(Kind::Comment, element                   ? element->range.end
                                   : node && node->isBlock() ? impliedEndOf(tag)
                                                             : tag.range.end);
    }
    if (isAmong(tag.name, u"br hr"))
        return take(tag.name == u"br" ? Kind::LineBreak : Kind::Rule, tag.range.end);
    if (tag.name == u"img" && !tag.closes) {
        readImage(tag);
        return true;
    }
    if (!node)
        return readOtherTag(tag);

    if (tag.closes) {
        if (!m_tree.close(tag.name, tag.range) && node->isBlock()) {
            // A part of a text may start inside a `<div>`, whose end must end these as it does in the whole text.
            if (node->kind == Kind::Group)
                endUnclosedLists();
            m_tree.endParagraph(tag.range);
        }
    } else if (!tag.range.in(m_text).endsWith(u"/>") && tag.name != u"wbr") {
        if (isAmong(tag.name, u"dt dd") && m_tree.find(u"dd") > m_tree.find(u"dl"))
            m_tree.close(u"dd", {m_at, m_at});
        node->range = tag.range;
        applyAttributes(*node, tag.range);
        const bool endsWithParagraph = m_isEmbedded && node->isInline() && !m_tags.closerOf(m_at);
        m_tree.open(*node, tag.name, endsWithParagraph ? Scope::Paragraph : Scope::Normal);
    }
    return take(Kind::Marker, tag.range.end);
}

bool HtmlParser::readOtherTag(const Tag& tag) {
    if (!tag.closes && isAmong(tag.name, u"script style title textarea")) {
        const std::optional<TextRange> closer = find("</" + tag.name, tag.range.end);
        const TextRange content{tag.range.end, closer ? closer->begin : m_end};
        if (tag.name != u"textarea")
            return take(Kind::Marker, content.end);
        readVerbatim({.kind = Kind::CodeBlock, .range = {m_at, content.end}, .content = content});
    } else if (const std::optional<SyntaxNode> unused =
                   tag.name == u"template" ? elementOf(tag, Kind::Comment) : std::nullopt) {
        take(Kind::Comment, unused->range.end);
    } else if (const std::optional<SyntaxNode> embedded =
                   isAmong(tag.name, u"svg iframe video audio object embed canvas") ? elementOf(tag, Kind::Link)
                                                                                    : std::nullopt) {
        readNode({.kind = Kind::Link,
                  .range = embedded->range,
                  .content = embedded->range,
                  .value = attribute(tag.range, u"src").value_or(QString())},
                 [&] { take(Kind::Unknown, embedded->range.end, tag.name); });
    } else if (tag.name == u"input" && attribute(tag.range, u"type") == u"checkbox") {
        m_tree.add({.kind = Kind::Checkbox, .range = tag.range, .number = attribute(tag.range, u"checked") ? 1 : 0});
    }
    return take(Kind::Marker, std::max(m_at, tag.range.end));
}

} // namespace boardmark::prose
