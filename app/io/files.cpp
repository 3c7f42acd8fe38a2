#include "app/io/files.h"

#include "model/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace boardmark {
namespace {

tl::unexpected<QString> cannotRead(const QString& path, const QString& cause) {
    return failure(Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

tl::unexpected<QString> cannotWrite(const QString& path, const QString& cause) {
    return failure(Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

QString resolved(const QString& path) {
    const QFileInfo info(path);
    return info.isSymLink() && info.exists() ? info.canonicalFilePath() : path;
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return cannotRead(path, Tr::tr("It is a folder."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(path, file.errorString());
    return readAll(file, path);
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

Result<Input> readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding) {
    Result<Input> input = classify(bytes, encoding);
    return input ? std::move(input) : cannotRead(name, input.error());
}

Result<> writeAll(QIODevice& device, const QByteArray& bytes) {
    return device.write(bytes) == bytes.size() ? Result<>() : failure(device.errorString());
}

Result<> writeFile(const QString& path, const std::function<Result<>(QIODevice&)>& write) {
    // A device or pipe must be written to, not replaced.
    const QFileInfo info(path);
    const bool special = info.exists() && !info.isFile() && !info.isDir();
    QFile direct(path);
    QSaveFile replacement(path);
    QFileDevice& file = special ? static_cast<QFileDevice&>(direct) : replacement;
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    if (const Result<> written = write(file); !written)
        return cannotWrite(path, written.error());
    // QSaveFile::commit does not notice when its last flush fails.
    if (file.error() != QFileDevice::NoError || !file.flush() || (!special && !replacement.commit()))
        return cannotWrite(path, file.errorString());
    return {};
}

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) { return writeAll(file, bytes); });
}

bool isSameFile(const QString& a, const QString& b) {
    return QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b);
}

FileBatch::FileBatch(int count, std::function<QString(int)> pathOf)
    : m_count(count), m_pathOf(std::move(pathOf)),
      m_suffix(QStringLiteral(".%1.part").arg(QCoreApplication::applicationPid())) {}

FileBatch::~FileBatch() {
    for (int index = m_committed; index < m_count; ++index)
        QFile::remove(stagingPath(index));
}

QString FileBatch::stagingPath(int index) const {
    return resolved(m_pathOf(index)) + m_suffix;
}

Result<> FileBatch::stage(int index, const QByteArray& bytes) const {
    const QString path = m_pathOf(index);
    if (const QFileInfo info(path); info.exists() && !(info.isFile() && info.isWritable()))
        return cannotWrite(path, Tr::tr("It is not a writable file."));
    QFile file(stagingPath(index));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return cannotWrite(path, file.errorString());
    return {};
}

Result<> FileBatch::commit() {
    for (; m_committed < m_count; ++m_committed) {
        const QString path = m_pathOf(m_committed);
        // Unlike QFile::rename, this replaces an old file in one step.
        std::error_code error;
        std::filesystem::rename(stagingPath(m_committed).toStdU16String(), resolved(path).toStdU16String(), error);
        if (error)
            return cannotWrite(path, QString::fromLocal8Bit(error.message().c_str()));
    }
    return {};
}

} // namespace boardmark
