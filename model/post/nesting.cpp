#include "model/post/nesting.h"

#include <algorithm>
#include <span>

namespace boardmark {

namespace {

/// Nothing for a node that has no markers of its own to keep together, such as a paragraph or a wiki's list.
std::optional<Enclosure::Kind> enclosureKindOf(const SyntaxNode& node, const Enclosure& outer, bool isInQuotedLines) {
    using Kind = Enclosure::Kind;
    using Node = SyntaxNode::Kind;
    const bool isClosed = node.content.end < node.range.end;
    if (node.isPrefixed)
        return isInQuotedLines ? std::nullopt : std::optional(Kind::Quote);
    switch (node.kind) {
    case Node::Comment: return Kind::Comment;
    case Node::Table: return Kind::Table;
    case Node::Cell:
    case Node::Item: return outer.kind == Kind::Table ? std::optional(Kind::Cell) : std::nullopt;
    case Node::Argument: return outer.kind == Kind::Template ? std::optional(Kind::Cell) : std::nullopt;
    case Node::Row:
    case Node::Diagram: return std::nullopt;
    default: break;
    }
    if (!isClosed && node.kind != Node::Picture)
        return std::nullopt;
    switch (node.kind) {
    case Node::Page: return Kind::Page;
    case Node::Quote: return Kind::Quote;
    case Node::Hidden: return Kind::Hidden;
    case Node::Code:
    case Node::CodeBlock: return Kind::Code;
    case Node::Link:
    case Node::Picture: return Kind::Link;
    // A figure has only one caption, so no diagram is inserted into it.
    case Node::Figure:
    case Node::FrontMatter:
    case Node::Footnote:
    case Node::Template: return Kind::Template;
    case Node::List: return Kind::Table;
    default: return Kind::Group;
    }
}

} // namespace

Nesting::Nesting(const SyntaxTree& tree) : enclosures{{.range = tree[0].range, .content = tree[0].range}} {
    // For each node, the innermost enclosure that it is or is in, and whether ">" starts its lines.
    std::vector<std::pair<int, bool>> places{{root, false}};
    for (const SyntaxNode& node : std::span(tree.nodes).subspan(1)) {
        const auto [outer, isInQuotedLines] = places[node.parent];
        const std::optional<Enclosure::Kind> kind = enclosureKindOf(node, enclosures[outer], isInQuotedLines);
        places.emplace_back(kind ? static_cast<int>(enclosures.size()) : outer, isInQuotedLines || node.isPrefixed);
        if (kind) {
            const TextRange range{kind == Enclosure::Kind::Cell ? node.content.begin : node.range.begin,
                                  node.range.end};
            enclosures.push_back({*kind, range, node.content, outer, node.isOneLine});
        }
        if (node.kind == SyntaxNode::Kind::Heading && (headings.empty() || headings.back().end <= node.range.begin)) {
            headings.push_back(node.range);
            for (int index = outer; index >= 0 && !enclosures[index].holdsHeading; index = enclosures[index].parent)
                enclosures[index].holdsHeading = true;
        }
    }
}

int Nesting::innermost(TextRange range) const {
    const auto holds = [&](const Enclosure& enclosure) {
        if (!range.empty())
            return enclosure.range.contains(range);
        return enclosure.content.contains(range) ||
               (enclosure.range.begin < range.begin && range.end < enclosure.range.end);
    };
    const auto later = std::partition_point(enclosures.begin(), enclosures.end(), [&](const Enclosure& enclosure) {
        return enclosure.range.begin <= range.begin;
    });
    int index = static_cast<int>(later - enclosures.begin()) - 1;
    while (index != root && !holds(enclosures[index]))
        index = enclosures[index].parent;
    return index;
}

std::vector<int> Nesting::withAncestors(int index) const {
    std::vector<int> chain;
    for (; index != root; index = enclosures[index].parent)
        chain.push_back(index);
    return chain;
}

bool Nesting::isWithin(int index, Enclosure::Kind kind) const {
    return std::ranges::any_of(withAncestors(index), [&](int outer) { return enclosures[outer].kind == kind; });
}

std::vector<TextRange>::const_iterator Nesting::firstHeadingFrom(int position) const {
    return std::partition_point(headings.begin(), headings.end(),
                                [&](TextRange heading) { return heading.begin < position; });
}

} // namespace boardmark
