// How a long export gets its diagrams and reports its progress.
#pragma once

#include "model/exercises/exercise.h"
#include "views/render/writers/image_maker.h"

#include <functional>

namespace boardmark {

/// Supplies diagrams one at a time, so that a long job holds only the one it is drawing. Thread-safe.
struct DiagramSource {
    int count = 0;
    std::function<SourcedDiagram(int)> at;
    /// The same diagrams as problems with their solutions.
    std::function<std::vector<Exercise>()> exercises;
};

/// Receives the number of finished diagrams. Returning false cancels the job. Called by one thread at a time.
using Progress = std::function<bool(int done)>;

} // namespace boardmark
