// Turns a file's bytes into text and back, without changing one of them.
#pragma once

#include "model/text.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <optional>

namespace boardmark {

/// All that is needed, besides the text, to write a file's bytes again.
struct FileFormat {
    QByteArray encoding = "UTF-8";
    bool byteOrderMark = false;
    /// What each line feed of the text stands for. A file with mixed line ends keeps them in its text.
    QString lineEnd = QStringLiteral("\n");

    bool operator==(const FileFormat&) const = default;
};

struct DecodedText {
    QString text;
    FileFormat format;
};

/// Reads a document so that `encodeText` gives the same bytes back. In UTF-8, a byte that does not fit becomes a lone
/// surrogate, U+DC80 to U+DCFF. Nothing for binary data, or if `encoding` is unknown or would not give the bytes back.
std::optional<DecodedText> decodeText(const QByteArray& bytes, const QByteArray& encoding);

/// Nothing if the encoding cannot hold the text.
std::optional<QByteArray> encodeText(const QString& text, const FileFormat& format);

/// UTF-8 with its stray bytes kept in the same way.
QString fromUtf8WithEscapes(QByteArrayView bytes);
QByteArray toUtf8WithEscapes(QStringView text);

/// Text from the clipboard as a document: uniform line ends become line feeds.
DecodedText withLineEndsFolded(QString text, FileFormat format = {});
QString withLineEndsRestored(QString text, const FileFormat& format);
/// "UTF-8", "UTF-16LE" or "UTF-16BE" where a byte order mark or the pattern of zero bytes shows it, else empty.
QByteArray unicodeEncodingOf(const QByteArray& bytes);
bool isMostlyUtf8(QByteArrayView bytes);
/// Programs name an old standard and write its extension, or use a name that Qt does not know. Empty for UTF-8.
QByteArray widenedEncoding(const QByteArray& name);
/// Reads bytes that will not be written again, such as a game record. Nothing if the encoding is unknown.
std::optional<QString> decodeLoosely(const QByteArray& bytes, const QByteArray& encoding);

/// The encodings offered in menus, with `current` among them.
QList<QByteArray> encodingsWith(const QByteArray& current);

} // namespace boardmark
