#include "app/io/files.h"

#include "model/text/tr.h"
#include "parsers/registry/dialects.h"

#include <QDir>

namespace boardmark {
namespace {

QString backupAdvice(const Backup& copy) {
    return copy.warning() + u' ' + Tr::tr("Copy that over the file, or delete it to keep the file as it is.");
}

/// Renames `staged` over `target`, or overwrites `target` in place if renaming would lose its links, owner, mode or
/// extended attributes. The error has no path.
Result<> putInPlace(const QString& staged, const QString& target) {
    if (!exists(target))
        return moveFile(staged, target);
    if (copyFileMetadata(nativePath(staged), nativePath(target)) && moveFile(staged, target))
        return {};
    return overwriteWithBackup(staged, target).map([&] { removeFile(staged); });
}

/// A device or pipe must be written to, not replaced.
bool isStream(const QString& path) {
    return exists(path) && !isFile(path) && typeOf(path) != std::filesystem::file_type::directory;
}

Result<QByteArray> readAll(QFileDevice& file, const QString& name) {
    if (const std::optional<Backup> copy = backupOf(name == u"-" ? standardInputPath() : name))
        return cannotRead(name, backupAdvice(*copy));
    // A pipe has no size, so the limit is also checked while reading.
    constexpr qint64 chunk = 1 << 16;
    QByteArray bytes;
    bytes.reserve(std::min(file.size(), maxFileSize));
    while (std::max<qint64>(bytes.size(), file.size()) <= maxFileSize) {
        const QByteArray more = file.read(chunk);
        if (file.error() != QFileDevice::NoError)
            return cannotRead(name, file.errorString());
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    const QString cause = Tr::tr("It is larger than the limit of %1 MiB.").arg(maxFileSize >> 20);
    const bool isSheet = name.endsWith(u".csv", Qt::CaseInsensitive);
    return cannotRead(name,
                      isSheet ? cause + u' ' + Tr::tr("Save its first 100,000 rows as a file of their own.") : cause);
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    if (typeOf(path) == std::filesystem::file_type::directory)
        return cannotRead(path, Tr::tr("It is a folder."));
    const Result<OpenFile> file = openFile(path, OpenMode::Read);
    return file ? readAll(**file, path) : cannotRead(path, file.error());
}

Result<QByteArray> readStandardInput() {
    QFile input;
    // Given a FILE instead of its descriptor, Qt on Windows takes the end of a pipe for an error.
    return input.open(fileno(stdin), QIODevice::ReadOnly) ? readAll(input, "-") : cannotRead("-", input.errorString());
}

tl::unexpected<QString> cannotRead(const QString& path, const QString& cause) {
    return failure(Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

tl::unexpected<QString> cannotWrite(const QString& path, const QString& cause) {
    return failure(Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

Result<Input> readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding,
                        const Dialect* dialect) {
    Result<Input> input = classify(bytes, encoding, dialect ? dialect : dialectOfFile(name));
    return input ? std::move(input) : cannotRead(name, input.error());
}

Result<> writeFile(const QString& path, const ContentWriter& produce, Durability durability) {
    if (isStream(path)) {
        const Result<> written = openFile(path, OpenMode::Overwrite).and_then([&](const OpenFile& file) {
            return writeChecked(*file, produce);
        });
        return written ? written : cannotWrite(path, written.error());
    }
    FileBatch batch(
        1, [&](int) { return path; }, durability);
    return batch.stage(0, produce).and_then([&] { return batch.commit(); });
}

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, contentWriterFor(bytes));
}

Result<> saveDocument(const QString& path, const QByteArray& bytes, const QByteArray& encoding) {
    if (bytes.size() > maxFileSize)
        return cannotWrite(path, Tr::tr("It would be larger than the limit of %1 MiB, and could not be opened again.")
                                     .arg(maxFileSize >> 20));
    if (const Result<> readable = checkReopens(bytes, encoding); !readable)
        return cannotWrite(path, readable.error());
    return writeFile(path, bytes);
}

bool PendingFile::overwritesDifferentFile() const {
    return isFile(path) && readFile(path) != bytes;
}

Result<> writeAllOrNone(const std::vector<PendingFile>& files) {
    FileBatch batch(static_cast<int>(files.size()), [&](int index) { return files[index].path; });
    for (int index = 0; index < static_cast<int>(files.size()); ++index) {
        const std::filesystem::path folder = nativePath(absolutePath(files[index].path)).parent_path();
        std::error_code error;
        if (std::filesystem::create_directories(folder, error); error)
            return failure(Tr::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(pathOf(folder))));
        if (Result<> staged = batch.stage(index, files[index].bytes); !staged)
            return staged;
    }
    return batch.commit();
}

FileBatch::FileBatch(int count, std::function<QString(int)> pathOf, Durability durability)
    : m_pathOf(std::move(pathOf)), m_durability(durability), m_files(count) {}

FileBatch::~FileBatch() {
    for (const Staged& file : m_files) {
        if (!file.path.isEmpty())
            removeFile(file.path);
    }
}

Result<OpenFile> FileBatch::createStaged(int index, const QString& folder, OpenMode opening) {
    m_staging.addFolder(folder);
    m_files[index].path = m_staging.pathOf(folder, index);
    return openFile(m_files[index].path, opening);
}

Result<OpenFile> FileBatch::createReplacement(int index) {
    const QString& target = m_files[index].target;
    if (!isFile(target))
        return failure(Tr::tr("It is not a writable file."));
    if (const std::optional<Backup> copy = backupOf(target, m_backups))
        return failure(backupAdvice(*copy));
    if (Result<OpenFile> old = openFile(target, OpenMode::Overwrite); !old)
        return old;
    // A writable file may be in a read-only folder.
    Result<OpenFile> beside = createStaged(index, folderOf(target), OpenMode::CreatePrivate);
    return beside ? std::move(beside) : createStaged(index, scratchFolder() + u'/', OpenMode::CreatePrivate);
}

Result<> FileBatch::stage(int index, const QByteArray& bytes) {
    return stage(index, contentWriterFor(bytes));
}

Result<> FileBatch::stage(int index, const ContentWriter& produce) {
    const QString path = m_pathOf(index);
    const QString& target = m_files[index].target = linkTarget(path);
    const Result<OpenFile> file =
        exists(target) ? createReplacement(index) : createStaged(index, folderOf(target), OpenMode::Create);
    const Result<> staged = file.and_then([&](const OpenFile& open) {
        return writeChecked(*open, produce).and_then([&] {
            // A network file system may report an error only on close.
            open->close();
            return open->error() == QFile::NoError ? Result<>() : failure(open->errorString());
        });
    });
    if (TerminationGuard::isRequested())
        return failure(Tr::tr("Cancelled."));
    return staged ? staged : cannotWrite(path, staged.error());
}

Result<> FileBatch::commit() {
    // Sync before renaming, or a power cut could leave an empty file in place of the old one.
    QStringList toSync;
    for (const Staged& file : m_files) {
        if (m_durability == Durability::Always || exists(file.target))
            toSync += file.path;
    }
    if (const Result<> synced = syncToDisk(toSync); !synced)
        return cannotWrite(m_pathOf(0), synced.error());
    for (int index = 0; index < std::ssize(m_files); ++index) {
        Staged& file = m_files[index];
        if (const Result<> placed = putInPlace(file.path, file.target); !placed)
            return cannotWrite(m_pathOf(index), placed.error());
        file.path.clear();
        if (m_durability == Durability::Always)
            syncFolder(folderOf(absolutePath(file.target)));
    }
    return {};
}

} // namespace boardmark
