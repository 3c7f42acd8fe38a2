// Reads files, and writes them so that a failure loses no data.
#pragma once

#include "app/io/backup.h"
#include "app/io/checked_output.h"
#include "app/io/paths.h"
#include "app/io/staging.h"
#include "app/io/termination.h"
#include "parsers/registry/classify.h"

namespace boardmark {

constexpr qint64 maxFileSize = 32 << 20;

// Each error names the file and the cause. A file that an interrupted save may have damaged is neither read nor written
// while its backup exists.

tl::unexpected<QString> cannotRead(const QString& path, const QString& cause);
tl::unexpected<QString> cannotWrite(const QString& path, const QString& cause);
Result<QByteArray> readFile(const QString& path);
Result<QByteArray> readStandardInput();
/// Calls `classify` with the dialect that is given or that the name implies, and adds the file's name to an error.
Result<Input> readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding = {},
                        const Dialect* dialect = nullptr);

/// When to sync a file to disk. A new image needs no sync, since it can be rendered again.
enum class Durability { WhenReplacing, Always };

/// Replaces a file atomically. Keeps its hard links, owner and permissions, and follows symbolic links.
Result<> writeFile(const QString& path, const ContentWriter& produce, Durability durability = Durability::Always);
Result<> writeFile(const QString& path, const QByteArray& bytes);
/// Like `writeFile`, but refuses a document that could not be opened again.
Result<> saveDocument(const QString& path, const QByteArray& bytes, const QByteArray& encoding);

struct PendingFile {
    QString path;
    QByteArray bytes;

    /// Whether a file with different content exists at `path`.
    bool overwritesDifferentFile() const;
};

/// Writes all the files or none, creating folders as needed.
Result<> writeAllOrNone(const std::vector<PendingFile>& files);

/// Writes many files to temporary names, then commits all or none. Different threads may stage different indexes.
class FileBatch {
public:
    FileBatch(int count, std::function<QString(int)> pathOf, Durability durability = Durability::WhenReplacing);
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    Result<> stage(int index, const QByteArray& bytes);
    Result<> stage(int index, const ContentWriter& produce);
    Result<> commit();

private:
    struct Staged {
        /// The destination, with symbolic links resolved.
        QString target;
        /// The temporary file. Empty before staging and after the commit.
        QString path;
    };

    Result<OpenFile> createStaged(int index, const QString& folder, OpenMode opening);
    Result<OpenFile> createReplacement(int index);

    TerminationGuard m_guard;
    std::function<QString(int)> m_pathOf;
    Durability m_durability;
    std::vector<Backup> m_backups = abandonedBackups();
    Staging m_staging;
    std::vector<Staged> m_files;
};

} // namespace boardmark
