// A chess diagram in the JSON of `inspect`.
#pragma once

#include "model/chess/diagram.h"

#include <QJsonObject>

namespace boardmark::cli {

QJsonObject diagramJson(const chess::Diagram& diagram);

} // namespace boardmark::cli
