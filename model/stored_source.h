// The form in which a PNG or SVG carries the markup of its diagram; see docs/stored-formats.md.
#pragma once

#include "model/result.h"

#include <QByteArray>

namespace boardmark {

constexpr const char* sourcePngKey = "Boardmark-Source";
constexpr const char* sourceSvgNamespace = "urn:boardmark:source";

/// The text that stands for UTF-8 markup in an image.
QByteArray packedSource(const QByteArray& source);

Result<QByteArray> unpackedSource(const QString& packed);

} // namespace boardmark
