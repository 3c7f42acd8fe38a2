// Reads and writes files, so that a failure loses nothing.
#pragma once

#include "app/io/checked_output.h"
#include "app/io/paths.h"
#include "app/io/safe_copy.h"
#include "app/io/staging.h"
#include "app/io/termination.h"
#include "parsers/registry/classify.h"

namespace boardmark {

constexpr qint64 maxFileSize = 32 << 20;

// Each failure names the file and the cause. A file that an interrupted save may have damaged is neither read nor
// written while its safe copy exists.

tl::unexpected<QString> cannotRead(const QString& path, const QString& cause);
tl::unexpected<QString> cannotWrite(const QString& path, const QString& cause);
Result<QByteArray> readFile(const QString& path);
/// The `name` of standard input is "-".
Result<QByteArray> readAll(QFileDevice& file, const QString& name);
/// `classify` for the bytes of a file.
Result<Input> readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding = {});

/// When a write waits for the disk. A new picture need not, since it can be drawn again.
enum class Durability { WhenReplacing, Always };

/// Replaces a file whole or not at all. It keeps its identity, and symbolic links are followed.
Result<> writeFile(const QString& path, const Producer& produce, Durability durability = Durability::Always);
Result<> writeFile(const QString& path, const QByteArray& bytes);
/// The same for a document, which is refused if it could not be opened again.
Result<> saveDocument(const QString& path, const QByteArray& bytes, const QByteArray& encoding);

struct PendingFile {
    QString path;
    QByteArray bytes;

    /// Whether a file with other content is in its place.
    bool replacesAnother() const;
};

/// Writes all or none, and makes the folders they need.
Result<> writeTogether(const std::vector<PendingFile>& files);

/// Many files that appear together or not at all. Threads may stage different ones.
class FileBatch {
public:
    FileBatch(int count, std::function<QString(int)> pathOf, Durability durability = Durability::WhenReplacing);
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    Result<> stage(int index, const QByteArray& bytes);
    Result<> stage(int index, const Producer& produce);
    Result<> commit();

private:
    struct Staged {
        /// With symbolic links followed.
        QString target;
        /// Empty until it is staged, and again once it is in place.
        QString path;
    };

    Result<OpenFile> createStaged(int index, const QString& folder, Opening opening);
    Result<OpenFile> createReplacement(int index);

    TerminationGuard m_guard;
    std::function<QString(int)> m_pathOf;
    Durability m_durability;
    std::vector<SafeCopy> m_safeCopies = abandonedSafeCopies();
    Staging m_staging;
    std::vector<Staged> m_files;
};

} // namespace boardmark
