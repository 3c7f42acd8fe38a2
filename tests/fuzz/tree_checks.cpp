// What must hold for the syntax tree of any text, in every dialect.
#include "model/post/article_reader.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"
#include "tests/fuzz/checks.h"

namespace boardmark::fuzz {
namespace {

const char* faultOf(const SyntaxTree& tree, QStringView text) {
    int covered = 0;
    for (int index = 0; index < tree.count(); ++index) {
        const SyntaxNode& node = tree[index];
        if (node.content.length() < 0 || !node.range.contains(node.content))
            return "A node's content is not in its range";
        if (index > 0 && (node.parent >= index || !tree[node.parent].range.contains(node.range)))
            return "A node is not in its parent";
        if (!tree.hasChildren(index) && node.range.begin != std::exchange(covered, node.range.end))
            return "The leaves overlap or leave a gap";
    }
    return covered == text.size() ? nullptr : "The leaves do not reach the end";
}

const char* faultOf(const article::Article& blocks, int diagramCount) {
    using article::Frame;
    int diagrams = 0;
    for (size_t index = 0; index < blocks.size(); ++index) {
        const article::Block& block = blocks[index];
        if (block.kind == article::Block::Kind::Diagram && block.number != diagrams++)
            return "The diagrams are out of order";
        if (block.sharedFrames > (index == 0 ? 0 : std::min(block.frames.size(), blocks[index - 1].frames.size())))
            return "A block shares frames that it lacks";
        if (block.kind == article::Block::Kind::Label && block.frames.empty())
            return "A label has no frame";
        for (size_t depth = 0; depth < block.frames.size(); ++depth) {
            if (block.frames[depth].kind == Frame::Kind::Table &&
                (depth + 2 >= block.frames.size() || block.frames[depth + 2].kind != Frame::Kind::Cell ||
                 block.frames[depth + 2].number < 1))
                return "A block of a table is in no cell";
        }
    }
    return diagrams == diagramCount ? nullptr : "A diagram is not shown";
}

} // namespace

QString brokenTreeLaw(const QString& text) {
    const std::vector<Span> spans = scanAll(text);
    for (const Dialect* dialect : allDialects()) {
        const std::vector<Span> shown = uncommentedSpans({text, spans, dialect});
        const SyntaxTree tree = treeOf({text, shown, dialect});
        const char* fault = faultOf(tree, text);
        if (!fault)
            fault = faultOf(article::articleOf({tree, text}),
                            static_cast<int>(tree.rangesOf(SyntaxNode::Kind::Diagram).size()));
        if (fault)
            return QString("%1 in %2:\n").arg(fault, dialect->id()) + text;
    }
    return {};
}

} // namespace boardmark::fuzz
