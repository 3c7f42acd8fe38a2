// Finds what Markdown's flavours have and md4c lacks. md4c then sees each as one ordinary character.
#pragma once

#include "model/post/syntax_tree.h"

#include <functional>

namespace boardmark::prose {

struct MarkdownExtension {
    enum class Role {
        Whole, ///< `node` is complete, or stands for diagrams
        Opener,
        Closer,
        Callout,      ///< "[!note]" at the start of a quotation
        FootnoteText, ///< "[^1]: ", which md4c sees as the bullet of a list item
        Correction,   ///< md4c sees `node.value` in its place, since it is stricter about tables than GitHub
    };

    Role role = Role::Whole;
    SyntaxNode node;
    /// It stands between paragraphs: it is alone on its line, or it is one of a pair that spans lines.
    bool isAlone = false;
};

struct MarkdownExtensions {
    /// In text order.
    std::vector<MarkdownExtension> found;
    /// Where the scan stopped: at a block that nothing before it continues into, or at the end of the text.
    int end = 0;
    int reach = 0;
};

/// `text` has its diagrams masked. `endOfElement` gives the end of the HTML element that starts at a "<", or 0.
MarkdownExtensions scanExtensions(QStringView text, int from, int stopAfter,
                                  const std::function<int(int at)>& endOfElement);

} // namespace boardmark::prose
