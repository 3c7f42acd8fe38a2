// Finds the letter labels of a board in plain text, and changes their case there when a markup does.
#pragma once

#include "model/games/diagram.h"

#include <map>

namespace boardmark {

/// The offsets where a letter stands alone, and is not the English word "a" or "I".
std::vector<int> placesOfLabel(QChar letter, QStringView text);

/// Maps each label whose case a markup changes to its new form.
using Relabelling = std::map<QChar, QChar>;
Relabelling relabellingBetween(const Diagram& given, const Diagram& fitted);
QString relabelled(QString text, const Relabelling& letters);

} // namespace boardmark
