// Builds a syntax tree from left to right, and keeps its invariants whatever a parser asks for.
#pragma once

#include "parsers/prose/dialect.h"

#include <functional>

namespace boardmark::prose {

using Kind = SyntaxNode::Kind;

/// Characters that a parser skips become markers, and every diagram becomes a node wherever it stands. Text outside any
/// block starts a paragraph, and items, rows and cells get the containers that they need.
class TreeBuilder {
public:
    enum class Scope {
        Paragraph, ///< it ends with the paragraph, at the latest
        Normal,
        Barrier, ///< nothing inside it can close it or what is around it, except `closeTo`
    };

    struct OpenNode {
        int index = 0;
        /// What its closer is recognised by.
        QString tag;
        Scope scope = Scope::Normal;
    };

    explicit TreeBuilder(const ProseSource& source);

    /// Where the last node ended. Nothing can be added before it.
    int position() const { return m_position; }
    /// The first diagram that has not been added, or an empty range at the end of the text.
    TextRange nextDiagram() const;

    void add(SyntaxNode leaf);
    /// `node.range` is its opening marker. False if the nesting is too deep.
    bool open(SyntaxNode node, const QString& tag = {}, Scope scope = Scope::Normal);
    /// Opens the next diagram, so that its caption can have children.
    void openDiagram();
    /// Closes all but `depth` nodes. The outermost of them gets the closing marker.
    void closeTo(int depth, TextRange marker);
    /// Closes the innermost node that has this tag. False if there is none.
    bool close(QStringView tag, TextRange marker);
    /// Ends the paragraph before an empty line, or breaks it if an inline node goes on.
    void endParagraph(TextRange lineEnd);

    int depth() const { return static_cast<int>(m_open.size()); }
    const OpenNode& openAt(int level) const { return m_open[level]; }
    SyntaxNode& nodeAt(int level) { return m_tree.nodes[m_open[level].index]; }
    const SyntaxNode& nodeAt(int level) const { return m_tree[m_open[level].index]; }
    const SyntaxNode& innermost() const { return nodeAt(depth() - 1); }
    /// The level of the innermost matching node, looking no further out than a barrier.
    std::optional<int> find(const std::function<bool(int level)>& matches) const;
    std::optional<int> find(QStringView tag) const;
    std::optional<int> find(Kind kind) const;

    SyntaxTree finish(int end) &&;

private:
    void append(SyntaxNode node);
    void push(SyntaxNode node, const QString& tag, Scope scope);
    /// Covers the text up to `end` with leaves like `leaf`, and with the diagrams in it.
    void cover(int end, SyntaxNode leaf = {});
    void startParagraph(int at);
    /// Closes and opens what is needed to put a node of that kind here. Returns the kind that it can have.
    Kind makeRoomFor(Kind kind, int at);

    const ProseSource& m_source;
    SyntaxTree m_tree;
    std::vector<OpenNode> m_open;
    int m_position = 0;
    size_t m_diagram = 0;
};

} // namespace boardmark::prose
