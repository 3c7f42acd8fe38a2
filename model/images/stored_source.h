// How a PNG or SVG embeds the markup of its diagram; see docs/reference/stored-formats.md.
#pragma once

#include "model/text/result.h"

#include <QByteArray>

namespace boardmark {

constexpr const char* sourcePngKey = "Boardmark-Source";
constexpr const char* dublinCoreNamespace = "http://purl.org/dc/elements/1.1/";
/// Starts the text of our Dublin Core `source` element, which other programs use too.
constexpr const char* sourceSvgPrefix = "boardmark:";
/// The XML namespace that version 1 used in an SVG.
constexpr const char* oldSourceSvgNamespace = "urn:boardmark:source";

/// UTF-8 markup as an image stores it: the format's version, a colon, and the compressed markup in Base64.
QString packedSource(const QByteArray& source);
/// The inverse. Fails if the text is empty, damaged or of a later version.
Result<QByteArray> unpackedSource(const QString& packed);

} // namespace boardmark
