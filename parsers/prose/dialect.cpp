#include "parsers/prose/dialect.h"

#include "model/post/lines.h"

namespace boardmark {

/// Forums have no escape character. A sign that counts at the start of a line is kept from it, and any other from what
/// follows.
QString Dialect::escapeCharacter(QStringView text, int at) const {
    return patterns().leadingSigns.contains(text[at]) && !patterns().signs.contains(text[at])
               ? patterns().separator + text[at]
               : text[at] + patterns().separator;
}

bool Dialect::mayBeMarkup(QStringView text, int at) const {
    int start = at;
    while (start > 0 && isAsciiDigit(text[start - 1]))
        --start;
    // Diagrams are found in every dialect.
    return patterns().signs.contains(text[at]) || QStringView(u"/$[{<(").contains(text[at]) ||
           (patterns().leadingSigns.contains(text[at]) && (start == 0 || !text[start - 1].isLetter()));
}

SyntaxTree parseWithCaret(const Dialect& dialect, const ProseSource& source, int caret) {
    const QString text = source.text.toString().insert(caret, u'x');
    std::vector<TextRange> diagrams(source.diagrams.begin(), source.diagrams.end());
    for (TextRange& diagram : diagrams)
        diagram = {diagram.begin + (diagram.begin >= caret ? 1 : 0), diagram.end + (diagram.end > caret ? 1 : 0)};
    const bool stopsLater = source.stopAfter >= caret && source.stopAfter < std::numeric_limits<int>::max();
    SyntaxTree tree =
        dialect.parse({text, diagrams, source.stopAfter + (stopsLater ? 1 : 0), source.document, source.offset});
    for (int index = 0; index < tree.count(); ++index) {
        SyntaxNode& node = tree.nodes[index];
        if (node.kind == SyntaxNode::Kind::Text && node.range.contains({caret, caret + 1}))
            tree.caret = {index, caret};
        for (int* position : {&node.range.begin, &node.range.end, &node.content.begin, &node.content.end})
            *position -= *position > caret ? 1 : 0;
    }
    return tree;
}

} // namespace boardmark
