// Helpers that make and edit diagrams in tests, and locate the third-party test corpus.
#pragma once

#include "parsers/editing/diagram_edits.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/registry.h"

#include <QJsonObject>

#include <functional>

namespace boardmark::testing {

/// The first diagram in `text`, which must have one.
Parsed parseFirst(const QString& text);
go::Diagram goDiagram(const QString& text);
chess::Diagram chessDiagram(const QString& text);

/// A Go diagram from the lines of its markup, without their `$$`, joined by slashes: "W/ X 1/ 2 .".
go::Diagram board(const QString& lines);
/// The reverse of `board`, in the standard layout.
QString linesOf(const Diagram& diagram);

/// `text` after its first diagram is changed, or "refused: " and the reason.
QString edited(const QString& text, const std::function<Diagram(Diagram)>& change);
QString withCode(const QString& text, const QString& place, const QString& code);

/// `patchDiagram` for a span of a text that has not been scanned.
Result<Patch> patchSpan(const QString& text, const Span& span, const Diagram& wanted);

/// Null unless the text is a game record.
std::shared_ptr<const Record> readRecord(const QString& text);
/// The result has no record unless the bytes are a game record.
Input readRecordFile(const QByteArray& bytes, const QByteArray& encoding = {});

/// Decodes a file as opening it would. Nothing if it is refused.
std::optional<DecodedText> documentOf(const QByteArray& bytes);
std::vector<go::Diagram> asciiBoards(const QString& text);

QStringList messagesOf(const std::vector<Problem>& problems);
/// `text` after the first fix that its first diagram offers.
QString fixed(const QString& text);

QByteArray contentsOf(const QString& path);
bool hasSharedFiles();
/// A path in the folder of third-party files beside the checkout.
QString sharedPath(const QString& relative);
/// The expected results for the corpus. Empty if the folder is missing.
QJsonObject corpusAnswers();

} // namespace boardmark::testing

#define SKIP_WITHOUT_SHARED_FILES()                                                                                    \
    if (!boardmark::testing::hasSharedFiles())                                                                         \
    QSKIP("The folder of other people's files is not beside this checkout.")
