#include "model/stored_source.h"

#include "model/tr.h"

#include <QtEndian>

#include <bit>
#include <zlib.h>

namespace boardmark {
namespace {

constexpr int sourceVersion = 2;
// Far more than any one diagram takes, and little enough that a damaged image cannot fill the memory.
constexpr quint32 longestSource = 32 << 20;
constexpr qsizetype longestCompressed = 1 << 20;

/// As `qCompress` and then Base64. Its tables, whatever the input, take longer to clear than a diagram to compress.
QByteArray compressedText(QByteArray source) {
    constexpr int lengthBytes = 4;
    const auto size = static_cast<uInt>(source.size());
    const int windowBits = std::clamp(static_cast<int>(std::bit_width(size)), 10, MAX_WBITS);
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, windowBits, windowBits - 7, Z_DEFAULT_STRATEGY) != Z_OK)
        qBadAlloc();
    stream.avail_out = static_cast<uInt>(deflateBound(&stream, size));
    QByteArray bytes(lengthBytes + qsizetype(stream.avail_out), Qt::Uninitialized);
    qToBigEndian<quint32>(size, bytes.data());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data() + lengthBytes);
    stream.next_in = reinterpret_cast<Bytef*>(source.data());
    stream.avail_in = size;
    // With room for the worst case, one call does it all.
    deflate(&stream, Z_FINISH);
    bytes.chop(stream.avail_out);
    deflateEnd(&stream);
    return bytes.toBase64();
}

} // namespace

QByteArray sourceForPng(const QByteArray& source) {
    // Version 2 changed only the SVG.
    return "1:" + compressedText(source);
}

QByteArray sourceForSvg(const QByteArray& source) {
    return QByteArray(R"(<RDF xmlns="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><Description><source xmlns=")") +
           dublinCoreNamespace + "\">" + sourceSvgPrefix + QByteArray::number(sourceVersion) + ':' +
           compressedText(source) + "</source></Description></RDF>";
}

Result<QByteArray> unpackedSource(const QString& packed) {
    if (packed.isEmpty())
        return failure(Tr::tr("This image does not carry a diagram's source."));
    const int found = packed.section(u':', 0, 0).toInt();
    if (found > sourceVersion)
        return failure(Tr::tr("This image was made by a newer version of Boardmark."));
    const auto decoded = QByteArray::fromBase64Encoding(packed.section(u':', 1).simplified().remove(u' ').toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    const bool plausible = found >= 1 && decoded && decoded.decoded.size() > 4 &&
                           decoded.decoded.size() <= longestCompressed &&
                           qFromBigEndian<quint32>(decoded.decoded.constData()) <= longestSource;
    const QByteArray source = plausible ? qUncompress(*decoded) : QByteArray();
    if (source.isEmpty() || source.size() > longestSource)
        return failure(Tr::tr("The source in this image is damaged."));
    return source;
}

} // namespace boardmark
