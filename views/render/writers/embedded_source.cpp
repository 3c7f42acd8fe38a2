#include "views/render/writers/embedded_source.h"

#include "model/tr.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QXmlStreamReader>
#include <QtEndian>

namespace boardmark {
namespace {

constexpr int version = 1;
// Far more than any one diagram takes, and little enough that a damaged image cannot fill the memory.
constexpr quint32 longestSource = 32 << 20;
constexpr qsizetype longestCompressed = 1 << 20;
constexpr const char* pngKey = "Boardmark-Source";
constexpr const char* svgNamespace = "urn:boardmark:source";

QByteArray payloadOf(const QByteArray& source) {
    return QByteArray::number(version) + ':' + qCompress(source, 3).toBase64();
}

EmbeddedSource sourceOf(const QString& payload) {
    if (payload.isEmpty())
        return {.error = Tr::tr("This image does not carry a diagram's source.")};
    const int found = payload.section(u':', 0, 0).toInt();
    if (found > version)
        return {.error = Tr::tr("This image was made by a newer version of Boardmark.")};
    const auto decoded = QByteArray::fromBase64Encoding(payload.section(u':', 1).simplified().remove(u' ').toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    const bool plausible = found >= 1 && decoded && decoded.decoded.size() > 4 &&
                           decoded.decoded.size() <= longestCompressed &&
                           qFromBigEndian<quint32>(decoded.decoded.constData()) <= longestSource;
    const QByteArray source = plausible ? qUncompress(*decoded) : QByteArray();
    if (source.isEmpty() || source.size() > longestSource)
        return {.error = Tr::tr("The source in this image is damaged.")};
    return {source};
}

} // namespace

void embedSource(QImage& image, const QByteArray& source) {
    image.setText(pngKey, QString::fromLatin1(payloadOf(source)));
}

QByteArray sourceMetadata(const QByteArray& source) {
    return QByteArray("<source xmlns=\"") + svgNamespace + "\">" + payloadOf(source) + "</source>";
}

std::optional<EmbeddedSource> readEmbeddedSource(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG")) {
        // The reader finds the text without decoding the pixels, and Base64 is safe from its tidying.
        QBuffer buffer;
        buffer.setData(bytes);
        return sourceOf(QImageReader(&buffer, "png").text(pngKey));
    }
    if (!QByteArrayView(bytes).first(std::min<qsizetype>(bytes.size(), 2048)).contains("<svg"))
        return std::nullopt;
    QXmlStreamReader xml(bytes);
    if (!xml.readNextStartElement() || xml.name() != u"svg")
        return std::nullopt;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.namespaceUri() == QLatin1String(svgNamespace))
            return sourceOf(xml.readElementText());
    }
    return sourceOf({});
}

} // namespace boardmark
