// Finds the chunks of a PNG that Qt's reader skips, or reads only when they come before the pixels.
#pragma once

#include <QByteArray>

namespace boardmark {

bool isPng(const QByteArray& bytes);
/// The data of the first chunk of that type. Empty if there is none.
QByteArray pngChunkData(QByteArrayView png, QByteArrayView type);
/// The text under that keyword, from any of the three kinds of text chunk. Empty if there is none.
QByteArray pngText(QByteArrayView png, const QByteArray& keyword);

} // namespace boardmark
