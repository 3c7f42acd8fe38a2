// The chess overloads for model/games/description.h.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::chess {

QString describeContent(const Diagram& diagram, Cell cell);
Captions captionsOf(const Diagram& diagram);
Diagram withCaption(Diagram diagram, const QString& text);
QString kindName(const Diagram& diagram);
QString describe(const Diagram& diagram);

} // namespace boardmark::chess
