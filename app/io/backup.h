// Overwrites a file in place, keeping a backup of its old content that survives a crash or power cut.
#pragma once

#include "model/text/result.h"

#include <vector>

namespace boardmark {

/// Copies the content of `staged` into `target`. The error has no path.
Result<> overwriteWithBackup(const QString& staged, const QString& target);

/// The backup left by an interrupted overwrite.
struct Backup {
    QString path;
    /// The original file. Empty for a backup from version 0.2.0, which recorded only the start of its name.
    QString target;

    /// A message that names the possibly damaged file and its backup.
    QString warning() const;
    /// Restores the old content and removes the backup. The error has no path.
    Result<> restore() const;
    void remove() const;
};

/// The backups that no running save is using. Deletes those whose file is intact, with its old or new content.
std::vector<Backup> abandonedBackups();

/// The backup in `copies` for that file or any link to it.
std::optional<Backup> backupOf(const QString& path, const std::vector<Backup>& copies = abandonedBackups());

} // namespace boardmark
