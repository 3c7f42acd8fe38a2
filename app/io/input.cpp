#include "app/io/input.h"

#include "model/tr.h"
#include "views/render/writers/embedded_source.h"

#include <QDir>
#include <QStringDecoder>

namespace boardmark {

Input readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding) {
    const auto failure = [&](const QString& cause) {
        return Input{.error = Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(name), cause)};
    };
    const std::optional<EmbeddedSource> embedded = readEmbeddedSource(bytes);
    if (embedded && !embedded->error.isEmpty())
        return failure(embedded->error);
    const QByteArray& content = embedded ? embedded->source : bytes;
    const QByteArray chosen = embedded ? QByteArray("UTF-8") : encoding;
    if (!chosen.isEmpty() && !QStringDecoder(chosen.constData()).isValid())
        return failure(Tr::tr("The encoding “%1” is unknown.").arg(QString::fromUtf8(chosen)));

    if (RecordFile file = readRecordFile(content, chosen); file.record)
        return {{{}, {file.encoding}}, std::move(file.record), embedded.has_value()};
    std::optional<DecodedText> document = decodeText(content, chosen);
    if (!document)
        return failure(chosen.isEmpty() ? Tr::tr("It is not a text file.")
                                        : Tr::tr("It is not text in %1.").arg(QString::fromUtf8(chosen)));
    return {std::move(*document), nullptr, embedded.has_value()};
}

} // namespace boardmark
