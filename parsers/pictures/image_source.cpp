#include "parsers/pictures/image_source.h"

#include "model/images/stored_source.h"

#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace boardmark {
namespace {

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG");
}

/// Empty if the stream is damaged or holds more than any source needs.
QByteArray inflated(QByteArrayView stream) {
    uLongf length = 2 << 20;
    QByteArray text(static_cast<qsizetype>(length), Qt::Uninitialized);
    const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &length,
                                  reinterpret_cast<const Bytef*>(stream.data()), stream.size());
    return status == Z_OK ? text.first(static_cast<qsizetype>(length)) : QByteArray();
}

/// The text of a chunk, from what follows its keyword.
QByteArray chunkText(QByteArrayView type, QByteArrayView rest) {
    if (type.startsWith("tEXt"))
        return rest.toByteArray();
    if (rest.size() < 2)
        return {};
    if (type.startsWith("zTXt"))
        return inflated(rest.sliced(1));
    // An international chunk has two flags, then a language and a translated keyword.
    const qsizetype start = rest.indexOf('\0', rest.indexOf('\0', 2) + 1) + 1;
    return rest.front() != 0 ? inflated(rest.sliced(start)) : rest.sliced(start).toByteArray();
}

QString packedInPng(QByteArrayView bytes) {
    constexpr qsizetype signatureLength = 8;
    // The length, the type and the checksum.
    constexpr qsizetype framing = 12;
    const QByteArray keyword = QByteArray(sourcePngKey) + '\0';
    for (qsizetype at = signatureLength; at + framing <= bytes.size();) {
        const qsizetype length = qFromBigEndian<quint32>(bytes.data() + at);
        if (length > bytes.size() - at - framing)
            break;
        const QByteArrayView type = bytes.sliced(at + 4, 4);
        const QByteArrayView data = bytes.sliced(at + 8, length);
        if (QByteArrayView("tEXt zTXt iTXt").contains(type) && data.startsWith(keyword))
            return QString::fromLatin1(chunkText(type, data.sliced(keyword.size())));
        at += framing + length;
    }
    return {};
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
