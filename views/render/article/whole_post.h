// A text's prose together with its diagrams, for the exports that hold both.
#pragma once

#include "model/post/article.h"
#include "views/render/writers/diagram_source.h"

namespace boardmark {

enum class PostType { Html, Markdown, Pdf };

/// Without the dot.
inline QString suffixOf(PostType type) {
    constexpr std::array suffixes{"html", "md", "pdf"};
    return suffixes[static_cast<size_t>(type)];
}

struct WholePost {
    article::Article blocks;
    DiagramSource diagrams;

    /// The heading that the post starts with, or else `fallback`.
    QString title(const QString& fallback) const {
        const bool headed = !blocks.empty() && blocks.front().kind == article::Block::Kind::Heading;
        return headed ? blocks.front().text() : fallback;
    }
};

} // namespace boardmark
