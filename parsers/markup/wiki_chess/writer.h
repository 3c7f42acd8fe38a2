// Writes a chess diagram as a template call.
#pragma once

#include "model/chess/diagram.h"

namespace boardmark::wiki {

/// Writes a call in the standard layout. `name` and the diagram's text fields are written verbatim, and the lines of
/// `ending` replace its options.
QString writeCall(const chess::Diagram& diagram, const QString& name, const QStringList& ending);

QString write(const chess::Diagram& diagram);

} // namespace boardmark::wiki
