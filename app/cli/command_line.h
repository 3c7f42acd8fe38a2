// Picks the command that the program's arguments name, and runs it.
#pragma once

#include <QStringList>

#include <optional>

namespace boardmark::cli {

/// Runs a subcommand, or handles `--help`, `--version` or a usage error, and returns the exit status. Returns nothing
/// if the arguments are files for the editor. `words` excludes the program's name.
std::optional<int> runIfCommand(const QStringList& words, char* programName);

} // namespace boardmark::cli
