// The form in which a PNG or SVG carries the markup of its diagram; see docs/stored-formats.md.
#pragma once

#include "model/result.h"

#include <QByteArray>

namespace boardmark {

constexpr const char* sourcePngKey = "Boardmark-Source";
constexpr const char* dublinCoreNamespace = "http://purl.org/dc/elements/1.1/";
/// Tells our `source` of Dublin Core from another program's.
constexpr const char* sourceSvgPrefix = "boardmark:";
/// Where version 1 put it in an SVG.
constexpr const char* oldSourceSvgNamespace = "urn:boardmark:source";

/// The text of the PNG chunk for some UTF-8 markup.
QByteArray sourceForPng(const QByteArray& source);
/// The content of an SVG's `metadata`, in the only namespaces that MediaWiki takes there.
QByteArray sourceForSvg(const QByteArray& source);
/// From the text of the chunk or element, without the prefix.
Result<QByteArray> unpackedSource(const QString& packed);

} // namespace boardmark
