#pragma once

namespace boardmark {

/// Runs a command or the editor, and returns the exit status.
int runProgram(int argc, char** argv);

} // namespace boardmark
