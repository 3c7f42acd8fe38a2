#include "app/io/paths.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace boardmark {

namespace fs = std::filesystem;

namespace {

QString defaultScratchFolder() {
    return dataFolder() + "/saving";
}

QString existingScratchFolder() {
    return QFileInfo(defaultScratchFolder()).isWritable() ? defaultScratchFolder() : QDir::tempPath();
}

} // namespace

QString pathOf(const QUrl& fileUrl) {
    const QString usual = fileUrl.toLocalFile();
    return exists(usual) ? usual
                         : fromSystem(QByteArray::fromPercentEncoding(fileUrl.path(QUrl::FullyEncoded).toLatin1()));
}

QString absolutePath(const QString& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(nativePath(path), error);
    return error ? path : pathOf(absolute);
}

QString folderOf(const QString& path) {
    return path.left(QDir::fromNativeSeparators(path).lastIndexOf(u'/') + 1);
}

QString nameOf(const QString& path) {
    return path.mid(folderOf(path).size());
}

QString linkTarget(const QString& path) {
    constexpr int mostLinks = 40;
    fs::path target = nativePath(path);
    std::error_code error;
    for (int links = 0; links < mostLinks && fs::is_symlink(target, error); ++links)
        target = target.parent_path() / fs::read_symlink(target, error);
    return pathOf(target);
}

fs::file_type typeOf(const QString& path) {
    std::error_code error;
    return fs::status(nativePath(path), error).type();
}

bool exists(const QString& path) {
    const fs::file_type type = typeOf(path);
    return type != fs::file_type::not_found && type != fs::file_type::none;
}

bool isFile(const QString& path) {
    return typeOf(path) == fs::file_type::regular;
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code error;
    return fs::equivalent(nativePath(a), nativePath(b), error);
}

QStringList filesIn(const QString& folder) {
    QStringList paths;
    std::error_code error;
    for (fs::directory_iterator entry(nativePath(folder), error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        paths += pathOf(entry->path());
    return paths;
}

Result<> moveFile(const QString& from, const QString& to) {
    std::error_code error;
    fs::rename(nativePath(from), nativePath(to), error);
    return error ? failure(QString::fromLocal8Bit(error.message().c_str())) : Result<>();
}

void removeFile(const QString& path) {
    std::error_code ignored;
    fs::remove(nativePath(path), ignored);
}

QString dataFolder() {
    // Qt heeds the variable only on Unix.
    const QString chosen = qEnvironmentVariable("XDG_DATA_HOME");
    return QDir::cleanPath(QDir::isAbsolutePath(chosen)
                               ? chosen
                               : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) +
           "/boardmark";
}

QString scratchFolder() {
    QDir().mkpath(defaultScratchFolder());
    return existingScratchFolder();
}

QStringList scratchFiles() {
    return filesIn(existingScratchFolder());
}

} // namespace boardmark
