// Turns a syntax tree into the blocks that its readers see.
#pragma once

#include "model/post/footnotes.h"
#include "model/text/styled_text.h"

#include <functional>

namespace boardmark::article {

/// A tree, and where it stands in the document.
struct ParsedText {
    const SyntaxTree& tree;
    /// What the tree's ranges refer to.
    QStringView text;
    int offset = 0;
    int firstDiagram = 0;
    /// The side to which a diagram floats, by its index in the document. If it is null, none does.
    std::function<Float(int)> sideOf;
    /// If it is set, it collects the names of `Run::Kind::Unknown`, which are then left out.
    QStringList* unknown = nullptr;
    /// The moves and comments inside a diagram, by its index in the document. If it is null, none has any.
    std::function<Article(int)> gameOf;
};

/// Every diagram of the tree is in one block. The words of footnotes go to `footnotes`.
Article blocksOf(const ParsedText& source, Footnotes& footnotes);
/// The whole of a text, with its footnotes at the end.
Article articleOf(const ParsedText& whole);
/// A short text such as a caption, without its footnotes.
StyledText styledTextOf(const SyntaxTree& tree, QStringView text);

} // namespace boardmark::article
