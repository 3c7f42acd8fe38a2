#include "parsers/records/record.h"

#include "parsers/records/pgn/pgn_record.h"
#include "parsers/records/pgn/sniffing.h"
#include "parsers/records/record_encoding.h"
#include "parsers/records/sgf/sgf_record.h"
#include "parsers/text/encoding.h"

namespace boardmark {
namespace {

/// Spares other files the detection and decoding.
bool mayBeRecord(const QByteArray& bytes, const QByteArray& encoding) {
    constexpr int openingBytes = 1 << 15;
    const QByteArray known = encoding.isEmpty() ? unicodeEncodingOf(bytes) : encoding;
    const QString opening =
        decodeLoosely(bytes.left(openingBytes), known.isEmpty() ? QByteArray("UTF-8") : known).value_or(QString());
    return sgf::mayOpenRecord(opening) || pgn::mayOpenRecord(opening);
}

} // namespace

std::unique_ptr<Record> readRecord(const QString& text) {
    std::unique_ptr<Record> record = pgn::read(text);
    return record ? std::move(record) : sgf::read(text);
}

RecordFile readRecordFile(const QByteArray& bytes, const QByteArray& encoding) {
    if (!mayBeRecord(bytes, encoding))
        return {};
    const QByteArray chosen = encoding.isEmpty() ? recordEncoding(bytes) : encoding;
    return {readRecord(decodeLoosely(bytes, chosen).value_or(QString())), chosen};
}

} // namespace boardmark
