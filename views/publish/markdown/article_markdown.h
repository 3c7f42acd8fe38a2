// Writes a whole post as Markdown, with a picture for each diagram. A post that is in Markdown keeps its text.
#pragma once

#include "views/publish/post/whole_post.h"

namespace boardmark {

/// `imageName` returns the file name of a diagram's image, which must not include the captions.
QString markdownOf(const WholePost& post, bool captions, const std::function<QString(int)>& imageName);

} // namespace boardmark
