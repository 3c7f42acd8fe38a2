// Finds where prose speaks of the letters on a board, and keeps the two in agreement.
#pragma once

#include "model/games/diagram.h"

#include <map>

namespace boardmark {

/// The places where a letter stands alone, and is not the English word "a" or "I".
std::vector<int> mentionsOf(QChar letter, QStringView text);

/// Letters that a markup shows in the other case.
using Relabelling = std::map<QChar, QChar>;
Relabelling relabellingBetween(const Diagram& given, const Diagram& fitted);
QString relabelled(QString text, const Relabelling& letters);

} // namespace boardmark
