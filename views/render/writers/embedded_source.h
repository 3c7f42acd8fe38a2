#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

class QImage;

namespace boardmark {

// A PNG or SVG can carry the UTF-8 markup of its diagram, as the format's version, a colon, and in Base64 the markup's
// length (four bytes, big-endian) and its zlib stream.

void embedSource(QImage& image, const QByteArray& source);
/// The content for an SVG's `metadata` element.
QByteArray sourceMetadata(const QByteArray& source);

struct EmbeddedSource {
    QByteArray source;
    /// Why the image gives no source, or an empty string.
    QString error;
};

/// Nothing unless the bytes are a PNG or SVG file.
std::optional<EmbeddedSource> readEmbeddedSource(const QByteArray& bytes);

} // namespace boardmark
