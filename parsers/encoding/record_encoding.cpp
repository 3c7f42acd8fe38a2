#include "parsers/encoding/record_encoding.h"

#include "parsers/encoding/encoding.h"

#include <QRegularExpression>

namespace boardmark {

QByteArray declaredEncoding(const QByteArray& bytes) {
    constexpr int searchedLength = 1 << 16;
    static const QRegularExpression declaration(
        QStringLiteral(R"([\s;\]](?:CA|ca|ChArset)\s{0,9}\[\s{0,9}([\w.:-]{1,40})\s{0,9}\])"));
    const QByteArray name =
        widenedEncoding(declaration.match(QString::fromLatin1(bytes.left(searchedLength))).captured(1).toLatin1());
    // The declaration was legible as ASCII, so an encoding that garbles ASCII is not the file's.
    const QByteArray syntax = "(;CA[\\])";
    return !name.isEmpty() && decodeLoosely(syntax, name) == QString::fromLatin1(syntax) ? name : QByteArray();
}

} // namespace boardmark
