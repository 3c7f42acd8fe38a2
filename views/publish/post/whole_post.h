// A text's prose together with its diagrams, for the exports that hold both.
#pragma once

#include "model/playing/post_moves.h"
#include "model/post/article.h"
#include "views/render/article/picture_folder.h"
#include "views/render/writers/diagram_source.h"

namespace boardmark {

/// The text of a post in Markdown, cut where its diagrams were, and without its comments.
struct MarkdownSource {
    struct Part {
        QString textBefore;
        /// What starts each further line of the picture and its captions. Nothing if it must stay on one line.
        std::optional<QString> prefix;
    };

    /// One for each diagram.
    std::vector<Part> parts;
    QString rest;
    QString lineEnd;
};

struct WholePost {
    article::Article blocks;
    DiagramSource diagrams;
    PictureFolder pictures;
    /// The templates and macros that are left out, since they hold no words.
    QStringList unknown;
    /// Set if the post is in Markdown.
    std::optional<MarkdownSource> markdown;

    // These take time, and few exports need them. Thread-safe.
    std::function<Mentions()> mentions;
    /// See `MoveSources`.
    std::function<std::vector<Exercise>()> problems;
    std::map<int, ParentLink> parentLinks;

    /// The heading that the post starts with, unless that is only of its first chapter. Otherwise `fallback`.
    QString title(const QString& fallback) const {
        const auto isRival = [&](const article::Block& block) {
            return block.kind == article::Block::Kind::Heading && block.number <= blocks.front().number;
        };
        const bool isHeaded = !blocks.empty() && isRival(blocks.front()) && std::ranges::count_if(blocks, isRival) == 1;
        return isHeaded ? blocks.front().words().simplified() : fallback;
    }
};

} // namespace boardmark
