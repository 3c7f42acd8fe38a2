#include "views/render/article/picture_folder.h"

#include "model/text/searching.h"

#include <QDir>
#include <QImageReader>
#include <QUrl>

namespace boardmark {
namespace {

bool isPictureFile(const QString& path) {
    const QByteArray format = QImageReader::imageFormat(path);
    // An SVG could draw a file from anywhere.
    if (QFile file(path); format == "svg")
        return file.open(QIODevice::ReadOnly) && !file.readAll().contains("image");
    return isAmong(QString::fromLatin1(format), u"png jpeg gif webp bmp");
}

} // namespace

PictureFolder::PictureFolder(const QString& documentPath)
    : m_folder(documentPath.isEmpty() ? QString() : QFileInfo(documentPath).absoluteDir().canonicalPath()) {}

QString PictureFolder::find(const QString& address) const {
    // Addresses on the web are percent-encoded, a wiki's may have "_" for a space, and LaTeX's may lack their suffix.
    const QStringList names{address,
                            QUrl::fromPercentEncoding(address.toUtf8()),
                            QString(address).replace(u' ', u'_'),
                            QString(address).replace(u'_', u' '),
                            address + ".png",
                            address + ".jpg"};
    for (const QString& name : m_folder.isEmpty() || address.isEmpty() ? QStringList() : names) {
        QString relative = QDir::cleanPath(name);
        if (QDir::isAbsolutePath(relative) || relative.startsWith(u"../"))
            continue;
        const QFileInfo file(pathOf(relative));
        if (file.isFile() && !QDir(m_folder).relativeFilePath(file.canonicalFilePath()).startsWith(u"../") &&
            isPictureFile(file.filePath()))
            return relative;
    }
    return {};
}

QImage PictureFolder::load(const QString& address) const {
    constexpr int longestSide = 1600;
    const QString found = find(address);
    if (found.isEmpty())
        return {};
    QImageReader reader(pathOf(found));
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio));
    QImage read = reader.read();
    read.convertTo(read.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    return QImage(read.constBits(), read.width(), read.height(), read.bytesPerLine(), read.format()).copy();
}

} // namespace boardmark
