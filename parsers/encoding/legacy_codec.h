// Converts between Unicode and other encodings. It calls ICU directly, since Qt may be built without ICU.
#pragma once

#include <QString>

#include <memory>

struct UConverter;

namespace boardmark {

/// What cannot be converted becomes a replacement character.
class LegacyCodec {
public:
    explicit LegacyCodec(const QByteArray& name);

    bool isKnown() const { return m_converter != nullptr; }
    /// Both are empty if the encoding is unknown.
    QString decode(QByteArrayView bytes);
    QByteArray encode(QStringView text);

private:
    std::unique_ptr<UConverter, void (*)(UConverter*)> m_converter;
};

} // namespace boardmark
