// Reads and writes files, so that a failure loses nothing.
#pragma once

#include "app/io/checked_output.h"
#include "app/io/paths.h"
#include "app/io/termination.h"
#include "parsers/classify.h"

namespace boardmark {

constexpr qint64 maxFileSize = 32 << 20;

// Each failure names the file and the cause.

tl::unexpected<QString> cannotRead(const QString& path, const QString& cause);
Result<QByteArray> readFile(const QString& path);
Result<QByteArray> readAll(QFileDevice& file, const QString& name);
/// `classify` for the bytes of a file.
Result<Input> readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding = {});

/// Waiting for the disk takes longer than drawing a picture, which can be drawn again.
enum class Durability { Cached, OnDisk };

/// Replaces a file whole or not at all. It keeps its identity, and symbolic links are followed.
Result<> writeFile(const QString& path, const Producer& produce, Durability durability = Durability::OnDisk);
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
    /// None may take the place of `original`, under any of its names.
    FileBatch(int count, std::function<QString(int)> pathOf, QString original = {});
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    Result<> stage(int index, const QByteArray& bytes);
    Result<> stage(int index, const Producer& produce, Durability durability);
    Result<> commit();

private:
    enum class Place : std::uint8_t {
        BesideTarget,
        SpareFolder, ///< the target's folder takes no new file
    };

    QString stagingPath(int index, const QString& target) const;
    Result<OpenFile> openStaging(int index, const QString& path);

    TerminationGuard m_guard;
    int m_count;
    int m_committed = 0;
    std::function<QString(int)> m_pathOf;
    QString m_original;
    QString m_stem;
    std::vector<Place> m_places;
};

} // namespace boardmark
