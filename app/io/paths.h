// File names as the system has them. Qt's file classes cannot reach a name that is not UTF-8, so these stand in.
#pragma once

#include "app/io/platform.h"

#include <optional>

class QUrl;

namespace boardmark {

QString pathOf(const QUrl& fileUrl);

QString absolutePath(const QString& path);
/// Up to and with the last slash. Empty for a bare name.
QString folderOf(const QString& path);
QString nameOf(const QString& path);
/// Follows symbolic links, even to a file that is not there yet.
QString linkTarget(const QString& path);
std::filesystem::file_type typeOf(const QString& path);
bool exists(const QString& path);
bool isFile(const QString& path);
/// Also through a symbolic or hard link.
bool isSameFile(const QString& a, const QString& b);
using FileTime = std::filesystem::file_time_type;
std::optional<FileTime> modificationTime(const QString& path);
/// The paths of all that is in a folder.
QStringList filesIn(const QString& folder);

/// Replaces what is at `to`. Fails with the cause alone.
Result<> moveFile(const QString& from, const QString& to);
void removeFile(const QString& path);

/// For what a save needs and cannot put beside its target. It is made if it is not there.
QString spareFolder();
/// `filesIn(spareFolder())`, without making the folder.
QStringList spareFiles();

} // namespace boardmark
