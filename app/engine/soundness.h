// Has an engine check that a chess problem works as it is stated.
#pragma once

#include "app/engine/uci_engine.h"
#include "model/exercises/exercise.h"

namespace boardmark {

/// Whether it is orthodox chess, with a side to move.
bool isCheckable(const Exercise& exercise);
/// Nothing if it is sound or not checkable. Fails if the engine does.
Result<QStringList> faultsOf(const Exercise& exercise, UciEngine& engine);

} // namespace boardmark
