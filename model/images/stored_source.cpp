#include "model/images/stored_source.h"

#include "model/text/tr.h"

#include <QtEndian>

namespace boardmark {
namespace {

constexpr int sourceVersion = 2;
// Far more than any one diagram takes, and little enough that a damaged image cannot fill the memory.
constexpr quint32 longestSource = 32 << 20;
constexpr qsizetype longestCompressed = 1 << 20;

} // namespace

QString packedSource(const QByteArray& source) {
    return QString::number(sourceVersion) + u':' + QString::fromLatin1(qCompress(source).toBase64());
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
