// Turns a file's bytes into text and back, without changing one of them.
#pragma once

#include "model/text/text.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <optional>

namespace boardmark {

/// All that is needed, besides the text, to write a file's bytes again.
struct FileFormat {
    QByteArray encoding = "UTF-8";
    bool byteOrderMark = false;
    /// What each line feed of the text is saved as. A file with mixed line ends keeps them in its text.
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

/// UTF-8 in which invalid bytes are kept as lone surrogates, as in `decodeText`.
QString fromUtf8WithEscapes(QByteArrayView bytes);
QByteArray toUtf8WithEscapes(QStringView text);

/// If all line ends are alike, turns them into line feeds and notes them in the format.
DecodedText withLineEndsFolded(QString text, FileFormat format = {});
/// The reverse.
QString withLineEndsRestored(QString text, const FileFormat& format);

/// The superset that files labelled `name` really use, such as windows-1252 for ISO-8859-1, under a name that ICU
/// knows. Empty for UTF-8 and ASCII.
QByteArray widenedEncoding(const QByteArray& name);
/// Decodes with substitutes for invalid bytes, for text that is never saved, such as a game record. Nothing if the
/// encoding is unknown.
std::optional<QString> decodeLoosely(const QByteArray& bytes, const QByteArray& encoding);

/// The encodings offered in menus, with `current` among them.
QList<QByteArray> encodingsWith(const QByteArray& current);

} // namespace boardmark
