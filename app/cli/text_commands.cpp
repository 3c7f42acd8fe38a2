#include "app/cli/commands.h"
#include "app/cli/source_file.h"
#include "app/io/paths.h"
#include "model/tr.h"
#include "parsers/conversion.h"
#include "parsers/registry.h"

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
    print(file.encodingProblems());
    print(file.input().found.excerpt.problems);
    if (const Record* record = file.input().record.get()) {
        for (int game = 0; game < record->gameCount(); ++game)
            print(record->excerpt({.game = game, .kind = RecordSelection::Kind::Position}).problems);
    } else if (!file.input().hasDiagrams()) {
        print({{{}, Severity::Error, file.noDiagramMessage()}});
    }
    file.forEachDiagram(
        [&](const Span&, const Diagram&, const auto&, const std::vector<Problem>& problems) { print(problems); });
    return clean;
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

struct Converted {
    QStringList texts;
    std::vector<Problem> losses;
    /// How many of the file's diagrams are in it.
    size_t count = 0;
};

/// Whether the file has any text or diagram that did not go into the conversion.
bool holdsMoreThan(const Converted& converted, const SourceFile& file) {
    const Drawings& found = file.input().found;
    if (file.spans().empty())
        return found.hasProse || converted.count < found.excerpt.passages.size();
    Replacements diagrams;
    for (const Span& span : file.spans()) {
        if (!span.format->extras(span.range.in(file.text())).isEmpty())
            return true;
        diagrams.push_back({span.range, {}});
    }
    return converted.count < file.spans().size() || !applied(file.text(), diagrams).trimmed().isEmpty();
}

Converted convertDocument(SourceFile& file, const Arguments& arguments, const Writer& target, Severity lossSeverity) {
    Converted converted;
    bool faulty = false;
    const auto [first, last] = file.chosen(arguments, file.spans().size());
    const bool asOne = target.takesPosts() && !arguments.has("diagram");
    for (int index = first; index < last; ++index) {
        const Span& span = file.spans()[index];
        if (asOne) {
            faulty = file.report(file.problemsOf(span)) || faulty;
            continue;
        }
        Markup markup{.losses = {Tr::tr("This diagram is of the other game, and is left out.")}};
        if (span.format->game() == target.game()) {
            faulty = file.report(file.problemsOf(span)) || faulty;
            markup = markupOf(span.range.in(file.text()), span.reader(), target);
            converted.texts += markup.text;
            ++converted.count;
        }
        for (const QString& loss : markup.losses)
            converted.losses.push_back({span.range, lossSeverity, loss});
    }
    if (faulty)
        throw Failure{Failed, {}};
    if (const Markup whole = asOne ? markupOf(Post{file.text(), file.spans()}, target) : Markup();
        !whole.text.isEmpty()) {
        converted.texts += whole.text;
        for (const QString& loss : whole.losses)
            converted.losses.push_back({{}, lossSeverity, loss});
    }
    return converted;
}

Converted convertExcerpt(const SourceFile& file, const Arguments& arguments, Excerpt excerpt, const Writer& target,
                         Severity lossSeverity) {
    const auto [first, last] = file.chosen(arguments, excerpt.passages.size());
    excerpt.passages = {excerpt.passages.begin() + first, excerpt.passages.begin() + last};
    if (std::ranges::none_of(excerpt.passages,
                             [&](const CommentedDiagram& passage) { return gameOf(passage.diagram) == target.game(); }))
        return {};
    const Markup markup = markupOf(excerpt, target);
    Converted converted{{markup.text}, {}, excerpt.passages.size()};
    for (const QString& loss : markup.losses)
        converted.losses.push_back({{}, lossSeverity, loss});
    return converted;
}

} // namespace

ExitStatus check(Arguments& arguments) {
    SourceFile::addEncodingOption(arguments);
    arguments.parse();
    ExitStatus status = Done;
    for (const QString& path : arguments.operands()) {
        try {
            SourceFile file(path, arguments);
            status = checkFile(file) ? status : Failed;
        } catch (const Failure& failure) {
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
    arguments.add({"crop"}, Tr::tr("Cut each Go game of a record down to its stones."), "auto");
    SourceFile::addEncodingOption(arguments);
    arguments.parse();
    const bool crops = !arguments.choice("crop", {"auto"}).isEmpty();
    const Writer& target = targetOf(arguments);
    const Severity lossSeverity = arguments.has("strict") ? Severity::Error : Severity::Warning;

    SourceFile file(arguments.operand(), arguments);
    if (crops && !file.input().record)
        arguments.reject(Tr::tr("--%1 is for game records, and %2 is not one.").arg("crop", file.name()));
    file.report(file.encodingProblems());
    const std::optional<Excerpt> excerpt = file.excerpt(arguments, {.moveLimit = target.moveLimit(),
                                                                    .withComments = arguments.has("comments"),
                                                                    .withTerritory = target.holdsTerritory()});
    const bool faultyRecord = excerpt && file.report(excerpt->problems);
    if (faultyRecord && excerpt->passages.empty())
        return Failed;
    const Converted converted = excerpt ? convertExcerpt(file, arguments, *excerpt, target, lossSeverity)
                                        : convertDocument(file, arguments, target, lossSeverity);
    if (converted.texts.isEmpty())
        fail(Tr::tr("%1 has no diagram of the game that “%2” is for.").arg(file.name(), target.id()));
    // A faulty record still shows its moves up to the fault, but a command that fails writes no file.
    if (file.report(converted.losses) || (faultyRecord && arguments.has("output")))
        return Failed;
    const QString output = arguments.text("output");
    const bool inPlace = file.isAt(output);
    file.protectFrom(output);
    if (inPlace && holdsMoreThan(converted, file))
        fail(
            Tr::tr("%1 has text besides these diagrams, which would be lost. To convert them where they stand, use: %2")
                .arg(file.name(), "boardmark edit FILE --diagram all --to FORMAT --in-place"));
    file.deliver(converted.texts.join(target.separator()).toUtf8() + '\n', output, inPlace ? "UTF-8" : "");
    return faultyRecord ? Failed : Done;
}

} // namespace boardmark::cli
