#include "app/cli/commands.h"
#include "app/cli/source_file.h"
#include "app/editor/chess_commands.h"
#include "app/editor/editor.h"
#include "app/editor/go_commands.h"
#include "model/chess/overlays.h"
#include "parsers/registry/registry.h"

#include <QRegularExpression>

#include <algorithm>

namespace boardmark::cli {
namespace {

/// One option from the command line, with what is needed to turn it into a command.
struct GivenOption {
    const Arguments& arguments;
    Arguments::Word word;
    const Document& document;

    [[noreturn]] void reject(const QString& expected) const {
        arguments.rejectValue(word.option, word.value, expected);
    }
};

Command setAction(const GivenOption& given) {
    const QString& setting = given.word.value;
    const qsizetype equals = setting.indexOf(u'=');
    if (equals < 1)
        given.reject("PLACE=CODE");
    return commands::setCell(setting.first(equals).trimmed(), setting.sliced(equals + 1));
}

Command moveAction(const GivenOption& given) {
    const int number = given.word.value.toInt();
    if (number < 1)
        given.reject(Tr::tr("a whole number of at least %1").arg(1));
    return commands::moveWithProse(number - 1);
}

Command convertAction(const GivenOption& given) {
    QStringList ids;
    for (const Format* format : allFormats())
        ids += format->id();
    const Format* format = formatNamed(given.word.value.toLower());
    // Also accept the name that `inspect` prints for a format.
    for (const Format* other : allFormats())
        format = !format && other->idOf({}) == given.word.value.toLower() ? other : format;
    if (!format)
        given.reject(ids.join(u", "));
    return commands::convert(*format);
}

Command turnAction(const GivenOption& given) {
    const QStringList angles{"90", "180", "270"};
    if (!angles.contains(given.word.value))
        given.reject(angles.join(u", "));
    return commands::turn(static_cast<int>(angles.indexOf(given.word.value)) + 1);
}

Command cropAction(const GivenOption& given) {
    const std::optional<Arguments::Corners> corners = given.arguments.corners(given.word.option, given.word.value);
    return corners ? commands::cropBetween(corners->first, corners->second) : commands::crop({});
}

/// Chooses between two commands by the current diagram's game.
Command byGame(const Command& forGo, const Command& forChess) {
    return {.title = forGo.title,
            .plan =
                [=](const Post& post, const Selection& selection) {
                    return (post.spans[selection.front()].format->game() == Game::Go ? forGo : forChess)
                        .plan(post, selection);
                },
            .currentOnly = true};
}

QStringList movesIn(const GivenOption& given, const QString& text, const QString& example) {
    QStringList moves = QString(text).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
    if (moves.isEmpty())
        given.reject(example);
    return moves;
}

std::optional<int> moveNumberIn(const QString& text) {
    bool valid = false;
    const int number = text.toInt(&valid);
    return valid && number >= 0 ? std::optional(number) : std::nullopt;
}

Command playAction(const GivenOption& given) {
    return byGame(commands::playMoves(given.document, movesIn(given, given.word.value, "Q16 D4 pass, 1.e4 e5")),
                  commands::playChess(given.word.value));
}

Command branchAction(const GivenOption& given) {
    const std::optional<int> number = moveNumberIn(given.word.value);
    if (!number && given.word.value.compare(u"end", Qt::CaseInsensitive) != 0)
        given.reject("N, end");
    const Command branch = commands::branchAfterMove(given.document, number);
    return number ? branch : byGame(branch, commands::nextChessDiagram());
}

Command markAction(const GivenOption& given) {
    const QString example = QStringLiteral("Rg1f3,Ge4");
    std::vector<chess::Overlay> overlays;
    for (const QString& item : movesIn(given, given.word.value, example)) {
        const std::optional<chess::Overlay> overlay = chess::overlayNamed(item);
        if (!overlay)
            given.reject(example);
        overlays.push_back(*overlay);
    }
    return commands::toggleOverlays(overlays);
}

Command insertAction(const GivenOption& given) {
    const QString example = QStringLiteral("5:Q16 D4");
    const std::optional<int> number = moveNumberIn(given.word.value.section(u':', 0, 0));
    if (!number)
        given.reject(example);
    return commands::insertBeforeMove(given.document, *number,
                                      movesIn(given, given.word.value.section(u':', 1), example));
}

Command removeAction(const GivenOption& given) {
    const QString& range = given.word.value;
    const std::optional<int> first = moveNumberIn(range.section(u'-', 0, 0));
    const std::optional<int> last = range.contains(u'-') ? moveNumberIn(range.section(u'-', 1)) : first;
    if (!first || last < first)
        given.reject(Tr::tr("two numbers, such as %1").arg("5-6"));
    return commands::removeNumbered(given.document, *first, *last);
}

Command replaceAction(const GivenOption& given) {
    // A colon may also be the sign for a capture.
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*(\d{1,3})\s*([.… ]+)(\S{2,}?)\s*:\s*(?:\d{1,3}\s*[.…][.… ]*)?(\S{2,})\s*$)"));
    const QRegularExpressionMatch match = pattern.match(given.word.value);
    if (!match.hasMatch())
        given.reject("3.Bc4:Bb5, 5...Nf6:d6");
    const bool isBlack = match.captured(2).count(u'.') > 1 || match.captured(2).contains(u'…');
    return commands::replaceChessMove(2 * (match.capturedView(1).toInt() - 1) + (isBlack ? 1 : 0), match.captured(3),
                                      match.captured(4));
}

struct Action {
    const char* option;
    const char* valueName;
    const char* description;
    Command (*make)(const GivenOption&);
};

constexpr std::array<Action, 17> actions{{
    {"set", "PLACE=CODE",
     QT_TRANSLATE_NOOP("Tr", "Put a symbol on a point or square: Q16=X, 3:4=., e4=kl. May be repeated."), setAction},
    {"tidy", "", QT_TRANSLATE_NOOP("Tr", "Rewrite the diagram's markup in the standard layout."),
     [](const GivenOption&) { return commands::tidy(); }},
    {"write-out", "", QT_TRANSLATE_NOOP("Tr", "Replace a list of moves by the position that it leads to."),
     [](const GivenOption&) { return commands::expandToPosition(); }},
    {"delete", "", QT_TRANSLATE_NOOP("Tr", "Remove the diagram. Its prose stays."),
     [](const GivenOption&) { return commands::remove(); }},
    {"duplicate", "", QT_TRANSLATE_NOOP("Tr", "Add a copy, which the next actions apply to."),
     [](const GivenOption&) { return commands::duplicate(); }},
    {"move-to", "N", QT_TRANSLATE_NOOP("Tr", "Move the diagram, with its prose, to position N."), moveAction},
    {"to", "FORMAT", QT_TRANSLATE_NOOP("Tr", "Convert the diagram to another format within the file."), convertAction},
    {"turn", "90|180|270", QT_TRANSLATE_NOOP("Tr", "Turn the board clockwise."), turnAction},
    {"mirror", "", QT_TRANSLATE_NOOP("Tr", "Mirror left and right."),
     [](const GivenOption&) { return commands::mirror(Qt::Horizontal); }},
    {"swap-colors", "", QT_TRANSLATE_NOOP("Tr", "Swap black and white."),
     [](const GivenOption&) { return commands::swapColors(); }},
    {"crop", "A:B|auto", QT_TRANSLATE_NOOP("Tr", "Crop between two points or squares, or round what is on the board."),
     cropAction},
    {"play", "MOVES",
     QT_TRANSLATE_NOOP("Tr", "Add moves: \"Q16 D4 pass\", with follow-up diagrams as needed, or \"1.e4 e5\"."),
     playAction},
    {"branch", "N|end",
     QT_TRANSLATE_NOOP("Tr", "Add a diagram of the position after move N, which the next actions apply to."),
     branchAction},
    {"mark", "Rg1f3,Ge4",
     QT_TRANSLATE_NOOP("Tr", "Draw chess arrows and highlights, or take away those that are there."), markAction},
    {"insert", "N:MOVES", QT_TRANSLATE_NOOP("Tr", "Insert Go moves before move N, and renumber the rest."),
     insertAction},
    {"remove", "A-B", QT_TRANSLATE_NOOP("Tr", "Delete Go moves A to B, and renumber the rest."), removeAction},
    {"replace", "MOVE:NEW", QT_TRANSLATE_NOOP("Tr", "Change a chess move and all that follows from it: \"3.Bc4:Bb5\"."),
     replaceAction},
}};

struct Step {
    Arguments::Word word;
    Command command;
};

/// The actions in command-line order. An operand after the file counts as --set.
std::vector<Step> stepsOf(const Arguments& arguments, const Document& document) {
    std::vector<Step> steps;
    bool afterFile = false;
    for (Arguments::Word word : arguments.inOrder()) {
        if (word.option.isEmpty() && std::exchange(afterFile, true))
            word.option = QStringLiteral("set");
        for (const Action& action : actions) {
            if (word.option == QLatin1String(action.option))
                steps.push_back({word, action.make({arguments, word, document})});
        }
    }
    if (steps.empty())
        arguments.reject(Tr::tr("%1 is required, or another action.").arg("--set"));
    return steps;
}

bool isSetAction(const Step& step) {
    return step.word.option == u"set";
}

void applyStep(Editor& editor, const Step& step, const SourceFile& file, Severity lossSeverity) {
    const QString name = isSetAction(step) ? step.word.value : "--" + step.word.option;
    if (!editor.hasDiagram())
        fail(name + ": " + file.noDiagramMessage());
    const Result<Patch> patch = editor.plan(step.command);
    if (!patch)
        fail(name + ": " + patch.error());
    LineColumnFinder places(editor.document().text());
    for (const Problem& loss : patch->losses)
        printError(file.describe(places.placeOf(loss.range.begin), lossSeverity, loss.message));
    if (!patch->losses.empty() && lossSeverity == Severity::Error)
        fail({});
    for (const SentenceChange& sentence : patch->sentences)
        printError(file.describe(places.placeOf(sentence.position), std::nullopt, sentence.summary()));
    editor.apply(*patch, step.command);
}

} // namespace

