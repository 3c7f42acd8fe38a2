// File system operations that, unlike Qt's, also work on names that are not valid UTF-8.
#pragma once

#include "app/io/platform.h"

#include <optional>

class QUrl;

namespace boardmark {

QString pathOf(const QUrl& fileUrl);

QString absolutePath(const QString& path);
/// Up to and including the last slash. Empty for a bare name.
QString folderOf(const QString& path);
QString nameOf(const QString& path);
/// Resolves symbolic links, even if the target does not exist yet.
QString linkTarget(const QString& path);
std::filesystem::file_type typeOf(const QString& path);
bool exists(const QString& path);
bool isFile(const QString& path);
/// True also for symbolic and hard links to one file.
bool isSameFile(const QString& a, const QString& b);
/// The paths of a folder's entries.
QStringList filesIn(const QString& folder);

/// Replaces any file at `to`. The error has no path.
Result<> moveFile(const QString& from, const QString& to);
void removeFile(const QString& path);

/// Where this user's recovery files and backups are kept.
QString dataFolder();
/// The folder for backups and for temporary files that cannot go beside their target. Created if missing.
QString scratchFolder();
/// `filesIn(scratchFolder())`, without creating the folder.
QStringList scratchFiles();

} // namespace boardmark
