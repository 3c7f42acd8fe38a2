// A Go problem: its numbered moves either lead to the position or solve it.
#pragma once

#include "model/exercises/positions.h"

namespace boardmark::exercises {

bool leadsToProblem(const go::Diagram& diagram, const Task& task, const go::Diagram* answer);
std::unique_ptr<ProblemBoard> problemBoardOf(const go::Diagram& diagram, bool isLedTo);

} // namespace boardmark::exercises
