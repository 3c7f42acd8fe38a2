// Writes a chess diagram as a template call.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::wiki {

/// A call in the standard layout. `name` and the diagram's text fields are written as they are, and `ending` in place
/// of its options, before the closing braces.
QString writeCall(const chess::Diagram& diagram, const QString& name, const QStringList& ending);

QString write(const chess::Diagram& diagram);

} // namespace boardmark::wiki
