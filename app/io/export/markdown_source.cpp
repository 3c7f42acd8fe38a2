#include "app/io/export/markdown_source.h"

#include "model/post/lines.h"
#include "parsers/editing/splicer.h"

namespace boardmark {
namespace {

/// What a diagram's picture replaces, and what goes before and after the picture.
struct PicturePlace {
    TextRange range;
    QString before;
    QString after;
    std::optional<QString> prefix;
};

PicturePlace placeOfPicture(const Outline& outline, const SyntaxTree& tree, const SyntaxNode& diagram) {
    const QStringView text = outline.text();
    const DiagramContext context = outline.contextOf(diagram.number);
    const SyntaxNode& parent = tree[diagram.parent];
    // A link to a position stays, and the picture follows it.
    if (parent.kind == SyntaxNode::Kind::Link)
        return {{parent.range.end, parent.range.end}, QStringLiteral(" ")};
    PicturePlace place{context.wrapper};
    if (context.placement == DiagramContext::Placement::Inline)
        return place;

    const bool staysInCode = parent.kind == SyntaxNode::Kind::CodeBlock && !context.wrapper.contains(parent.range);
    const bool isFenced = parent.range.begin < parent.content.begin;
    QString prefix = context.prefix;
    if (staysInCode && !isFenced) {
        const int indentation = prefix.endsWith(u'\t') ? 1 : std::min(4, static_cast<int>(prefix.size()));
        prefix.chop(indentation);
        place.range.begin -= indentation;
    }
    place.prefix = prefix;
    const QString emptyLine = barePrefix(prefix) + u'\n';
    if (staysInCode && isFenced) {
        const QString opener = TextRange{parent.range.begin, parent.content.begin}.in(text).trimmed().toString();
        place.before =
            QString(opener.front()).repeated(std::max<qsizetype>(opener.count(opener.front()), 3)) + u'\n' + prefix;
        place.after = u'\n' + prefix + opener;
    } else if (gapBefore(text, place.range.begin).lineBreaks == 1 && gapBefore(text, place.range.begin).reach > 0) {
        // The picture is a paragraph of its own.
        place.range.begin = lineStart(text, place.range.begin);
        place.before = emptyLine + prefix;
    }
    if (const Gap gap = gapAfter(text, place.range.end);
        place.after.isEmpty() && gap.lineBreaks == 1 && gap.reach < text.size())
        place.after = u'\n' + barePrefix(prefix);
    return place;
}

/// With its line and an empty one, if it stands between empty lines.
TextRange rangeToRemove(QStringView text, TextRange comment) {
    const Gap before = gapBefore(text, comment.begin);
    const Gap after = gapAfter(text, comment.end);
    const bool standsApart =
        (before.lineBreaks > 1 || before.reach == 0) && (after.lineBreaks > 1 || after.reach == text.size());
    return standsApart && lineStart(text, comment.begin) == comment.begin
               ? TextRange{comment.begin, lineStart(text, after.reach)}
               : comment;
}

} // namespace

MarkdownSource markdownSourceOf(const Post& post, const SyntaxTree& tree, const QString& lineEnd) {
    const Outline outline = outlineOf(post, tree);
    MarkdownSource source{.lineEnd = lineEnd};
    int copied = 0;
    const auto replace = [&](TextRange range) {
        source.rest += TextRange{copied, std::max(copied, range.begin)}.in(post.text);
        copied = std::max({copied, range.begin, range.end});
    };
    for (const SyntaxNode& node : tree.nodes) {
        if (node.kind == SyntaxNode::Kind::Comment)
            replace(rangeToRemove(post.text, node.range));
        if (node.kind != SyntaxNode::Kind::Diagram)
            continue;
        const PicturePlace place = placeOfPicture(outline, tree, node);
        replace(place.range);
        source.parts.push_back({std::exchange(source.rest, place.after) + place.before, place.prefix});
    }
    source.rest += post.text.sliced(copied);
    return source;
}

} // namespace boardmark
