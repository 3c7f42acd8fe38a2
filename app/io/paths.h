// File names as the system has them. Qt's file classes cannot reach a name that is not UTF-8, so these stand in.
#pragma once

#include "app/io/platform.h"

class QUrl;

namespace boardmark {

QString pathOf(const QUrl& fileUrl);

QString absolutePath(const QString& path);
/// Follows symbolic links, even to a file that is not there yet.
QString linkTarget(const QString& path);
std::filesystem::file_type typeOf(const QString& path);
bool exists(const QString& path);
bool isFile(const QString& path);
/// Also through a symbolic or hard link.
bool isSameFile(const QString& a, const QString& b);

} // namespace boardmark
