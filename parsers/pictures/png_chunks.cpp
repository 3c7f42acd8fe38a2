#include "parsers/pictures/png_chunks.h"

#include <QtEndian>

#include <zlib.h>

namespace boardmark {
namespace {

struct PngChunk {
    QByteArrayView type;
    QByteArrayView data;
};

/// Its type is empty if none matches.
template <typename Matches>
PngChunk findChunk(QByteArrayView png, Matches matches) {
    constexpr qsizetype signatureLength = 8;
    // The length, the type and the checksum.
    constexpr qsizetype framing = 12;
    for (qsizetype at = signatureLength; at + framing <= png.size();) {
        const qsizetype length = qFromBigEndian<quint32>(png.data() + at);
        if (length > png.size() - at - framing)
            break;
        if (const PngChunk chunk{png.sliced(at + 4, 4), png.sliced(at + 8, length)}; matches(chunk))
            return chunk;
        at += framing + length;
    }
    return {};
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

} // namespace

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG");
}

QByteArray pngChunkData(QByteArrayView png, QByteArrayView type) {
    return findChunk(png, [&](const PngChunk& chunk) { return chunk.type.startsWith(type); }).data.toByteArray();
}

QByteArray pngText(QByteArrayView png, const QByteArray& keyword) {
    const QByteArray start = keyword + '\0';
    const PngChunk found = findChunk(png, [&](const PngChunk& chunk) {
        return QByteArrayView("tEXt zTXt iTXt").contains(chunk.type) && chunk.data.startsWith(start);
    });
    return found.type.isEmpty() ? QByteArray() : chunkText(found.type, found.data.sliced(start.size()));
}

} // namespace boardmark
