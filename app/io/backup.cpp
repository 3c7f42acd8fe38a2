#include "app/io/backup.h"

#include "app/io/checked_output.h"
#include "app/io/paths.h"
#include "model/text/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUuid>

#include <map>

namespace boardmark {
namespace {

constexpr int recordVersion = 1;
constexpr int longestStem = 40;
constexpr std::chrono::minutes longestOverwrite(1);

/// The files that accompany the backup NAME.ID.old; see docs/reference/stored-formats.md.
struct SaveFiles {
    SaveFiles(const QString& folder, const QString& id)
        : record(folder + "boardmark-" + id + ".json"), partialCopy(folder + "boardmark-" + id + ".copying"),
          lock(folder + "boardmark-" + id + ".lock") {
        // The lock is stale only when its process has died, whatever its age.
        lock.setStaleLockTime(0);
    }

    void remove() const {
        removeFile(partialCopy);
        removeFile(record);
    }

    QString record;
    QString partialCopy;
    QLockFile lock;
};

QString idOf(const QString& copy) {
    return copy.section(u'.', -2, -2);
}

QString stemOf(const QString& copy) {
    return nameOf(copy).section(u'.', 0, -3);
}

/// Empty if it cannot be read.
QString digestOfFile(const QString& path) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const Result<OpenFile> file = isFile(path) ? openFile(path, OpenMode::Read) : failure({});
    return file && hash.addData(file->get()) ? hash.result().toHex() : QString();
}

/// Truncates only after writing, so restoring a backup needs no free disk space.
Result<> copyContent(const QString& from, const QString& to, OpenMode opening) {
    const Result<OpenFile> source = openFile(from, OpenMode::Read);
    if (!source)
        return failure(source.error());
    const Result<OpenFile> destination = openFile(to, opening);
    if (!destination)
        return failure(destination.error());
    QFile& in = **source;
    QFile& out = **destination;
    const Result<> written = writeChecked(out, [&](QIODevice& device) {
        constexpr qint64 chunk = 1 << 20;
        for (QByteArray bytes = in.read(chunk); !bytes.isEmpty() && device.write(bytes) >= 0;)
            bytes = in.read(chunk);
        return in.error() == QFile::NoError ? Result<>() : failure(in.errorString());
    });
    return written.and_then([&] { return out.resize(in.size()) ? syncToDisk(out) : failure(out.errorString()); });
}

Result<> writeRecord(const QString& path, const QString& staged, const QString& target) {
    const QJsonObject record{{"version", recordVersion},
                             {"path", QString::fromLatin1(toSystem(absolutePath(target)).toPercentEncoding("/"))},
                             {"new", digestOfFile(staged)}};
    return openFile(path, OpenMode::CreatePrivate).and_then([&](const OpenFile& file) {
        return writeChecked(*file, contentWriterFor(QJsonDocument(record).toJson())).and_then([&] {
            return syncToDisk(*file);
        });
    });
}

/// Empty if the record is missing or has another version.
QJsonObject readRecord(const QString& path) {
    const Result<OpenFile> file = isFile(path) ? openFile(path, OpenMode::Read) : failure({});
    const QJsonObject record = QJsonDocument::fromJson(file ? (*file)->readAll() : QByteArray()).object();
    return record["version"].toInt() == recordVersion ? record : QJsonObject();
}

/// For a backup without a record: whether `path` has its name, differs from it and was written at about the same time.
bool isLikelyOriginalOf(const QString& copy, const QString& path) {
    const std::optional<FileTime> copied = modificationTime(copy);
    const std::optional<FileTime> written = modificationTime(path);
    return stemOf(copy) == nameOf(linkTarget(path)).left(longestStem) && copied && written &&
           std::chrono::abs(*written - *copied) < longestOverwrite && digestOfFile(copy) != digestOfFile(path);
}

} // namespace

