#include "app/cli/commands.h"
#include "app/cli/source_file.h"
#include "app/engine/soundness.h"
#include "app/io/paths.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"

namespace boardmark::cli {
namespace {

/// Returns whether the file is free of errors.
bool checkFile(SourceFile& file) {
    bool clean = true;
    const auto print = [&](const std::vector<Problem>& problems) {
        QString lines;
        for (const Problem& problem : problems) {
            lines += file.describe(problem) + u'\n';
            clean = clean && problem.severity != Severity::Error;
        }
        if (!lines.isEmpty())
            printOut(toSystem(lines));
    };
    print(file.fileProblems());
    if (file.spans().empty())
        print(file.input().found.excerpt.problems);
    if (const Record* record = file.input().record.get()) {
        for (int game = 0; game < record->gameCount(); ++game)
            print(record->excerpt({.game = game, .kind = RecordSelection::Kind::Position}).problems);
    } else if (!file.input().hasDiagrams()) {
        print({{{}, Severity::Error, file.noDiagramMessage()}});
    }
    const Mentions mentions = file.mentions();
    file.forEachDiagram(mentions, [&](const Span&, const Diagram&, const auto&, const std::vector<Problem>& problems) {
        print(problems);
    });
    print(mentions.problems);
    return clean;
}

/// Warns of each chess problem that is not sound.
void checkProblems(SourceFile& file, UciEngine& engine) {
    std::vector<RecordPart> games(file.input().record ? file.input().record->gameCount() : 0, {file.input().record});
    for (int game = 0; game < std::ssize(games); ++game)
        games[game].selection.game = game;
    const std::vector<Exercise> exercises = file.exercises(games);
    ProgressReport progress(static_cast<int>(exercises.size()));
    for (int index = 0; index < std::ssize(exercises); ++index) {
        for (const QString& fault : orFail(faultsOf(exercises[index], engine)))
            printOut(toSystem(file.describe(file.warningOn(exercises[index], index + 1, fault)) + u'\n'));
        if (!progress.update(index + 1))
            fail(Tr::tr("Cancelled."));
    }
}

QStringList targetIds() {
    QStringList ids;
    for (const Writer* writer : allWriters())
        ids += writer->id();
    return ids;
}

const Writer& targetOf(const Arguments& arguments) {
    arguments.require("to");
    return *allWriters()[targetIds().indexOf(arguments.choice("to", targetIds()))];
}

/// Generated piece by piece while writing, since the output may be a hundred times the size of the input.
struct Converted {
    /// The number of valid indexes for `part`.
    int partCount = 0;
    /// Returns one piece of text, possibly empty, and appends its losses.
    std::function<QString(int index, std::vector<Problem>& losses)> part;
    /// How many of the file's diagrams were converted.
    size_t count = 0;
};

Converted convertedTo(const Markup& markup, size_t count) {
    const auto part = [markup](int /*index*/, std::vector<Problem>& losses) {
        for (const QString& loss : markup.losses)
            losses.push_back({{}, Severity::Warning, loss});
        return markup.text;
    };
    return {markup.text.isEmpty() ? 0 : 1, part, count};
}

/// Whether the file has any text or diagram that did not go into the conversion.
bool holdsMoreThan(const Converted& converted, const SourceFile& file) {
    const PlainTextDiagrams& found = file.input().found;
    if (file.spans().empty())
        return found.hasProse || converted.count < found.excerpt.passages.size();
    Replacements diagrams;
    for (const Span& span : file.spans()) {
        if (!span.reader().extras(span.range.in(file.text())).isEmpty())
            return true;
        diagrams.push_back({span.range, {}});
    }
    return converted.count < file.spans().size() || !applied(file.text(), diagrams).trimmed().isEmpty();
}

Converted convertDocument(SourceFile& file, const Arguments& arguments, const Writer& target) {
    const std::pair<int, int> chosen = file.chosen(arguments, file.spans().size());
    const std::span spans = std::span(file.spans()).subspan(chosen.first, chosen.second - chosen.first);
    const bool asOne = writesWholePost(target) && !arguments.has("diagram");
    const auto isOwn = [&target](const Span& span) { return span.format->game() == target.game(); };
    bool faulty = false;
    for (const Span& span : spans)
        faulty = ((asOne || isOwn(span)) && file.report(file.problemsOf(span))) || faulty;
    if (faulty)
        throw Failure{Failed, {}};
    if (asOne)
        return convertedTo(markupOf(file.post(), target), 0);

    const auto part = [=, &file, &target](int index, std::vector<Problem>& losses) {
        const Span& span = spans[index];
        const Markup markup = isOwn(span)
                                  ? markupOf(span.range.in(file.text()), span.reader(), target)
                                  : Markup{.losses = {Tr::tr("This diagram is of the other game, and is left out.")}};
        for (const QString& loss : markup.losses)
            losses.push_back({span.range, Severity::Warning, loss});
        return markup.text;
    };
    const auto count = static_cast<size_t>(std::ranges::count_if(spans, isOwn));
    return {count > 0 ? static_cast<int>(spans.size()) : 0, part, count};
}

/// Prints any losses as errors.
bool losesAnything(const Converted& converted, SourceFile& file) {
    bool any = false;
    for (int index = 0; index < converted.partCount; ++index) {
        std::vector<Problem> losses;
        converted.part(index, losses);
        for (Problem& loss : losses)
            loss.severity = Severity::Error;
        any = file.report(losses) || any;
    }
    return any;
}

void writeTo(QIODevice& device, const Converted& converted, SourceFile& file, const Writer& target) {
    QString separator;
    for (int index = 0; index < converted.partCount; ++index) {
        std::vector<Problem> losses;
        const QString text = converted.part(index, losses);
        file.report(losses);
        if (!text.isEmpty() && device.write((std::exchange(separator, target.separator()) + text).toUtf8()) < 0)
            return;
    }
    device.write("\n");
}

Converted convertExcerpt(const SourceFile& file, const Arguments& arguments, Excerpt excerpt, const Writer& target) {
    const auto [first, last] = file.chosen(arguments, excerpt.passages.size());
    excerpt.passages = {excerpt.passages.begin() + first, excerpt.passages.begin() + last};
    if (std::ranges::none_of(excerpt.passages,
                             [&](const CommentedDiagram& passage) { return gameOf(passage.diagram) == target.game(); }))
        return {};
    return convertedTo(markupOf(excerpt, target), excerpt.passages.size());
}

} // namespace

ExitStatus check(Arguments& arguments) {
    arguments.add({"engine"}, Tr::tr("Have this UCI engine, such as stockfish, check each chess problem."), "PROGRAM");
    SourceFile::addReadingOptions(arguments);
    arguments.parse();
    const QStringList paths = arguments.operands();
    if (arguments.has("engine"))
        orFail(UciEngine::find(arguments.text("engine")));
    ExitStatus status = Done;
    for (const QString& path : paths) {
        try {
            SourceFile file(path, arguments);
            status = checkFile(file) ? status : Failed;
            if (arguments.has("engine"))
                checkProblems(file, *orFail(UciEngine::start(arguments.text("engine"),
                                                             [] { return !TerminationGuard::isRequested(); })));
        } catch (const Failure& failure) {
            if (failure.status == WrongUsage || failure.message == Tr::tr("Cancelled."))
                throw;
            printError("boardmark: " + failure.message);
            status = Failed;
        }
    }
    return status;
}

ExitStatus convert(Arguments& arguments) {
    arguments.add({"to"}, targetIds().join(u", "), "FORMAT");
    arguments.add({"diagram"}, Tr::tr("Only this diagram."), "N");
    SourceFile::addOutputOption(arguments);
    arguments.add({"strict"}, Tr::tr("Fail if the format cannot hold everything."));
    SourceFile::addRecordOptions(arguments);
    arguments.add({"comments"}, Tr::tr("Write a record's comments as prose between its diagrams."));
    arguments.add({"crop"}, Tr::tr("Crop each Go game of a record to the area with stones."), "auto");
    SourceFile::addReadingOptions(arguments);
    arguments.parse();
    const bool crops = !arguments.choice("crop", {"auto"}).isEmpty();
    const Writer& target = targetOf(arguments);

    SourceFile file(arguments.operand(), arguments);
    if (crops && !file.input().record)
        arguments.reject(Tr::tr("--%1 is for game records, and %2 is not one.").arg("crop", file.name()));
    file.report(file.fileProblems());
    const std::optional<Excerpt> excerpt = file.excerpt(arguments, {.moveLimit = target.moveLimit(),
                                                                    .withComments = arguments.has("comments"),
                                                                    .withTerritory = target.holdsTerritory()});
    const bool faultyRecord = excerpt && file.report(excerpt->problems);
    if (faultyRecord && excerpt->passages.empty())
        return Failed;
    const Converted converted =
        excerpt ? convertExcerpt(file, arguments, *excerpt, target) : convertDocument(file, arguments, target);
    if (converted.partCount == 0)
        fail(Tr::tr("%1 has no diagram that can be written as “%2”.").arg(file.name(), target.id()));
    // A faulty record still shows its moves up to the fault, but a command that fails writes no file.
    if ((arguments.has("strict") && losesAnything(converted, file)) || (faultyRecord && arguments.has("output")))
        return Failed;
    const QString output = arguments.text("output");
    const bool inPlace = file.isAt(output);
    file.checkMayReplace(output);
    if (inPlace && holdsMoreThan(converted, file))
        fail(Tr::tr("%1 has text besides these diagrams, which would be lost. To convert them within the file, use: %2")
                 .arg(file.name(), "boardmark edit FILE --diagram all --to FORMAT --in-place"));
    const ContentWriter produce = [&](QIODevice& device) {
        writeTo(device, converted, file, target);
        return Result<>();
    };
    file.writeOutput(produce, output, inPlace ? "UTF-8" : "");
    return faultyRecord ? Failed : Done;
}

} // namespace boardmark::cli
