#include "parsers/prose/parser.h"

#include <QScopedValueRollback>

namespace boardmark::prose {

std::optional<SyntaxNode> nodeOfTag(QStringView name) {
    struct Meaning {
        QStringView names;
        Kind kind;
        int number = 0;
    };
    static constexpr std::array<Meaning, 27> meanings{{
        {u"b strong", Kind::Bold},
        {u"i em cite var dfn", Kind::Italic},
        {u"u ins", Kind::Underline},
        {u"s strike del", Kind::Strike},
        {u"code tt kbd samp", Kind::Code},
        {u"sup", Kind::Superscript},
        {u"sub", Kind::Subscript},
        {u"small", Kind::Size, 85},
        {u"big size", Kind::Size, 120},
        {u"a url email", Kind::Link},
        {u"span font color abbr mark q time bdi bdo ruby rt rb rp wbr nobr", Kind::Span},
        {u"p dt", Kind::Paragraph},
        {u"h1 h2 h3 h4 h5 h6 heading", Kind::Heading, 2},
        {u"summary", Kind::Title},
        {u"caption figcaption", Kind::Caption},
        {u"pre", Kind::CodeBlock},
        {u"html body main", Kind::Page},
        {u"div center centre left right align float section article aside header footer nav dl address form",
         Kind::Group},
        {u"quote blockquote", Kind::Quote},
        {u"hide spoiler details", Kind::Hidden},
        {u"dd indent", Kind::Indent},
        {u"list ul ol", Kind::List, 1},
        {u"li *", Kind::Item},
        {u"table", Kind::Table},
        {u"tr", Kind::Row},
        {u"td th", Kind::Cell, 1},
        {u"figure", Kind::Figure},
    }};
    const auto* meaning = std::ranges::find_if(meanings, [&](const Meaning& m) { return isAmong(name, m.names); });
    if (meaning == meanings.end())
        return std::nullopt;
    return SyntaxNode{.kind = meaning->kind,
                      .value = name == u"ol" ? QStringLiteral("1") : QString(),
                      .number = name.back().isDigit() ? name.back().digitValue() : meaning->number,
                      .isHeader = name == u"th"};
}

Parser::Parser(const ProseSource& source)
    : m_source(source), m_text(source.text.toString()), m_tree(source), m_end(static_cast<int>(m_text.size())) {
    for (const TextRange diagram : source.diagrams)
        std::fill_n(m_text.begin() + diagram.begin, diagram.length(), diagramMask);
}

SyntaxTree Parser::parse() {
    readLineStart({});
    while (m_at < m_end && !mayStop())
        step();
    return finish();
}

SyntaxTree Parser::finish() {
    // What ends a tree or a paragraph depends on how the next line starts.
    constexpr int nextLine = 400;
    SyntaxTree tree = std::move(m_tree).finish(m_at);
    tree.reach = std::max(m_reach, tree[0].range.end + nextLine);
    for (const PairFinder& pairs : m_pairFinders)
        tree.reach = std::max(tree.reach, std::min(pairs.reach(), static_cast<int>(m_text.size())));
    return tree;
}

bool Parser::mayStop() const {
    if (m_at < m_source.stopAfter)
        return false;
    // A paragraph that is far longer than any real one is cut, or typing in it would be slow.
    constexpr int patience = 8000;
    const bool isOverdue = m_at - m_source.stopAfter > patience;
    for (int level = 1; level < m_tree.depth(); ++level) {
        const Kind kind = m_tree.nodeAt(level).kind;
        if (kind != Kind::Page && kind != Kind::Group && !(kind == Kind::Paragraph && isOverdue))
            return false;
    }
    return isBoundary() || (isOverdue && isLineEnd(m_text[m_at])) || m_at - m_source.stopAfter > 2 * patience;
}

void Parser::step() {
    const int begin = m_at;
    if (m_at == m_tree.nextDiagram().begin) {
        readDiagram();
    } else if (isLineEnd(m_text[m_at])) {
        m_at = std::min(pastLineEnd(m_text, m_at), m_end);
        readLineStart({begin, m_at});
    } else if (m_text[m_at] == Patterns::wordJoiner) {
        take(Kind::Marker, m_at + 1);
    } else if (!readMarkup()) {
        // No markup starts inside a word.
        for (++m_at; m_at < m_end && m_text[begin].isLetterOrNumber() && m_text[m_at].isLetterOrNumber();)
            ++m_at;
        m_tree.add({.kind = Kind::Text, .range = {begin, m_at}});
    }
    m_at = std::max(m_at, m_tree.position());
}

void Parser::readDiagram() {
    take(Kind::Marker, m_tree.nextDiagram().end);
}

void Parser::readRange(TextRange range) {
    const QScopedValueRollback end(m_end, range.end);
    m_tree.add({.range = {range.begin, range.begin}});
    for (m_at = std::max(range.begin, m_tree.position()); m_at < m_end;)
        step();
}

void Parser::readNode(SyntaxNode node, const std::function<void()>& readContent) {
    const TextRange content = node.content;
    const int end = std::exchange(node.range.end, content.begin);
    if (m_tree.open(std::move(node), {}, Scope::Barrier)) {
        const int depth = m_tree.depth() - 1;
        readContent();
        m_tree.closeTo(depth, {content.end, end});
    } else {
        m_tree.add({.kind = Kind::Text, .range = content});
    }
    m_at = std::max(end, m_tree.position());
}

void Parser::readNode(const SyntaxNode& node) {
    readNode(node, [&] { readRange(node.content); });
}

void Parser::readVerbatim(const SyntaxNode& node) {
    readNode(node, [&] { m_tree.add({.kind = Kind::Text, .range = node.content}); });
}

bool Parser::take(Kind kind, int end, const QString& value) {
    m_tree.add({.kind = kind, .range = {m_at, end}, .value = value});
    m_at = std::max(end, m_tree.position());
    return true;
}

bool Parser::readAddress() {
    if (!(isAt(u"https://") || isAt(u"http://")) || m_tree.find(Kind::Link))
        return false;
    int end = m_at;
    while (end < m_end && !m_text[end].isSpace() && !QStringView(u"[]<>\"{}|\ufffc").contains(m_text[end]))
        ++end;
    while (QStringView(u".,;:!?)'").contains(m_text[end - 1]))
        --end;
    const TextRange address{m_at, end};
    readVerbatim({.kind = Kind::Link, .range = address, .content = address, .value = written(address)});
    return true;
}

void Parser::toggle(Kind kind, int length) {
    const TextRange marker{m_at, m_at + length};
    m_at = marker.end;
    const QString tag = written(marker);
    const std::optional<int> level = m_tree.find(tag);
    if (!level) {
        m_tree.open({.kind = kind, .range = marker}, tag, Scope::Paragraph);
        return;
    }
    // Styles may overlap, so those that began inside this one go on after it.
    std::vector<std::pair<Kind, QString>> overlapping;
    for (int inner = *level + 1; inner < m_tree.depth(); ++inner) {
        if (m_tree.nodeAt(inner).isInline())
            overlapping.emplace_back(m_tree.nodeAt(inner).kind, m_tree.openAt(inner).tag);
    }
    m_tree.closeTo(*level, marker);
    for (const auto& [innerKind, innerTag] : overlapping)
        m_tree.open({.kind = innerKind, .range = {m_at, m_at}}, innerTag, Scope::Paragraph);
}

void Parser::addLineEnd(TextRange lineEnd, Kind kind, int next) {
    if (m_tree.innermost().kind == Kind::CodeBlock)
        m_tree.add({.kind = Kind::Text, .range = lineEnd});
    else if ((next < m_end && endsLine(m_text, next)) || next == m_tree.nextDiagram().begin)
        m_tree.endParagraph(lineEnd);
    else
        m_tree.add({.kind = m_tree.innermost().isContainer() ? Kind::Marker : kind, .range = lineEnd});
}

void Parser::readQuotePrefix(TextRange lineEnd, Kind kind) {
    const QString tag = QStringLiteral(">");
    const TextRange prefix = prefixFrom(ahead(), m_at);
    auto wanted = static_cast<int>(prefix.in(m_text).count(u'>'));
    int open = 0;
    for (int level = 0; level < m_tree.depth(); ++level)
        open += m_tree.nodeAt(level).isPrefixed ? 1 : 0;
    while (open > wanted && m_tree.close(tag, {lineEnd.begin, lineEnd.begin}))
        --open;
    addLineEnd(lineEnd, Kind::LineBreak, prefix.end);
    while (open < wanted && m_tree.open({.kind = kind, .range = {m_at, m_at}, .isPrefixed = true}, tag))
        ++open;
    take(Kind::Marker, prefix.end);
}

void Parser::readListPrefix(TextRange lineEnd, QStringView signs) {
    constexpr int deepest = 8;
    const TextRange previousEnd{lineEnd.begin, lineEnd.begin};
    const bool isPreformatted = isAt(u" ") && signs.contains(u' ');
    const int length = isPreformatted ? 1 : runLength(m_at, signs.toString().remove(u' '));
    const QStringView prefix = QStringView(m_text).sliced(m_at, std::min(length, deepest));

    // Each sign has opened a node that is tagged with it. Those that this line repeats stay open.
    const auto isSign = [&](int level) {
        const QString& tag = m_tree.openAt(level).tag;
        return tag.size() == 1 && QStringView(u"*#:; ").contains(tag.front());
    };
    std::vector<int> levels;
    for (int level = m_tree.depth() - 1; level > 0; --level) {
        if (isSign(level))
            levels.insert(levels.begin(), level);
        else if (m_tree.openAt(level).scope != Scope::Paragraph && m_tree.openAt(level).tag != u"item")
            break;
    }
    size_t shared = 0;
    while (shared < levels.size() && std::cmp_less(shared, prefix.size()) && prefix[shared] != u';' &&
           m_tree.openAt(levels[shared]).tag == prefix[shared])
        ++shared;
    if (shared < levels.size())
        m_tree.closeTo(levels[shared], previousEnd);
    // Bold and italic end with their line.
    while (m_tree.innermost().isInline() && m_tree.openAt(m_tree.depth() - 1).scope == Scope::Paragraph)
        m_tree.closeTo(m_tree.depth() - 1, previousEnd);
    if ((prefix.isEmpty() && levels.empty()) || (isPreformatted && shared > 0))
        addLineEnd(lineEnd, Kind::Text, m_at);
    else
        m_tree.endParagraph(lineEnd);

    for (qsizetype depth = std::max<qsizetype>(std::min<qsizetype>(shared, prefix.size() - 1), 0);
         depth < prefix.size(); ++depth) {
        const QChar sign = prefix[depth];
        const bool isList = sign == u'*' || sign == u'#';
        const TextRange marker{m_at, depth + 1 == prefix.size() ? m_at + length : m_at};
        const Kind kind = isList         ? Kind::List
                          : sign == u':' ? Kind::Indent
                          : sign == u';' ? Kind::Bold
                                         : Kind::CodeBlock;
        if (std::cmp_greater_equal(depth, shared))
            m_tree.open({.kind = kind,
                         .range = isList ? TextRange{m_at, m_at} : marker,
                         .value = sign == u'#' ? "1" : "",
                         .number = 1},
                        sign);
        if (isList)
            m_tree.open({.kind = Kind::Item, .range = marker}, QStringLiteral("item"));
    }
    take(Kind::Marker, m_at + length);
}

int Parser::runLength(int at, QStringView characters) const {
    int end = at;
    while (end < m_end && characters.contains(m_text[end]))
        ++end;
    return end - at;
}

std::optional<TextRange> Parser::find(const QString& closer, int from) {
    const auto size = static_cast<int>(m_text.size());
    TextRange& search = m_searches[closer];
    if (search.empty() || !search.touches(from)) {
        const qsizetype found = m_text.indexOf(closer, from, Qt::CaseInsensitive);
        search = {from, found < 0 ? size : static_cast<int>(found)};
    }
    const TextRange found{search.end, search.end + static_cast<int>(closer.size())};
    m_reach = std::max(m_reach, std::min(found.end, size));
    return found.end <= m_end ? std::optional(found) : std::nullopt;
}

std::optional<TextRange> Parser::closerOf(PairFinder& pairs, int opener) const {
    const std::optional<TextRange> closer = pairs.closerOf(opener);
    return closer && closer->end <= m_end ? closer : std::nullopt;
}

} // namespace boardmark::prose
