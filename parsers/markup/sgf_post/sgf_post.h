// SGF inside a post, in `[sgf]` tags or an `sgf` fence, treated as one figure of its main line.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::sgf_post {

Registration registration();
/// The `[sgf]` format without the warnings about the forum's viewer.
const Format& formatWithoutViewer();

} // namespace boardmark::sgf_post
