// Writes the shapes of a scene as SVG elements, for a file or for a web page.
#pragma once

#include "views/render/art/scene.h"

#include <QXmlStreamWriter>

namespace boardmark::svg {

/// To a tenth, which is enough for coordinates and keeps the file small.
QString rounded(qreal value);
/// "#rgb" where that is exact, or else "#rrggbb".
QString hexColor(const QColor& color);
/// Control characters, lone surrogates, U+FFFE and U+FFFF become U+FFFD, since XML cannot hold them.
QString validInXml(const QString& text);

/// Writes an empty element, to which the caller may add attributes. A group round it must set round caps and joins.
void writePath(QXmlStreamWriter& xml, const PaintedPath& painted, const QString& gradientId = {});
void writeBoxes(QXmlStreamWriter& xml, const Boxes& boxes);
/// A group round it must set its size and font, and centre it.
void writeLabel(QXmlStreamWriter& xml, const Label& label, const QColor& groupColor);
/// Defines a stamp at the size of a cell, for `use` elements to refer to.
void writeStamp(QXmlStreamWriter& xml, const Stamp& stamp, const QString& id, int cell);

} // namespace boardmark::svg
