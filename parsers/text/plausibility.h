// Judges how much like real words some bytes are in an encoding, even where there are only a few of them.
#pragma once

#include <QByteArray>
#include <QList>
#include <QLocale>

namespace boardmark {

/// The encodings besides Unicode that posts and game records come in.
QList<QByteArray> commonEncodings();
bool isUsualIn(const QLocale& language, const QByteArray& encoding);

/// Whether every byte is part of a character that text may hold.
bool decodesCleanly(const QByteArray& words, const QByteArray& encoding);
/// About how many bits it takes to spell the words in that encoding's languages. The fewer, the likelier it is.
int surpriseOf(const QByteArray& words, const QByteArray& encoding);

} // namespace boardmark
