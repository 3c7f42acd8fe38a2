#include "app/io/files.h"

#include "model/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace boardmark {
namespace {

QString cannotRead(const QString& path, const QString& cause) {
    return Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause);
}

QString cannotWrite(const QString& path, const QString& cause) {
    return Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause);
}

QString resolved(const QString& path) {
    const QFileInfo info(path);
    return info.isSymLink() && info.exists() ? info.canonicalFilePath() : path;
}

} // namespace

FileBytes readFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return {.error = cannotRead(path, Tr::tr("It is a folder."))};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {.error = cannotRead(path, file.errorString())};
    return readAll(file, path);
}

FileBytes readAll(QFileDevice& file, const QString& name) {
    // A pipe has no size to ask for, so the limit is checked while reading too.
    constexpr qint64 chunk = 1 << 16;
    QByteArray bytes;
    bytes.reserve(std::min(file.size(), maxFileSize));
    while (std::max<qint64>(bytes.size(), file.size()) <= maxFileSize) {
        const QByteArray more = file.read(chunk);
        if (file.error() != QFileDevice::NoError)
            return {.error = cannotRead(name, file.errorString())};
        if (more.isEmpty())
            return {bytes};
        bytes += more;
    }
    return {.error = cannotRead(name, Tr::tr("It is larger than the limit of %1 MiB.").arg(maxFileSize >> 20))};
}

QString writeFile(const QString& path, const std::function<QString(QIODevice&)>& write) {
    // A device or pipe must be written to, not replaced.
    const QFileInfo info(path);
    const bool special = info.exists() && !info.isFile() && !info.isDir();
    QFile direct(path);
    QSaveFile replacement(path);
    QFileDevice& file = special ? static_cast<QFileDevice&>(direct) : replacement;
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    if (const QString error = write(file); !error.isEmpty())
        return cannotWrite(path, error);
    // QSaveFile::commit does not notice when its last flush fails.
    if (file.error() != QFileDevice::NoError || !file.flush() || (!special && !replacement.commit()))
        return cannotWrite(path, file.errorString());
    return {};
}

QString writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(
        path, [&](QIODevice& file) { return file.write(bytes) == bytes.size() ? QString() : file.errorString(); });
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

QString FileBatch::stage(int index, const QByteArray& bytes) const {
    const QString path = m_pathOf(index);
    if (const QFileInfo info(path); info.exists() && !(info.isFile() && info.isWritable()))
        return cannotWrite(path, Tr::tr("It is not a writable file."));
    QFile file(stagingPath(index));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return cannotWrite(path, file.errorString());
    return {};
}

QString FileBatch::commit() {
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
