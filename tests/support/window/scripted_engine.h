// A UCI engine that does as a test tells it.
#pragma once

#include "tests/support/window/program.h"

namespace boardmark::testing {

/// Writes an engine that logs what it is told to "engine.log", and takes the steps `onGo` for each search. Returns
/// its path. Steps are separated by ";". Each is "exit", "crash", "hang", "babble" or a line to print.
QString scriptedEngine(const Sandbox& box, const QByteArray& onGo, const QByteArray& onUci = "uciok");

} // namespace boardmark::testing
