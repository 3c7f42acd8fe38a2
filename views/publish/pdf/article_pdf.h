// Writes a whole post as a PDF.
#pragma once

#include "views/publish/post/post_options.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

Result<QByteArray> pdfOf(const WholePost& post, const PostOptions& options, const Progress& progress);

} // namespace boardmark
