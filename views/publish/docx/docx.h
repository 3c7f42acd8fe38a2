// Writes a whole post as a Word file.
#pragma once

#include "views/publish/post/post_options.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

Result<QByteArray> docxOf(const WholePost& post, const PostOptions& options, const Progress& progress);

} // namespace boardmark
