#include "app/io/files.h"

#include "app/io/replacing.h"
#include "model/tr.h"

#include <QDir>
#include <QStringBuilder>
#include <QUuid>

namespace boardmark {
namespace {

tl::unexpected<QString> cannotWrite(const QString& path, const QString& cause) {
    return failure(Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

Result<> outcomeOfStaging(const QString& path, const Result<>& staged) {
    if (TerminationGuard::isRequested())
        return failure(Tr::tr("Cancelled."));
    return staged ? staged : cannotWrite(path, staged.error());
}

/// A device or pipe must be written to, not replaced.
bool isStream(const QString& path) {
    return exists(path) && !isFile(path) && typeOf(path) != std::filesystem::file_type::directory;
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    if (typeOf(path) == std::filesystem::file_type::directory)
        return cannotRead(path, Tr::tr("It is a folder."));
    const Result<OpenFile> file = openFile(path, Opening::Read);
    return file ? readAll(**file, path) : cannotRead(path, file.error());
}

Result<QByteArray> readAll(QFileDevice& file, const QString& name) {
    // A pipe has no size to ask for, so the limit is checked while reading too.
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
    return cannotRead(name, Tr::tr("It is larger than the limit of %1 MiB.").arg(maxFileSize >> 20));
}

tl::unexpected<QString> cannotRead(const QString& path, const QString& cause) {
    return failure(Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

Result<Input> readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding) {
    Result<Input> input = classify(bytes, encoding);
    return input ? std::move(input) : cannotRead(name, input.error());
}

Result<> writeFile(const QString& path, const Producer& produce, Durability durability) {
    if (isStream(path)) {
        const Result<> written = openFile(path, Opening::Overwrite).and_then([&](const OpenFile& file) {
            return writeChecked(*file, produce);
        });
        return written ? written : cannotWrite(path, written.error());
    }
    FileBatch batch(1, [&](int) { return path; });
    return batch.stage(0, produce, durability).and_then([&] { return batch.commit(); });
}

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, producerOf(bytes));
}

Result<> saveDocument(const QString& path, const QByteArray& bytes, const QByteArray& encoding) {
    if (bytes.size() > maxFileSize)
        return cannotWrite(path, Tr::tr("It would be larger than the limit of %1 MiB, and could not be opened again.")
                                     .arg(maxFileSize >> 20));
    if (const Result<> readable = checkReadsBack(bytes, encoding); !readable)
        return cannotWrite(path, readable.error());
    return writeFile(path, bytes);
}

bool PendingFile::replacesAnother() const {
    return exists(path) && readFile(path) != bytes;
}

Result<> writeTogether(const std::vector<PendingFile>& files) {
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

FileBatch::FileBatch(int count, std::function<QString(int)> pathOf, QString original)
    : m_count(count), m_pathOf(std::move(pathOf)), m_original(std::move(original)),
      m_stem(".boardmark-" + QUuid::createUuid().toString(QUuid::Id128).left(12)), m_places(count) {}

FileBatch::~FileBatch() {
    std::error_code ignored;
    for (int index = m_committed; index < m_count; ++index)
        std::filesystem::remove(nativePath(stagingPath(index, linkTarget(m_pathOf(index)))), ignored);
}

QString FileBatch::stagingPath(int index, const QString& target) const {
    const QString folder =
        m_places[index] == Place::SpareFolder ? spareFolder() + u'/' : target.left(target.lastIndexOf(u'/') + 1);
    return folder % m_stem % u'-' % QString::number(index) % u".part";
}

Result<OpenFile> FileBatch::openStaging(int index, const QString& path) {
    const QString target = linkTarget(path);
    if (!exists(target))
        return openFile(stagingPath(index, target), Opening::Create);
    if (!isFile(target))
        return failure(Tr::tr("It is not a writable file."));
    if (!m_original.isEmpty() && isSameFile(m_original, target))
        return failure(Tr::tr("That is the document's own file. Choose another name."));
    if (Result<OpenFile> old = openFile(target, Opening::Overwrite); !old)
        return old;
    if (Result<OpenFile> beside = openFile(stagingPath(index, target), Opening::CreatePrivate))
        return beside;
    m_places[index] = Place::SpareFolder;
    return openFile(stagingPath(index, target), Opening::CreatePrivate);
}

Result<> FileBatch::stage(int index, const QByteArray& bytes) {
    return stage(index, producerOf(bytes), Durability::Cached);
}

Result<> FileBatch::stage(int index, const Producer& produce, Durability durability) {
    const QString path = m_pathOf(index);
    const Result<> staged = openStaging(index, path).and_then([&](const OpenFile& file) {
        return writeChecked(*file, produce).and_then([&] {
            return durability == Durability::OnDisk ? syncToDisk(*file) : Result<>();
        });
    });
    return outcomeOfStaging(path, staged);
}

Result<> FileBatch::commit() {
    for (; m_committed < m_count; ++m_committed) {
        const QString target = linkTarget(m_pathOf(m_committed));
        if (const Result<> moved = replaceFile(stagingPath(m_committed, target), target); !moved)
            return cannotWrite(m_pathOf(m_committed), moved.error());
    }
    return {};
}

} // namespace boardmark
