// SGF that stands in a post, in `[sgf]` tags or an `sgf` fence, as one figure of its main line.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::sgf_post {

Registration registration();
/// `[sgf]` tags, without what the forum cannot show.
const Format& formatWithoutViewer();

} // namespace boardmark::sgf_post
