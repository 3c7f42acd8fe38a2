// A diagram in the JSON of `inspect`.
#pragma once

#include "model/chess/diagram.h"
#include "model/go/diagram.h"

#include <QJsonObject>

namespace boardmark::cli {

QJsonObject diagramJson(const go::Diagram& diagram);

QJsonObject diagramJson(const chess::Diagram& diagram);

} // namespace boardmark::cli
