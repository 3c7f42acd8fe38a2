// All that differs between Linux, other Unix systems, macOS and Windows. No other file asks which one this is.
#pragma once

#include "model/result.h"

#include <QFile>
#include <QKeySequence>

#include <filesystem>
#include <memory>
#include <span>
#include <thread>

namespace boardmark {

/// Makes the standard streams carry bytes as they are, and returns the arguments after the program's name.
QStringList startProcess(int argc, char** argv);
bool hasDisplay();
/// Before a command that draws makes its `QGuiApplication`.
void drawWithoutDisplay();
/// What Qt would ask of Fontconfig before it loads a font, where there is one. It needs no application.
void readFontSettings();
/// Some kernels keep a new thread on the core of its parent for longer than a command takes.
void moveToAnotherCore(std::thread& thread);
/// Whether the system keeps a key for itself, as macOS does those that hide and minimise.
bool isSystemKey(const QKeySequence& key);

/// A byte that is not UTF-8 is kept as a lone surrogate, as in a document.
QString fromSystem(const QByteArray& bytes);
QByteArray toSystem(const QString& text);
std::filesystem::path nativePath(const QString& path);
QString pathOf(const std::filesystem::path& native);
/// The name by which standard input can be compared with a file. Empty if it has none.
QString standardInputPath();

enum class Opening {
    Read,
    Overwrite,     ///< what is there, from its start, without cutting it short
    Create,        ///< fails if something is there
    CreatePrivate, ///< the same, for the user's eyes only
};
using OpenFile = std::unique_ptr<QFile>;
/// Unbuffered. Fails with the cause alone.
Result<OpenFile> openFile(const QString& path, Opening opening);
/// Waits until the disk has the file's content.
Result<> syncToDisk(QFile& file);
/// The same for closed files. Fails with the cause alone.
Result<> syncToDisk(const QStringList& paths);
/// Waits until the disk has the names in a folder, where the system allows that.
void syncFolder(const QString& folder);
/// Gives `staged` the owner, mode and attributes of `target`. False if moving it there would still change something.
bool takeIdentity(const std::filesystem::path& staged, const std::filesystem::path& target);

/// The same for all processes that know each other by the same IDs: one computer, or one container on it.
QByteArray processNamespace();
/// True if in doubt.
bool isRunning(int processId);

/// Those that end a program which does not handle them.
std::span<const int> endingSignals();

} // namespace boardmark
