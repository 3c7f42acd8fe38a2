// Decides which encoding a game record is in.
#pragma once

#include "parsers/text/encoding_guess.h"

namespace boardmark {

/// An SGF's `CA` counts unless the bytes belie it. Without one, both standards say Latin-1.
EncodingGuess recordEncoding(const QByteArray& bytes);

} // namespace boardmark
