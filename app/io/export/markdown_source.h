// Prepares a post in Markdown for export as Markdown, which changes only its diagrams and drops its comments.
#pragma once

#include "parsers/api/post.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

MarkdownSource markdownSourceOf(const Post& post, const SyntaxTree& tree, const QString& lineEnd);

} // namespace boardmark
