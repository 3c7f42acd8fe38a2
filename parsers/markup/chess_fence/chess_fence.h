#pragma once

// The Markdown fences of note-taking programs: `chessboard` with its annotations, and `chess` or `chesser`.

#include "parsers/api/registration.h"

namespace boardmark::chess_fence {

Registration registration();

} // namespace boardmark::chess_fence