Result<> overwriteWithBackup(const QString& staged, const QString& target) {
    const QString folder = scratchFolder() + u'/';
    const QString id = QUuid::createUuid().toString(QUuid::Id128).left(8);
    const Backup copy{folder + nameOf(target).left(longestStem) + u'.' + id + ".old", target};
    SaveFiles files(folder, id);
    if (!files.lock.tryLock(0))
        return failure(Tr::tr("A backup cannot be written to %1.").arg(QDir::toNativeSeparators(folder)));
    auto removal = qScopeGuard([&] { copy.remove(); });
    // The backup is renamed only when complete, and is synced with its record before the target is touched.
    Result<> copied = writeRecord(files.record, staged, target)
                          .and_then([&] { return copyContent(target, files.partialCopy, OpenMode::CreatePrivate); })
                          .and_then([&] { return moveFile(files.partialCopy, copy.path); });
    if (!copied)
        return copied;
    syncFolder(folder);
    Result<> written = copyContent(staged, target, OpenMode::Overwrite);
    if (written || copy.restore())
        return written;
    removal.dismiss();
    return failure(
        Tr::tr("%1. Its old content is kept in %2.").arg(written.error(), QDir::toNativeSeparators(copy.path)));
}

QString Backup::warning() const {
    const QString warning =
        Tr::tr("Saving %1 was interrupted, so it may be damaged. A backup is in %2.")
            .arg(QDir::toNativeSeparators(target.isEmpty() ? stemOf(path) : target), QDir::toNativeSeparators(path));
    // Warn if restoring would also discard later changes.
    const std::optional<FileTime> copied = modificationTime(path);
    const bool changedSince = copied && modificationTime(target) > *copied + longestOverwrite;
    return changedSince ? warning + u' ' + Tr::tr("The file has been changed since.") : warning;
}

Result<> Backup::restore() const {
    return copyContent(path, target, OpenMode::Overwrite).map([this] { remove(); });
}

void Backup::remove() const {
    removeFile(path);
    SaveFiles(folderOf(path), idOf(path)).remove();
}

std::vector<Backup> abandonedBackups() {
    static const QRegularExpression idPattern("^[0-9a-f]{8}$");
    // Maps each save's ID to its backup, or else to one of its other files.
    std::map<QString, QString> saves;
    for (const QString& path : scratchFiles()) {
        if (path.endsWith(u".old"))
            saves[idOf(path)] = path;
        else if (nameOf(path).startsWith(u"boardmark-") && (path.endsWith(u".json") || path.endsWith(u".lock")))
            saves.try_emplace(idOf(path).section(u'-', -1), path);
    }
    std::vector<Backup> copies;
    for (const auto& [id, path] : saves) {
        SaveFiles files(folderOf(path), id);
        // In the shared temporary folder, a matching name may belong to another program.
        const bool isOurs = idPattern.match(id).hasMatch() &&
                            (folderOf(path) != QDir::tempPath() + u'/' || !readRecord(files.record).isEmpty());
        if (!isOurs || (!files.lock.tryLock(0) && files.lock.error() == QLockFile::LockFailedError))
            continue;
        if (!path.endsWith(u".old") || !isFile(path)) {
            // The save may have written its backup and died since the folder was listed.
            const QStringList now = scratchFiles();
            if (now.filter(u'.' + id + ".old").isEmpty())
                files.remove();
            continue;
        }
        const QJsonObject record = readRecord(files.record);
        const Backup copy{path, fromSystem(QByteArray::fromPercentEncoding(record["path"].toString().toLatin1()))};
        const QString held = digestOfFile(copy.target);
        if (!held.isEmpty() && (held == record["new"].toString() || held == digestOfFile(path)))
            copy.remove();
        else
            copies.push_back(copy);
    }
    return copies;
}

std::optional<Backup> backupOf(const QString& path, const std::vector<Backup>& copies) {
    for (const Backup& copy : copies) {
        if (copy.target.isEmpty() ? isLikelyOriginalOf(copy.path, path) : isSameFile(copy.target, path))
            return Backup{copy.path, copy.target.isEmpty() ? absolutePath(path) : copy.target};
    }
    return std::nullopt;
}

} // namespace boardmark
