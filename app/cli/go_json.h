// A Go diagram in the JSON of `inspect`.
#pragma once

#include "model/go/diagram.h"

#include <QJsonObject>

namespace boardmark::cli {

QJsonObject diagramJson(const go::Diagram& diagram);

} // namespace boardmark::cli
