#include "parsers/registry/classify.h"

#include "model/text/tr.h"
#include "parsers/notation/moves/other_games.h"
#include "parsers/pictures/image_source.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"

#include <algorithm>

namespace boardmark {
namespace {

constexpr int openingLength = 1 << 15;

/// Looks only at the start, so that other files are not fully decoded twice.
const Importer* likelyImporter(const QByteArray& bytes, const QByteArray& encoding) {
    const QString opening = decodeLoosely(bytes.left(openingLength), encoding).value_or(QString());
    const auto found = std::ranges::find_if(allImporters(),
                                            [&](const Importer* importer) { return importer->mayOpenRecord(opening); });
    return found == allImporters().end() ? nullptr : *found;
}

std::optional<Input> asRecord(const QString& text, const QByteArray& encoding) {
    for (const Importer* importer : allImporters()) {
        std::unique_ptr<Record> record =
            importer->readRecord(text, [](QStringView part) { return !scanAll(part).empty(); });
        if (!record)
            continue;
        // Xiangqi games are written in PGN too.
        const auto isOfOtherGames = [&] {
            return !findOtherGames(QStringView(text).left(openingLength)).empty() &&
                   std::ssize(findOtherGames(text)) >= record->gameCount();
        };
        if (importer->game() == Game::Chess && isOfOtherGames())
            return std::nullopt;
        return Input{.document = {{}, {encoding}}, .importer = importer, .record = std::move(record)};
    }
    return std::nullopt;
}

/// Rejects input with a huge number of faulty diagrams: no real post has them, and listing the problems is slow.
Result<> rejectTooManyFaulty(const Input& input) {
    constexpr size_t flood = 100'000;
    constexpr size_t samples = 100;
    if (input.spans.size() <= flood)
        return {};
    for (size_t index = 0; index < input.spans.size(); index += input.spans.size() / samples) {
        const Span& span = input.spans[index];
        if (span.reader().parse(span.range.in(input.document.text)).problems.empty())
            return {};
    }
    return failure(Tr::tr("It has more than %L1 faulty diagrams.").arg(flood));
}

Result<Input> asDocument(DecodedText document, const Dialect* dialect = nullptr) {
    Input input{.document = std::move(document)};
    const std::vector<Span> all = scanAll(input.document.text);
    input.dialect = &dialectOf({input.document.text, all, dialect});
    input.spans = uncommentedSpans({input.document.text, all, input.dialect});
    if (const Result<> accepted = rejectTooManyFaulty(input); !accepted)
        return failure(accepted.error());
    // A board without markup may be commented out too.
    QString shown = input.document.text;
    if (input.spans.empty() && input.dialect->mayHaveComments(shown)) {
        for (const TextRange comment :
             treeOf({input.document.text, {}, input.dialect}).rangesOf(SyntaxNode::Kind::Comment))
            std::replace_if(shown.begin() + comment.begin, shown.begin() + comment.end, std::not_fn(isLineEnd), u' ');
    }
    for (const Importer* importer : allImporters()) {
        if (input.hasDiagrams())
            break;
        input.found = importer->findDiagrams(shown);
        input.importer =
            input.found.excerpt.passages.empty() && input.found.excerpt.problems.empty() ? nullptr : importer;
    }
    const Severity severity = input.hasDiagrams() ? Severity::Warning : Severity::Error;
    for (Problem& problem : findOtherGames(input.document.text)) {
        problem.severity = severity;
        input.found.excerpt.problems.push_back(std::move(problem));
    }
    return input;
}

/// ICU does not know the Korean code page by its usual names, or mistakes them for IBM's.
QByteArray knownName(const QByteArray& encoding) {
    const QByteArray wide = widenedEncoding(encoding);
    return wide == "windows-949" ? wide : encoding;
}

Result<Input> asText(const QByteArray& bytes, const QByteArray& encoding, const Dialect* dialect = nullptr) {
    const EncodingGuess given{knownName(encoding)};
    if (!encoding.isEmpty() && !decodeLoosely({}, given.encoding))
        return failure(Tr::tr("The encoding “%1” is unknown.").arg(QString::fromUtf8(encoding)));
    const auto withGuess = [](Input input, EncodingGuess guess) {
        input.guess = std::move(guess);
        return input;
    };
    EncodingGuess guess = encoding.isEmpty() ? guessEncoding(bytes) : given;
    if (const Importer* importer = likelyImporter(bytes, guess.encoding)) {
        const QByteArray declared = encoding.isEmpty() ? importer->declaredEncoding(bytes) : QByteArray();
        const EncodingGuess own = declared.isEmpty() ? guess : guessEncoding(bytes, declared);
        if (auto record = asRecord(decodeLoosely(bytes, own.encoding).value_or(QString()), own.encoding))
            return withGuess(std::move(*record), own);
    }
    std::optional<DecodedText> document = decodeText(bytes, guess.encoding);
    // Saving must reproduce the original bytes, which UTF-8 with escaped invalid bytes always does.
    if (!document && encoding.isEmpty() && !guess.encoding.startsWith("UTF-")) {
        guess = {"UTF-8", true, guess.alternatives, guess.sample};
        document = decodeText(bytes, guess.encoding);
    }
    if (!document)
        return failure(encoding.isEmpty() ? Tr::tr("It is not a text file.")
                                          : Tr::tr("It is not text in %1.").arg(QString::fromUtf8(encoding)));
    guess.alternatives.removeIf(
        [&](const QByteArray& other) { return other == guess.encoding || !decodeText(bytes, other); });
    return asDocument(std::move(*document), dialect).map([&](Input input) {
        return withGuess(std::move(input), guess);
    });
}

Result<Input> asImage(const QByteArray& bytes) {
    Result<Input> input =
        sourceInImage(bytes).and_then([](const QByteArray& source) { return asText(source, "UTF-8"); });
    if (input)
        input->fromImage = true;
    return input;
}

} // namespace

QString guessWarning(const EncodingGuess& guess) {
    return Tr::tr("The encoding is a guess. As %1 it reads “%2”.")
        .arg(QString::fromLatin1(guess.encoding), guess.preview(guess.encoding));
}

Result<Input> classify(const QByteArray& bytes, const QByteArray& encoding, const Dialect* dialect) {
    if (const QByteArray format = pictureFormatOf(bytes); !format.isEmpty())
        return Input{.picture = EncodedPicture{bytes, format}};
    return isImage(bytes) ? asImage(bytes) : asText(bytes, encoding, dialect);
}

Result<> checkReopens(const QByteArray& bytes, const QByteArray& encoding) {
    if (isImage(bytes) && !sourceInImage(bytes))
        return failure(Tr::tr("A text that starts as an SVG image could not be opened again."));
    if (!pictureFormatOf(bytes).isEmpty())
        return failure(Tr::tr("A text that starts as a picture or PDF could not be opened again."));
    if (!bytes.contains('\0'))
        return {};
    const bool mistaken =
        guessEncoding(bytes).encoding.startsWith("UTF-16") && !encoding.toUpper().startsWith("UTF-16");
    if (mistaken || !decodeText(bytes, encoding))
        return failure(Tr::tr("With its NUL characters, shown as ␀, the text could not be opened again."));
    return {};
}

Result<Input> classifyText(const QString& text) {
    if (isImage(text.left(openingLength).toUtf8()))
        return asImage(text.toUtf8());
    if (std::optional<Input> record = asRecord(text, "UTF-8"))
        return std::move(*record);
    return asDocument(withLineEndsFolded(text));
}

} // namespace boardmark
