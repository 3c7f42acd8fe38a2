// Converts a file's bytes to text and back without loss.
#pragma once

#include "model/text/text.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <optional>

namespace boardmark {

/// What is needed, besides the text, to reproduce a file's bytes.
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

/// Decodes a document so that `encodeText` gives the same bytes back. An invalid UTF-8 byte becomes a lone surrogate,
/// U+DC80 to U+DCFF. Nothing for binary data, or if `encoding` is unknown or would not round-trip.
std::optional<DecodedText> decodeText(const QByteArray& bytes, const QByteArray& encoding);

/// Nothing if the encoding cannot hold the text.
std::optional<QByteArray> encodeText(const QString& text, const FileFormat& format);

/// UTF-8 in which invalid bytes are kept as lone surrogates, as in `decodeText`.
QString fromUtf8WithEscapes(QByteArrayView bytes);
QByteArray toUtf8WithEscapes(QStringView text);

/// If all line ends are alike, converts them to line feeds and records the original in the format.
DecodedText withLineEndsFolded(QString text, FileFormat format = {});
/// The inverse of `withLineEndsFolded`.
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
