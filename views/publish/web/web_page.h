// Writes a whole post as one HTML file that needs no other.
#pragma once

#include "views/publish/post/post_options.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

/// It has no script, unless it is playable.
Result<QByteArray> webPageOf(const WholePost& post, const PostOptions& options, const Progress& progress);

/// A page round a body. `head` is added to its head.
QString htmlPage(const QString& title, const QString& body, const QString& head = {});

} // namespace boardmark
