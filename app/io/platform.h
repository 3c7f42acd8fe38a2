// All that differs between Linux, other Unix systems, macOS and Windows. No other file asks which one this is.
#pragma once

#include "model/text/result.h"

#include <QFile>
#include <QKeySequence>

#include <filesystem>
#include <memory>
#include <span>

namespace boardmark {

/// Puts the standard streams in binary mode, and returns the arguments after the program's name.
QStringList startProcess(int argc, char** argv);
bool hasDisplay();
/// Lets a command draw with no display. Call it before the `QGuiApplication` is made.
void drawWithoutDisplay();
/// Whether the system reserves a shortcut, as macOS does those for Hide and Minimise.
bool isSystemKey(const QKeySequence& key);

/// Converts file names and arguments. A byte that is not UTF-8 is kept as a lone surrogate, as in a document.
QString fromSystem(const QByteArray& bytes);
QByteArray toSystem(const QString& text);
std::filesystem::path nativePath(const QString& path);
QString pathOf(const std::filesystem::path& native);
/// The name by which standard input can be compared with a file. Empty if it has none.
QString standardInputPath();

enum class Opening {
    Read,
    Overwrite,     ///< writes to an existing file, without truncating it
    Create,        ///< fails if the file exists
    CreatePrivate, ///< the same, but only its owner may read it
};
using OpenFile = std::unique_ptr<QFile>;
/// The file is unbuffered. An error is the system's message, without the path.
Result<OpenFile> openFile(const QString& path, Opening opening);
/// Waits until the disk has the file's content.
Result<> syncToDisk(QFile& file);
/// The same for closed files. An error is the system's message, without the path.
Result<> syncToDisk(const QStringList& paths);
/// Waits until a folder's entries are on the disk, where the system allows that.
void syncFolder(const QString& folder);
/// Gives `staged` the owner, mode and extended attributes of `target`. False if renaming it over `target` would still
/// lose something, such as a hard link.
bool takeIdentity(const std::filesystem::path& staged, const std::filesystem::path& target);

/// Identifies the computer, or the container on it, in which our process IDs are valid.
QByteArray processNamespace();
/// Also true if that cannot be found out.
bool isRunning(int processId);

/// The signals that terminate a program unless it handles them.
std::span<const int> endingSignals();

} // namespace boardmark
