// Every dialect of prose, how a document's is chosen, and what is read with it.
#pragma once

#include "model/post/article.h"
#include "parsers/api/post.h"

namespace boardmark {

const std::vector<const Dialect*>& allDialects();
/// These return null if there is none.
const Dialect* dialectNamed(QStringView id);
const Dialect* dialectOfFile(QStringView path);
/// The post's own, or else a guess from the markup of its first diagrams and the signs in its first words.
const Dialect& dialectOf(const Post& post);

/// A diagram's own characters: with what its format adds to them, and without the indentation and quoting before them.
TextRange markupRangeOf(const Post& post, int index);
SyntaxTree treeOf(const Post& post);

/// The side to which the site floats a diagram.
Float sideOf(const Post& post, int index);
/// The players, moves and comments inside a diagram, which readers see after it.
article::Article gameTextOf(const Post& post, int index);
/// For its words: no diagram floats, and what has no words is left out.
article::Article articleOf(const Post& post);

/// Those of `post.spans` that are not commented out.
std::vector<Span> uncommentedSpans(const Post& post);
/// Like `scanAll`, but a diagram in a comment is none.
std::vector<Span> findDiagrams(QStringView text, const Dialect& dialect);
/// A diagram's source without the comments inside it.
QString withoutComments(QStringView source, const Format& format);

} // namespace boardmark
