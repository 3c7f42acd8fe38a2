// Classifies an input by its content: a document, a game record, an image with either embedded, or a plain picture.
#pragma once

#include "parsers/api/format.h"
#include "parsers/encoding/encoding.h"
#include "parsers/encoding/encoding_guess.h"

namespace boardmark {

/// A picture or PDF whose diagrams have yet to be read from its pixels.
struct EncodedPicture {
    QByteArray bytes;
    /// The image format, by Qt's name for it.
    QByteArray format;
};

struct Input {
    /// For a record, only the encoding is set.
    DecodedText document;
    /// Without the diagrams that are commented out.
    std::vector<Span> spans;
    /// Null unless it is a document.
    const Dialect* dialect = nullptr;

    /// The importer that produced `record` or `found`. Null if there is neither.
    const Importer* importer = nullptr;
    std::shared_ptr<const Record> record;
    /// Boards drawn without markup, looked for only if there are no spans. Its problems also report xiangqi and shogi
    /// positions, in any document.
    PlainTextDiagrams found;

    /// The text was embedded in an image, so it must not be saved over the file.
    bool fromImage = false;
    std::optional<EncodedPicture> picture;
    /// The detected encoding, and whether it is uncertain.
    EncodingGuess guess;

    /// Whether saving text over the input file is forbidden.
    bool isReadOnly() const { return record || fromImage || picture; }
    /// Includes diagrams that failed to parse.
    bool hasDiagrams() const { return !spans.empty() || importer || !found.excerpt.problems.empty(); }
};

/// A warning that names the guessed encoding and shows a sample decoded with it.
QString guessWarning(const EncodingGuess& guess);

/// Classifies the bytes of a file. An encoding or dialect that is not given is detected.
Result<Input> classify(const QByteArray& bytes, const QByteArray& encoding = {}, const Dialect* dialect = nullptr);

/// Fails if `classify` would reject a document's bytes, or mistake them for another Unicode encoding.
Result<> checkReopens(const QByteArray& bytes, const QByteArray& encoding);
/// Classifies text that is already decoded, as from the clipboard.
Result<Input> classifyText(const QString& text);

} // namespace boardmark
