#pragma once

#include "parsers/format.h"

namespace boardmark::forum {

Fitted fit(go::Diagram diagram, bool tagged);

} // namespace boardmark::forum
