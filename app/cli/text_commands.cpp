#include "app/cli/commands.h"
#include "app/cli/source_file.h"
#include "app/io/files.h"
#include "model/tr.h"
#include "parsers/editing/patch.h"
#include "parsers/records/ascii/ascii_board.h"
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
            printOut(lines.toLocal8Bit());
    };
    if (const Record* record = file.input().record.get()) {
        for (int game = 0; game < record->gameCount(); ++game)
            print(record->excerpt({.game = game, .kind = RecordSelection::Kind::Position}).problems);
    } else if (file.spans().empty() && readAsciiBoards(file.text()).empty()) {
        print({{{}, Severity::Error, file.noDiagramMessage()}});
    }
    for (const Span& span : file.spans())
        print(file.problemsOf(span));
    return clean;
}

void deliver(const QByteArray& bytes, const QString& path, const SourceFile& file) {
    if (path.isEmpty() || path == u"-")
        return printOut(bytes);
    file.protectFrom(path);
    failOn(writeFile(path, bytes));
}

void addOutputOption(Arguments& arguments) {
    arguments.add({"o", "output"}, Tr::tr("Write to this file instead of standard output."), "OUT");
}

QString withCellSet(const QString& text, int index, const QString& setting) {
    const qsizetype equals = setting.indexOf(u'=');
    const QString place = setting.first(equals).trimmed();
    const QString code = setting.sliced(equals + 1);
    const Span span = scanAll(text)[index];
    const Diagram diagram = span.format->parse(span.range.in(text)).diagram;
    const std::optional<Cell> cell = cellNamed(diagram, place);
    if (!cell)
        throw Failure{Failed, Tr::tr("“%1” is not on this board.").arg(place)};
    const std::optional<Diagram> changed = span.format->withCode(diagram, *cell, code);
    if (!changed)
        throw Failure{Failed, Tr::tr("“%1” is not a diagram symbol.").arg(code)};
    const Patch patch = patchDiagram(text, span, *changed);
    if (patch.refused())
        failOn(setting + ": " + patch.refusal);
    return applied(text, patch.replacements);
}

QStringList targetIds() {
    QStringList ids;
    for (const Target& target : allTargets())
        ids += target.id();
    return ids;
}

Target targetOf(const Arguments& arguments) {
    arguments.require("to");
    return allTargets()[targetIds().indexOf(arguments.choice("to", targetIds()))];
}

struct Converted {
    QStringList texts;
    std::vector<Problem> losses;
};

Converted convertDocument(SourceFile& file, const Arguments& arguments, Target target, Severity lossSeverity) {
    Converted converted;
    bool faulty = false;
    const auto [first, last] = file.chosen(arguments, file.spans().size());
    for (int index = first; index < last; ++index) {
        const Span& span = file.spans()[index];
        Markup markup{.losses = {Tr::tr("This diagram is of the other game, and is left out.")}};
        if (span.format->game() == target.game()) {
            faulty = file.report(file.problemsOf(span)) || faulty;
            markup = markupOf(span.format->parse(span.range.in(file.text())).diagram, target);
            converted.texts += markup.text;
        }
        for (const QString& loss : markup.losses)
            converted.losses.push_back({span.range, lossSeverity, loss});
    }
    if (faulty)
        throw Failure{Failed, {}};
    return converted;
}

Converted convertExcerpt(const SourceFile& file, const Arguments& arguments, Excerpt excerpt, Target target,
                         Severity lossSeverity) {
    const auto [first, last] = file.chosen(arguments, excerpt.passages.size());
    excerpt.passages = {excerpt.passages.begin() + first, excerpt.passages.begin() + last};
    if (gameOf(excerpt.passages.front().diagram) != target.game())
        return {};
    const Markup markup = markupOf(excerpt, target);
    Converted converted{{markup.text}, {}};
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

ExitStatus edit(Arguments& arguments) {
    arguments.add({"set"}, Tr::tr("Put a symbol on a point or square: Q16=X, 3:4=., e4=kl. May be repeated."),
                  "PLACE=CODE");
    arguments.add({"diagram"}, Tr::tr("The diagram to edit, if not the first."), "N");
    addOutputOption(arguments);
    arguments.add({"in-place"}, Tr::tr("Change the file itself."));
    SourceFile::addEncodingOption(arguments);
    arguments.parse();
    arguments.require("set");
    arguments.allowOnlyOneOf({"output", "in-place"});

    // Further settings may follow one --set.
    QStringList operands = arguments.operands();
    const QString path = operands.takeFirst();
    const QStringList settings = arguments.all("set") + operands;
    for (const QString& setting : settings) {
        if (setting.indexOf(u'=') < 1)
            arguments.reject(Tr::tr("%1 cannot be “%2”. Expected: %3.").arg("--set", setting, "PLACE=CODE"));
    }
    if (arguments.has("in-place") && path == u"-")
        arguments.reject(Tr::tr("%1 and %2 cannot be used together.").arg("--in-place", "-"));

    SourceFile file(path, arguments);
    if (file.input().record)
        failOn(Tr::tr("%1 is a game record. Convert it to a diagram first.").arg(path));
    const int index = file.chosen(arguments, file.spans().size()).first;
    if (file.report(file.problemsOf(file.spans()[index])))
        return Failed;
    QString text = file.text();
    for (const QString& setting : settings)
        text = withCellSet(text, index, setting);
    const FileFormat& format = file.input().document.format;
    const std::optional<QByteArray> bytes = encodeText(text, format);
    if (!bytes)
        throw Failure{Failed,
                      Tr::tr("The text has characters that %1 cannot hold.").arg(QString::fromLatin1(format.encoding))};
    deliver(*bytes, arguments.has("in-place") ? path : arguments.text("output"), file);
    return Done;
}

ExitStatus convert(Arguments& arguments) {
    arguments.add({"to"}, targetIds().join(u", "), "FORMAT");
    arguments.add({"diagram"}, Tr::tr("Only this diagram."), "N");
    addOutputOption(arguments);
    arguments.add({"strict"}, Tr::tr("Fail if the format cannot hold everything."));
    SourceFile::addRecordOptions(arguments);
    arguments.add({"comments"}, Tr::tr("Write a record's comments as prose between its diagrams."));
    SourceFile::addEncodingOption(arguments);
    arguments.parse();
    const Target target = targetOf(arguments);
    const Severity lossSeverity = arguments.has("strict") ? Severity::Error : Severity::Warning;

    SourceFile file(arguments.operand(), arguments);
    const std::optional<Excerpt> excerpt = file.excerpt(arguments, target.moveLimit(), arguments.has("comments"));
    const bool faultyRecord = excerpt && file.report(excerpt->problems);
    const Converted converted = excerpt ? convertExcerpt(file, arguments, *excerpt, target, lossSeverity)
                                        : convertDocument(file, arguments, target, lossSeverity);
    if (converted.texts.isEmpty())
        failOn(Tr::tr("%1 has no diagram of the game that “%2” is for.").arg(file.name(), target.id()));
    // A faulty record still shows its moves up to the fault, but a command that fails writes no file.
    if (file.report(converted.losses) || (faultyRecord && arguments.has("output")))
        return Failed;
    deliver(converted.texts.join(target.separator()).toUtf8() + '\n', arguments.text("output"), file);
    return faultyRecord ? Failed : Done;
}

} // namespace boardmark::cli
