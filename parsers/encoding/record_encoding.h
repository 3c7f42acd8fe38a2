// Reads the encoding that a game record declares.
#pragma once

#include <QByteArray>

namespace boardmark {

/// The encoding that an SGF's `CA` property names. Empty if there is none, or it is UTF-8, unknown or impossible.
QByteArray declaredEncoding(const QByteArray& bytes);

} // namespace boardmark
