#include "parsers/classify.h"

#include "model/tr.h"
#include "parsers/pictures/image_source.h"
#include "parsers/records/record_encoding.h"
#include "parsers/registry.h"

#include <QStringDecoder>

#include <algorithm>

namespace boardmark {
namespace {

constexpr int openingLength = 1 << 15;

/// Spares other files the detection and decoding that a record needs.
bool mayBeRecord(const QByteArray& bytes, const QByteArray& encoding) {
    const QByteArray known = encoding.isEmpty() ? unicodeEncodingOf(bytes) : encoding;
    const QString opening =
        decodeLoosely(bytes.left(openingLength), known.isEmpty() ? QByteArray("UTF-8") : known).value_or(QString());
    return std::any_of(allImporters().begin(), allImporters().end(),
                       [&](const Importer* importer) { return importer->mayOpenRecord(opening); });
}

std::optional<Input> asRecord(const QString& text, const QByteArray& encoding) {
    for (const Importer* importer : allImporters()) {
        if (std::unique_ptr<Record> record = importer->readRecord(text))
            return Input{.document = {{}, {encoding}}, .importer = importer, .record = std::move(record)};
    }
    return std::nullopt;
}

Input asDocument(DecodedText document) {
    Input input{.document = std::move(document)};
    input.spans = scanAll(input.document.text);
    for (const Importer* importer : allImporters()) {
        if (input.hasDiagrams())
            break;
        for (Diagram& diagram : importer->findDiagrams(input.document.text)) {
            input.found.passages.push_back({std::move(diagram), {}});
            input.importer = importer;
        }
    }
    return input;
}

Result<Input> asText(const QByteArray& bytes, const QByteArray& encoding) {
    if (!encoding.isEmpty() && !QStringDecoder(encoding.constData()).isValid())
        return failure(Tr::tr("The encoding “%1” is unknown.").arg(QString::fromUtf8(encoding)));
    if (mayBeRecord(bytes, encoding)) {
        const QByteArray chosen = encoding.isEmpty() ? recordEncoding(bytes) : encoding;
        if (std::optional<Input> record = asRecord(decodeLoosely(bytes, chosen).value_or(QString()), chosen))
            return std::move(*record);
    }
    if (std::optional<DecodedText> document = decodeText(bytes, encoding))
        return asDocument(std::move(*document));
    return failure(encoding.isEmpty() ? Tr::tr("It is not a text file.")
                                      : Tr::tr("It is not text in %1.").arg(QString::fromUtf8(encoding)));
}

Result<Input> asImage(const QByteArray& bytes) {
    Result<Input> input =
        sourceInImage(bytes).and_then([](const QByteArray& source) { return asText(source, "UTF-8"); });
    if (input)
        input->fromImage = true;
    return input;
}

} // namespace

Result<Input> classify(const QByteArray& bytes, const QByteArray& encoding) {
    return isImage(bytes) ? asImage(bytes) : asText(bytes, encoding);
}

Result<Input> classifyText(const QString& text) {
    if (isImage(text.left(openingLength).toUtf8()))
        return asImage(text.toUtf8());
    if (std::optional<Input> record = asRecord(text, "UTF-8"))
        return std::move(*record);
    return asDocument(withLineEndsFolded(text));
}

} // namespace boardmark
