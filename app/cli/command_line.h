// Picks the command that the program's arguments name, and runs it.
#pragma once

#include <QStringList>

namespace boardmark::cli {

/// Runs a command, or answers `--help`, `--version` or wrong usage, and ends the process. It returns only if the
/// arguments are files for the editor. `words` are the program's arguments without its name.
void runIfCommand(const QStringList& words, char* programName);

} // namespace boardmark::cli
