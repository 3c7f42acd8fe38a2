#include "app/io/replacing.h"

#include "app/io/checked_output.h"
#include "app/io/paths.h"
#include "model/tr.h"

#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QUuid>

namespace boardmark {
namespace {

namespace fs = std::filesystem;

/// The old content is not cut away first, so putting it back needs no space that the disk may lack.
Result<> copyContent(const QString& from, const QString& to, Opening opening) {
    const Result<OpenFile> source = openFile(from, Opening::Read);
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

Result<> overwrite(const QString& staged, const QString& target) {
    constexpr int longestStem = 40;
    const QString copy = QStringLiteral("%1/%2.%3.old")
                             .arg(spareFolder(), target.section(u'/', -1).left(longestStem),
                                  QUuid::createUuid().toString(QUuid::Id128).left(8));
    auto removal = qScopeGuard([&] {
        std::error_code ignored;
        fs::remove(nativePath(copy), ignored);
    });
    if (Result<> copied = copyContent(target, copy, Opening::CreatePrivate); !copied)
        return copied;
    Result<> written = copyContent(staged, target, Opening::Overwrite);
    if (written || copyContent(copy, target, Opening::Overwrite))
        return written;
    removal.dismiss();
    return failure(Tr::tr("%1. Its old content is kept in %2.").arg(written.error(), QDir::toNativeSeparators(copy)));
}

Result<> moveFile(const QString& staged, const QString& target) {
    std::error_code error;
    fs::rename(nativePath(staged), nativePath(target), error);
    return error ? failure(QString::fromLocal8Bit(error.message().c_str())) : Result<>();
}

} // namespace

Result<> replaceFile(const QString& staged, const QString& target) {
    if (!exists(target))
        return moveFile(staged, target);
    if (takeIdentity(nativePath(staged), nativePath(target)) && moveFile(staged, target))
        return {};
    std::error_code error;
    return overwrite(staged, target).map([&] { fs::remove(nativePath(staged), error); });
}

QString spareFolder() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/boardmark/saving";
    return QDir().mkpath(folder) && QFileInfo(folder).isWritable() ? folder : QDir::tempPath();
}

} // namespace boardmark
