#include "parsers/pictures/image_source.h"

#include "model/images/stored_source.h"
#include "parsers/pictures/png_chunks.h"

#include <QXmlStreamReader>

namespace boardmark {
namespace {

QString packedInPng(const QByteArray& bytes) {
    return QString::fromLatin1(pngText(bytes, sourcePngKey));
}

QString packedInSvg(const QByteArray& bytes) {
    for (QXmlStreamReader xml(bytes); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"source")
            continue;
        const QString space = xml.namespaceUri().toString();
        QString text = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        if (space == oldSourceSvgNamespace)
            return text;
        if (space == dublinCoreNamespace && text.startsWith(sourceSvgPrefix))
            return text.section(u':', 1);
    }
    return {};
}

} // namespace

bool isImage(const QByteArray& bytes) {
    if (isPng(bytes))
        return true;
    if (!bytes.left(2048).contains("<svg") && !bytes.left(2048).contains(":svg"))
        return false;
    QXmlStreamReader xml(bytes);
    return xml.readNextStartElement() && xml.name() == u"svg";
}

QByteArray pictureFormatOf(const QByteArray& bytes) {
    using namespace std::string_view_literals;
    const auto has = [&](qsizetype at, std::string_view sign) {
        return bytes.mid(at, std::ssize(sign)).toStdString() == sign;
    };
    if (isPng(bytes))
        return packedInPng(bytes).isEmpty() ? "png" : "";
    if (has(0, "\xff\xd8\xff"))
        return "jpeg";
    if (has(0, "%PDF-1.") || has(0, "%PDF-2."))
        return "pdf";
    if ((has(0, "GIF87a") || has(0, "GIF89a")) && bytes.contains('\0'))
        return "gif";
    if (has(0, "RIFF") && has(8, "WEBP"))
        return "webp";
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv))
        return "tiff";
    return has(0, "BM") && has(6, "\0\0\0\0"sv) ? "bmp" : "";
}

Result<QByteArray> sourceInImage(const QByteArray& bytes) {
    return unpackedSource(isPng(bytes) ? packedInPng(bytes) : packedInSvg(bytes));
}

} // namespace boardmark
