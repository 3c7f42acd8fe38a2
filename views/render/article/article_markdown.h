// Writes a whole post as Markdown, with a picture for each diagram.
#pragma once

#include "views/render/article/whole_post.h"

namespace boardmark {

/// `imageName` gives the file of a diagram's picture, which has no captions of its own.
QString markdownOf(const WholePost& post, bool captions, const std::function<QString(int)>& imageName);

} // namespace boardmark
