// A UCI engine that does as a test tells it.
#pragma once

#include "tests/support/window/program.h"

namespace boardmark::testing {

/// Writes an engine that logs what it is told to "engine.log", and runs the shell commands `onGo` for each search.
/// Returns its path.
QString scriptedEngine(const Sandbox& box, const QByteArray& onGo, const QByteArray& onUci = "echo uciok");

} // namespace boardmark::testing
