#include "model/images/deflating.h"

#include <isa-l/igzip_lib.h>
#include <memory>

namespace boardmark {

QByteArray deflated(QByteArrayView bytes) {
    const auto stream = std::make_unique_for_overwrite<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->gzip_flag = IGZIP_ZLIB;
    stream->end_of_stream = 1;

    // Working out codes for a diagram's markup would take four times as long as using the fixed ones.
    constexpr qsizetype worthOwnCodes = 8000;
    QByteArray workspace;
    if (bytes.size() < worthOwnCodes) {
        isal_deflate_set_hufftables(stream.get(), nullptr, IGZIP_HUFFTABLE_STATIC);
    } else {
        workspace.resize(ISAL_DEF_LVL1_DEFAULT);
        stream->level = 1;
        stream->level_buf = reinterpret_cast<uint8_t*>(workspace.data());
        stream->level_buf_size = static_cast<uint32_t>(workspace.size());
    }

    // Room to store the bytes as they are, in blocks of 64 KB, which is the worst case.
    QByteArray packed(bytes.size() + bytes.size() / 1000 + ISAL_DEF_MAX_HDR_SIZE, Qt::Uninitialized);
    stream->next_in = const_cast<uint8_t*>(reinterpret_cast<const uint8_t*>(bytes.data()));
    stream->avail_in = static_cast<uint32_t>(bytes.size());
    stream->next_out = reinterpret_cast<uint8_t*>(packed.data());
    stream->avail_out = static_cast<uint32_t>(packed.size());
    if (isal_deflate_stateless(stream.get()) != COMP_OK)
        qBadAlloc();
    packed.chop(stream->avail_out);
    return packed;
}

} // namespace boardmark
