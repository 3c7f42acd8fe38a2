#include "tests/support/fixtures.h"
#include "parsers/records/ascii/ascii_board.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace boardmark::testing {
namespace {

Span firstSpan(const QString& text) {
    const std::vector<Span> spans = scanAll(text);
    if (spans.empty())
        qFatal("No diagram in: %s", qUtf8Printable(text));
    return spans.front();
}

} // namespace

Parsed parseFirst(const QString& text) {
    const Span span = firstSpan(text);
    return span.reader().parse(span.range.in(text));
}

go::Diagram goDiagram(const QString& text) {
    return std::get<go::Diagram>(parseFirst(text).diagram);
}

chess::Diagram chessDiagram(const QString& text) {
    return std::get<chess::Diagram>(parseFirst(text).diagram);
}

go::Diagram board(const QString& lines) {
    return goDiagram("[go]$$" + QString(lines).replace("/", "\n$$") + "[/go]");
}

QString linesOf(const Diagram& diagram) {
    return formatNamed(u"sl")->write(diagram).mid(2).replace("\n$$", "/");
}

QString edited(const QString& text, const std::function<Diagram(Diagram)>& change) {
    const Result<Patch> patch = patchSpan(text, firstSpan(text), change(parseFirst(text).diagram));
    return patch ? applied(text, patch->replacements()) : "refused: " + patch.error();
}

QString withCode(const QString& text, const QString& place, const QString& code) {
    return edited(text, [&](const Diagram& diagram) {
        return firstSpan(text).reader().withCode(diagram, cellNamed(diagram, place).value(), code).value();
    });
}

Result<Patch> patchSpan(const QString& text, const Span& span, const Diagram& wanted) {
    const std::vector<Span> spans = scanAll(text);
    return patchDiagram({text, spans}, static_cast<int>(std::find(spans.begin(), spans.end(), span) - spans.begin()),
                        wanted);
}

std::shared_ptr<const Record> readRecord(const QString& text) {
    Result<Input> input = classifyText(text);
    return input ? std::move(input->record) : nullptr;
}

Input readRecordFile(const QByteArray& bytes, const QByteArray& encoding) {
    Result<Input> input = classify(bytes, encoding);
    return input ? std::move(*input) : Input();
}

std::optional<DecodedText> documentOf(const QByteArray& bytes) {
    const Result<Input> input = classify(bytes);
    return input ? std::optional(input->document) : std::nullopt;
}

std::vector<go::Diagram> asciiBoards(const QString& text) {
    std::vector<go::Diagram> boards;
    for (const CommentedDiagram& board : readAsciiBoards(text).excerpt.passages)
        boards.push_back(std::get<go::Diagram>(board.diagram));
    return boards;
}

QStringList messagesOf(const std::vector<Problem>& problems) {
    QStringList messages;
    for (const Problem& problem : problems)
        messages += problem.message;
    return messages;
}

QString fixed(const QString& text) {
    for (const Problem& problem : parseFirst(text).problems) {
        if (problem.fix)
            return applied(text, shifted(problem.fix->replacements, firstSpan(text).range.begin));
    }
    return text;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool hasSharedFiles() {
    return QFile::exists(sharedPath("corpus/expected.json"));
}

QString sharedPath(const QString& relative) {
    return QFileInfo(BOARDMARK_SOURCE_DIR "/../shared/" + relative).absoluteFilePath();
}

QJsonObject corpusAnswers() {
    return QJsonDocument::fromJson(contentsOf(sharedPath("corpus/expected.json"))).object();
}

} // namespace boardmark::testing
