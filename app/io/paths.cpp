#include "app/io/paths.h"

#include <QUrl>

namespace boardmark {

namespace fs = std::filesystem;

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

} // namespace boardmark
