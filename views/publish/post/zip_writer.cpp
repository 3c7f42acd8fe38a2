#include "views/publish/post/zip_writer.h"

#include "model/text/tr.h"

#include <QBuffer>

#include <minizip/zip.h>

namespace boardmark {
namespace {

QBuffer& bufferOf(voidpf stream) {
    return *static_cast<QBuffer*>(stream);
}

/// minizip goes back to fill in each entry's size, which the device of an export may not allow.
zlib_filefunc_def functionsFor(QBuffer& buffer) {
    zlib_filefunc_def functions{};
    functions.opaque = &buffer;
    functions.zopen_file = [](voidpf opaque, const char*, int) { return opaque; };
    functions.zwrite_file = [](voidpf, voidpf stream, const void* data, uLong size) {
        return static_cast<uLong>(bufferOf(stream).write(static_cast<const char*>(data), static_cast<qint64>(size)));
    };
    functions.ztell_file = [](voidpf, voidpf stream) { return static_cast<long>(bufferOf(stream).pos()); };
    functions.zseek_file = [](voidpf, voidpf stream, uLong offset, int origin) {
        QBuffer& own = bufferOf(stream);
        const qint64 base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                            : origin == ZLIB_FILEFUNC_SEEK_CUR ? own.pos()
                                                               : own.size();
        return own.seek(base + static_cast<qint64>(offset)) ? 0L : -1L;
    };
    functions.zclose_file = functions.zerror_file = [](voidpf, voidpf) { return 0; };
    return functions;
}

bool addEntry(zipFile zip, const ZipEntry& entry) {
    // A fixed date, so that the same post gives the same file.
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;
    info.tmz_date.tm_year = 1980;
    return zipOpenNewFileInZip(zip, entry.path.toUtf8().constData(), &info, nullptr, 0, nullptr, 0, nullptr,
                               entry.isCompressed ? Z_DEFLATED : 0,
                               entry.isCompressed ? Z_DEFAULT_COMPRESSION : 0) == ZIP_OK &&
           zipWriteInFileInZip(zip, entry.bytes.constData(), static_cast<unsigned>(entry.bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

} // namespace

Result<QByteArray> zipOf(const std::vector<ZipEntry>& entries) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    zlib_filefunc_def functions = functionsFor(buffer);
    zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
    const bool isWhole =
        zip && std::ranges::all_of(entries, [&](const ZipEntry& entry) { return addEntry(zip, entry); });
    if (!zip || zipClose(zip, nullptr) != ZIP_OK || !isWhole)
        return failure(Tr::tr("There is not enough memory for a file of this size."));
    return buffer.data();
}

} // namespace boardmark
