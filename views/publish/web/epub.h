// Writes a whole post as an EPUB 3 book.
#pragma once

#include "views/publish/post/post_options.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

Result<QByteArray> epubOf(const WholePost& post, const PostOptions& options, const Progress& progress);

} // namespace boardmark
