#include "parsers/encoding/legacy_codec.h"

#include <unicode/ucnv.h>

namespace boardmark {
namespace {

UConverter* converterNamed(const QByteArray& name) {
    UErrorCode status = U_ZERO_ERROR;
    // To ICU an empty name is the system's encoding.
    return name.isEmpty() ? nullptr : ucnv_open(name.constData(), &status);
}

/// `convert` fills a buffer and returns the length of the whole result, which may exceed the buffer.
template <typename Text, typename Convert>
Text converted(qsizetype likelySize, Convert convert) {
    Text result(likelySize, Qt::Uninitialized);
    UErrorCode status = U_ZERO_ERROR;
    result.resize(convert(result, status));
    if (status == U_BUFFER_OVERFLOW_ERROR)
        convert(result, status = U_ZERO_ERROR);
    return U_FAILURE(status) ? Text() : result;
}

} // namespace

LegacyCodec::LegacyCodec(const QByteArray& name) : m_converter(converterNamed(name), &ucnv_close) {}

QString LegacyCodec::decode(QByteArrayView bytes) {
    return converted<QString>(bytes.size(), [&](QString& text, UErrorCode& status) {
        return ucnv_toUChars(m_converter.get(), reinterpret_cast<UChar*>(text.data()), static_cast<int>(text.size()),
                             bytes.data(), static_cast<int>(bytes.size()), &status);
    });
}

QByteArray LegacyCodec::encode(QStringView text) {
    return converted<QByteArray>(2 * text.size(), [&](QByteArray& bytes, UErrorCode& status) {
        return ucnv_fromUChars(m_converter.get(), bytes.data(), static_cast<int>(bytes.size()), text.utf16(),
                               static_cast<int>(text.size()), &status);
    });
}

} // namespace boardmark