ExitStatus edit(Arguments& arguments) {
    for (const Action& action : actions)
        arguments.add({action.option}, Tr::tr(action.description), action.valueName);
    arguments.add({"diagram"}, Tr::tr("The diagram to edit, if not the first."), "N|all");
    arguments.add({"carry"}, Tr::tr("Also apply each --set to related diagrams, such as follow-ups."));
    arguments.add({"keep-prose"}, Tr::tr("Leave the moves that the prose names as they are."));
    arguments.add({"strict"}, Tr::tr("Fail if anything would be lost."));
    SourceFile::addOutputOption(arguments);
    arguments.add({"in-place"}, Tr::tr("Change the file itself."));
    SourceFile::addReadingOptions(arguments);
    arguments.parse();
    arguments.allowOnlyOneOf({"output", "in-place"});
    const QString path = arguments.operands().constFirst();
    Editor editor;
    const std::vector<Step> steps = stepsOf(arguments, editor.document());
    const bool all = arguments.text("diagram").compare(u"all", Qt::CaseInsensitive) == 0;
    for (const QString option : {"move-to", "play", "branch", "insert", "remove", "replace", "carry"}) {
        if (all && arguments.has(option))
            arguments.reject(Tr::tr("%1 and %2 cannot be used together.").arg("--" + option, "--diagram all"));
    }
    if (arguments.has("carry") && std::ranges::none_of(steps, isSetAction))
        arguments.reject(Tr::tr("%1 needs %2.").arg("--carry", "--set"));
    if (arguments.has("in-place") && path == u"-")
        arguments.reject(Tr::tr("%1 and %2 cannot be used together.").arg("--in-place", "-"));

    SourceFile file(path, arguments);
    if (file.input().record)
        fail(Tr::tr("%1 is a game record. Convert it to a diagram first.").arg(path));
    if (!file.input().found.excerpt.passages.empty())
        fail(Tr::tr("%1 has a board in plain text. Convert it to a diagram first.").arg(path));
    file.report(file.fileProblems());
    if (file.spans().empty())
        file.report(file.input().found.excerpt.problems);
    editor.document().reset(file.input().document, file.spans(), {}, file.input().dialect);
    editor.document().chooseDialect(editor.document().dialect());
    editor.setKeepsProse(arguments.has("keep-prose"));
    if (all)
        editor.selectAll();
    else
        editor.select(file.chosen(arguments, file.spans().size()).first);
    bool faulty = false;
    for (const int index : editor.selection())
        faulty = file.report(file.problemsOf(file.spans()[index])) || faulty;
    // A diagram with errors can still be deleted.
    if (faulty && steps.front().word.option != u"delete")
        return Failed;

    const Severity lossSeverity = arguments.has("strict") ? Severity::Error : Severity::Warning;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        applyStep(editor, *step, file, lossSeverity);
        // Consecutive --set actions are propagated together, since the position may be illegal between them.
        const bool endsSettings = isSetAction(*step) && (step + 1 == steps.end() || !isSetAction(step[1]));
        if (arguments.has("carry") && endsSettings && editor.correction())
            applyStep(editor, {{"carry"}, editor.correction()->propagate()}, file, lossSeverity);
    }
    file.writeOutput(contentWriterFor(orFail(editor.document().bytes())),
                     arguments.has("in-place") ? path : arguments.text("output"),
                     file.input().document.format.encoding);
    return Done;
}

} // namespace boardmark::cli
