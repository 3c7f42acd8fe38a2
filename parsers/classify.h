// Decides what an input is, by its content alone: a document, a game record, or an image that carries either.
#pragma once

#include "parsers/format.h"
#include "parsers/text/encoding.h"

namespace boardmark {

struct Input {
    /// Of a record, this holds only the encoding.
    DecodedText document;
    std::vector<Span> spans;

    /// What read `record` or `found`. Null if there is neither.
    const Importer* importer = nullptr;
    std::unique_ptr<Record> record;
    /// The boards that a document without any spans draws in some other way.
    Excerpt found;

    /// The content is the source that an image carried, so it must not be saved over the file.
    bool fromImage = false;

    bool hasDiagrams() const { return !spans.empty() || importer; }
};

/// The bytes of a file. An empty `encoding` is detected.
Result<Input> classify(const QByteArray& bytes, const QByteArray& encoding = {});

/// Text that is already decoded, as on the clipboard.
Result<Input> classifyText(const QString& text);

} // namespace boardmark
