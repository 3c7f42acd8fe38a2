// All code that differs between Linux, other Unix systems, macOS and Windows. No other file tests the platform.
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
/// Lets a command render without a display. Call it before constructing the `QGuiApplication`.
void useHeadlessPlatform();
/// Windows lacks the Liberation fonts, so they come with the program there. Needs the `QGuiApplication`.
void addBundledFonts();
/// Whether the system reserves a shortcut, as macOS does those for Hide and Minimise.
bool isSystemKey(const QKeySequence& key);

/// Converts file names and arguments. A byte that is not UTF-8 is kept as a lone surrogate, as in a document.
QString fromSystem(const QByteArray& bytes);
QByteArray toSystem(const QString& text);
std::filesystem::path nativePath(const QString& path);
QString pathOf(const std::filesystem::path& native);
using FileTime = std::filesystem::file_time_type;
std::optional<FileTime> modificationTime(const QString& path);
/// A path for comparing standard input with a file. Empty if the system has none.
QString standardInputPath();

enum class OpenMode {
    Read,
    Overwrite,     ///< writes to an existing file, without truncating it
    Create,        ///< fails if the file exists
    CreatePrivate, ///< the same, but only its owner may read it
};
using OpenFile = std::unique_ptr<QFile>;
/// The file is unbuffered. An error is the system's message, without the path.
Result<OpenFile> openFile(const QString& path, OpenMode opening);
/// Flushes the file's content to disk.
Result<> syncToDisk(QFile& file);
/// The same for closed files. An error is the system's message, without the path.
Result<> syncToDisk(const QStringList& paths);
/// Flushes a folder's entries to disk, where the system supports that.
void syncFolder(const QString& folder);
/// Gives `staged` the owner, mode and extended attributes of `target`. False if renaming it over `target` would still
/// lose something, such as a hard link.
bool copyFileMetadata(const std::filesystem::path& staged, const std::filesystem::path& target);

/// Identifies the host or container within which process IDs are unique.
QByteArray processNamespace();
/// Also true if it cannot be determined.
bool isRunning(int processId);

/// The signals that terminate a program unless it handles them.
std::span<const int> terminationSignals();

} // namespace boardmark
