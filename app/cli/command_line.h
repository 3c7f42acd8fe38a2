// Picks the command that the program's arguments name, and runs it.
#pragma once

#include <QStringList>

#include <optional>

namespace boardmark::cli {

/// Runs a command, or answers `--help`, `--version` or wrong usage, and returns the exit status. Returns nothing if the
/// arguments are files for the editor. `words` are the program's arguments without its name.
std::optional<int> runIfCommand(const QStringList& words, char* programName);

} // namespace boardmark::cli
