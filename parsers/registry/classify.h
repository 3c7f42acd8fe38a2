// Decides what an input is, by its content alone: a document, a game record, an image that carries either, or any other
// picture.
#pragma once

#include "parsers/api/format.h"
#include "parsers/encoding/encoding.h"
#include "parsers/encoding/encoding_guess.h"

namespace boardmark {

/// A picture or PDF whose diagrams have yet to be read from its pixels.
struct EncodedPicture {
    QByteArray bytes;
    /// As Qt names it.
    QByteArray format;
};

struct Input {
    /// Of a record, this holds only the encoding.
    DecodedText document;
    std::vector<Span> spans;

    /// What read `record` or `found`. Null if there is neither.
    const Importer* importer = nullptr;
    std::shared_ptr<const Record> record;
    /// The boards that a document without any spans draws in some other way. Its problems also name the positions of
    /// other games, in any document.
    Drawings found;

    /// The content is the source that an image carried, so it must not be saved over the file.
    bool fromImage = false;
    std::optional<EncodedPicture> picture;
    /// How the encoding was found. It is doubtful only if it was a guess.
    EncodingGuess guess;

    /// Text must never be saved over its file.
    bool isReadOnly() const { return record || fromImage || picture; }
    /// Those that cannot be read count too.
    bool hasDiagrams() const { return !spans.empty() || importer || !found.excerpt.problems.empty(); }
};

/// Names a doubtful guess, with the words that it gives.
QString guessWarning(const EncodingGuess& guess);

/// The bytes of a file. An empty `encoding` is detected.
Result<Input> classify(const QByteArray& bytes, const QByteArray& encoding = {});

/// Fails if `classify` would refuse a document's bytes, or take them for another of the Unicode encodings.
Result<> checkReadsBack(const QByteArray& bytes, const QByteArray& encoding);
/// Text that is already decoded, as on the clipboard.
Result<Input> classifyText(const QString& text);

} // namespace boardmark
