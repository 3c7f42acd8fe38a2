// Reads the problems of a game record, with their right and failing lines.
#pragma once

#include "model/exercises/part.h"
#include "parsers/registry/collecting.h"

#include <map>

namespace boardmark {

/// What the user has said about a problem of a record, which itself is never changed.
struct ProblemCorrection {
    /// By variation.
    std::map<int, exercises::Verdict> verdicts;
    std::optional<QString> question;
};

/// By `Exercise::branch`.
using ProblemCorrections = std::map<int, ProblemCorrection>;

/// The position before the selection's first move, with its question and lines. Empty if the game cannot be shown.
exercises::Parts problemPartsOf(const Record& record, const RecordSelection& selection,
                                const ProblemCorrection& correction);

/// One, or one for each branch that sets up a position of its own.
std::vector<Exercise> exercisesOf(const RecordPart& part, const ProblemCorrections& corrections = {});

} // namespace boardmark
