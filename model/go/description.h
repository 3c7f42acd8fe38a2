// The Go overloads for model/games/description.h.
#pragma once

#include "model/go/diagram.h"
#include "model/text/styled_text.h"

namespace boardmark::go {

/// "black stone, move 3"
QString describePoint(const Point& point);
/// Describes the point and its link.
QString describeContent(const Diagram& diagram, Cell cell);
Captions captionsOf(const Diagram& diagram);
Diagram withCaption(Diagram diagram, const QString& text);
QString kindName(const Diagram& diagram);
QString describe(const Diagram& diagram);

} // namespace boardmark::go
