// File names as the system has them. Qt's file classes cannot reach a name that is not UTF-8, so these stand in.
#pragma once

#include "model/result.h"

#include <QFile>

#include <filesystem>
#include <memory>

class QUrl;

namespace boardmark {

/// A byte that is not UTF-8 is kept as a lone surrogate, as in a document.
QString fromSystem(const QByteArray& bytes);
QByteArray toSystem(const QString& text);
std::filesystem::path nativePath(const QString& path);
QString pathOf(const std::filesystem::path& native);
QString pathOf(const QUrl& fileUrl);

QString absolutePath(const QString& path);
/// Follows symbolic links, even to a file that is not there yet.
QString linkTarget(const QString& path);
std::filesystem::file_type typeOf(const QString& path);
bool exists(const QString& path);
bool isFile(const QString& path);
/// Also through a symbolic or hard link.
bool isSameFile(const QString& a, const QString& b);

enum class Opening {
    Read,
    Overwrite,     ///< what is there, from its start, without cutting it short
    Create,        ///< fails if something is there
    CreatePrivate, ///< the same, for the user's eyes only
};
using OpenFile = std::unique_ptr<QFile>;
/// Unbuffered. Fails with the cause alone.
Result<OpenFile> openFile(const QString& path, Opening opening);

} // namespace boardmark
