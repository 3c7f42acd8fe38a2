#include "parsers/prose/tree_builder.h"

namespace boardmark::prose {
namespace {

constexpr int deepestTree = 100;

} // namespace

TreeBuilder::TreeBuilder(const ProseSource& source) : m_source(source), m_tree{{{.kind = Kind::Page}}} {
    m_open.push_back({.scope = Scope::Barrier});
}

TextRange TreeBuilder::nextDiagram() const {
    const auto size = static_cast<int>(m_source.text.size());
    return m_diagram < m_source.diagrams.size() ? m_source.diagrams[m_diagram] : TextRange{size, size};
}

void TreeBuilder::append(SyntaxNode node) {
    node.parent = m_open.back().index;
    node.content = node.range;
    m_position = node.range.end;
    if (SyntaxNode& last = m_tree.nodes.back();
        node.kind == Kind::Text && last.kind == Kind::Text && last.parent == node.parent)
        last.range.end = last.content.end = m_position;
    else
        m_tree.nodes.push_back(std::move(node));
}

void TreeBuilder::cover(int end, SyntaxNode leaf) {
    while (m_position < end) {
        const TextRange diagram = nextDiagram();
        if (m_position < diagram.begin) {
            leaf.range = {m_position, std::min(end, diagram.begin)};
            append(leaf);
            leaf = {.kind = leaf.kind == Kind::Text ? Kind::Text : Kind::Marker};
        } else {
            append({.kind = Kind::Diagram, .range = diagram, .number = static_cast<int>(m_diagram++)});
        }
    }
}

void TreeBuilder::startParagraph(int at) {
    if (innermost().isContainer() && depth() < deepestTree)
        push({.kind = Kind::Paragraph, .range = {at, at}}, {}, Scope::Paragraph);
}

void TreeBuilder::add(SyntaxNode leaf) {
    cover(leaf.range.begin);
    if (m_position >= leaf.range.end)
        return;
    if (leaf.kind == Kind::Comment) {
        for (; nextDiagram().begin < leaf.range.end; ++m_diagram)
            leaf.range.end = std::max(leaf.range.end, nextDiagram().end);
        leaf.range.begin = m_position;
        return append(std::move(leaf));
    }
    // Between blocks, white space and diagrams start no paragraph.
    while (leaf.kind == Kind::Text && innermost().isContainer() && m_position < leaf.range.end) {
        const TextRange words = trimmed(m_source.text, {m_position, std::min(leaf.range.end, nextDiagram().begin)});
        if (!words.empty())
            startParagraph(words.begin);
        if (!words.empty() && innermost().isContainer())
            break;
        if (words.empty())
            cover(std::min(leaf.range.end, nextDiagram().begin + 1));
    }
    if (leaf.kind >= Kind::Symbol && leaf.kind <= Kind::Checkbox && leaf.kind != Kind::Marker)
        startParagraph(m_position);
    else if (leaf.kind == Kind::Rule)
        makeRoomFor(Kind::Group, m_position);
    const int end = leaf.range.end;
    cover(end, std::move(leaf));
}

void TreeBuilder::push(SyntaxNode node, const QString& tag, Scope scope) {
    cover(node.range.begin);
    const int markerEnd = node.range.end;
    node.range = {m_position, m_position};
    append(std::move(node));
    m_open.push_back({m_tree.count() - 1, tag, scope});
    cover(markerEnd);
    nodeAt(depth() - 1).content.begin = m_position;
}

Kind TreeBuilder::makeRoomFor(Kind kind, int at) {
    const auto closeInside = [&](int level) { closeTo(level + 1, {at, at}); };
    if (kind == Kind::Row || kind == Kind::Cell) {
        const std::optional<int> table = find(Kind::Table);
        const std::optional<int> row = kind == Kind::Cell ? find(Kind::Row) : std::nullopt;
        if (!table && !row)
            return Kind::Group;
        closeInside(std::max(table, row).value_or(0));
        if (kind == Kind::Cell && row < table)
            push({.kind = Kind::Row, .range = {at, at}}, QStringLiteral("tr"), Scope::Normal);
    } else if (const std::optional<int> list = kind == Kind::Item ? find(Kind::List) : std::nullopt) {
        closeInside(*list);
    } else {
        while (m_open.back().scope == Scope::Paragraph ||
               (innermost().kind == Kind::Paragraph && m_open.back().scope == Scope::Normal))
            closeTo(depth() - 1, {m_position, m_position});
        if (kind == Kind::Item)
            push({.kind = Kind::List, .range = {at, at}}, QStringLiteral("ul"), Scope::Normal);
    }
    return kind;
}

bool TreeBuilder::open(SyntaxNode node, const QString& tag, Scope scope) {
    const int at = std::max(node.range.begin, m_position);
    if (node.isBlock())
        node.kind = makeRoomFor(node.kind, at);
    else
        startParagraph(at);
    if (depth() >= deepestTree)
        return false;
    push(std::move(node), tag, scope);
    return true;
}

void TreeBuilder::openDiagram() {
    const int begin = nextDiagram().begin;
    cover(begin);
    push({.kind = Kind::Diagram, .range = {begin, begin}, .number = static_cast<int>(m_diagram++)}, {}, Scope::Barrier);
}

void TreeBuilder::closeTo(int depth, TextRange marker) {
    for (; this->depth() > depth; m_open.pop_back()) {
        cover(marker.begin);
        const int contentEnd = m_position;
        if (this->depth() == depth + 1)
            cover(marker.end);
        SyntaxNode& node = nodeAt(this->depth() - 1);
        node.content.end = contentEnd;
        node.range.end = m_position;
    }
}

bool TreeBuilder::close(QStringView tag, TextRange marker) {
    const std::optional<int> level = find(tag);
    if (!level || m_open[*level].scope == Scope::Barrier)
        return false;
    closeTo(*level, marker);
    return true;
}

void TreeBuilder::endParagraph(TextRange lineEnd) {
    while (m_open.back().scope == Scope::Paragraph)
        closeTo(depth() - 1, {lineEnd.begin, lineEnd.begin});
    add({.kind = innermost().isContainer() ? Kind::Marker : Kind::ParagraphBreak, .range = lineEnd});
}

std::optional<int> TreeBuilder::find(const std::function<bool(int level)>& matches) const {
    for (int level = depth() - 1; level >= 0; --level) {
        if (matches(level))
            return level;
        if (m_open[level].scope == Scope::Barrier)
            break;
    }
    return std::nullopt;
}

std::optional<int> TreeBuilder::find(QStringView tag) const {
    return find([&](int level) { return m_open[level].tag == tag; });
}

std::optional<int> TreeBuilder::find(Kind kind) const {
    return find([&](int level) { return nodeAt(level).kind == kind; });
}

SyntaxTree TreeBuilder::finish(int end) && {
    closeTo(0, {end, end});
    return std::move(m_tree);
}

} // namespace boardmark::prose
