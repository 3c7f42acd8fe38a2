#include "app/io/paths.h"

#include "parsers/text/encoding.h"

#include <QUrl>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

namespace boardmark {

namespace fs = std::filesystem;

QString fromSystem(const QByteArray& bytes) {
#ifdef Q_OS_UNIX
    return fromUtf8WithEscapes(bytes);
#else
    return QString::fromLocal8Bit(bytes);
#endif
}

QByteArray toSystem(const QString& text) {
#ifdef Q_OS_UNIX
    return toUtf8WithEscapes(text);
#else
    return text.toLocal8Bit();
#endif
}

fs::path nativePath(const QString& path) {
#ifdef Q_OS_UNIX
    return toSystem(path).toStdString();
#else
    return path.toStdU16String();
#endif
}

QString pathOf(const fs::path& native) {
#ifdef Q_OS_UNIX
    return fromSystem(native.c_str());
#else
    return QString::fromStdU16String(native.generic_u16string());
#endif
}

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

Result<OpenFile> openFile(const QString& path, Opening opening) {
    const bool creates = opening == Opening::Create || opening == Opening::CreatePrivate;
    const QIODevice::OpenMode mode =
        QIODevice::Unbuffered | (opening == Opening::Read ? QIODevice::ReadOnly : QIODevice::WriteOnly);
#ifdef Q_OS_UNIX
    const int flags = O_CLOEXEC | (opening == Opening::Read ? O_RDONLY : O_WRONLY) | (creates ? O_CREAT | O_EXCL : 0);
    const int descriptor = ::open(toSystem(path).constData(), flags, opening == Opening::Create ? 0666 : 0600);
    if (descriptor < 0)
        return failure(qt_error_string());
    auto file = std::make_unique<QFile>();
    file->open(descriptor, mode, QFileDevice::AutoCloseHandle);
#else
    auto file = std::make_unique<QFile>(path);
    // Without ReadOnly, Qt would empty the file.
    if (!file->open(mode | QIODevice::ReadOnly | (creates ? QIODevice::NewOnly : QIODevice::ExistingOnly)))
        return failure(file->errorString());
#endif
    return file;
}

} // namespace boardmark
