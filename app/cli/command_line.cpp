#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/io/language.h"
#include "app/io/paths.h"
#include "app/io/staging.h"
#include "model/text/tr.h"

#include <QGuiApplication>

namespace boardmark::cli {
namespace {

struct Subcommand {
    QStringView name;
    const char* operands;
    const char* summary;
    ExitStatus (*run)(Arguments&);
    bool draws = false;
};

constexpr std::array<Subcommand, 6> subcommands{{
    {u"check", "FILE...", QT_TRANSLATE_NOOP("Tr", "List the errors and warnings in the files."), check},
    {u"inspect", "FILE", QT_TRANSLATE_NOOP("Tr", "Print the diagrams as JSON."), inspect},
    {u"edit", "FILE ACTION...", QT_TRANSLATE_NOOP("Tr", "Edit diagrams, leaving the other text unchanged."), edit},
    {u"convert", "FILE --to FORMAT", QT_TRANSLATE_NOOP("Tr", "Print the diagrams in another format."), convert},
    {u"render", "FILE -o OUT", QT_TRANSLATE_NOOP("Tr", "Draw the diagrams as images, pages or an animation."), render,
     true},
    {u"tiles", "DIR", QT_TRANSLATE_NOOP("Tr", "Write the GIF tiles for Go diagrams on web pages."), writeTiles, true},
}};

QString synopsisOf(const Subcommand& command) {
    return command.name.toString() + u' ' + command.operands;
}

QString overview() {
    const auto row = [](const QString& synopsis, const QString& summary) {
        return "  boardmark " + synopsis.leftJustified(32) + summary + u'\n';
    };
    QString text =
        Tr::tr("Boardmark edits Go and chess diagrams.") + "\n\n" + row("[FILE...]", Tr::tr("Open the editor."));
    for (const Subcommand& command : subcommands)
        text += row(synopsisOf(command), Tr::tr(command.summary));
    return text + row("--version", Tr::tr("Show the version.")) + u'\n' +
           Tr::tr("Each command has its own --help. A FILE of - is standard input.") + u'\n';
}

/// Handles `--help` or `--version`, or reports why the arguments are neither a command nor files to open.
ExitStatus answerWithoutCommand(const QStringList& words) {
    if (words.contains(u"--help") || words.contains(u"-h")) {
        printOut(overview().toUtf8());
        return Done;
    }
    if (words.contains(u"--version")) {
        printOut("boardmark " BOARDMARK_VERSION "\n");
        return Done;
    }
    for (const QString& word : words) {
        if (word.startsWith(u'-') || !exists(word))
            throw Failure{WrongUsage,
                          Tr::tr("“%1” is not a command, an option or a file. See boardmark --help.").arg(word)};
    }
    throw Failure{Failed, Tr::tr("The editor needs a display. See boardmark --help for what works without one.")};
}

template <typename Command>
int statusOf(Command command) {
    try {
        return command();
    } catch (const Failure& failure) {
        if (!failure.message.isEmpty())
            printError("boardmark: " + failure.message);
        return failure.status;
    }
}

bool isForEditor(const QStringList& words) {
    // A bare word that names no file is taken for a mistyped command.
    const auto isFile = [](const QString& word) {
        return word == u"-" || (!word.startsWith(u'-') && (exists(word) || word.contains(u'.') || word.contains(u'/')));
    };
    return hasDisplay() && std::ranges::all_of(words, isFile);
}

} // namespace

std::optional<int> runIfCommand(const QStringList& words, char* programName) {
    const auto* command =
        std::ranges::find_if(subcommands, [&](const Subcommand& c) { return c.name == words.value(0); });
    const bool known = command != subcommands.end();
    if (!known && isForEditor(words))
        return std::nullopt;

    // Qt gets no arguments, since it would interpret some of ours, such as --title.
    int count = 1;
    std::array<char*, 2> values{programName, nullptr};
    std::unique_ptr<QCoreApplication> application;
    if (known && command->draws) {
        useHeadlessPlatform();
        // Hides the warnings about a missing desktop session that Qt prints while it starts.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
                if (type == QtFatalMsg)
                    printError(message);
            });
        application = std::make_unique<QGuiApplication>(count, values.data());
        qInstallMessageHandler(usual);
        addBundledFonts();
    } else {
        application = std::make_unique<QCoreApplication>(count, values.data());
    }
    // JSON is the same in every language.
    const bool printsJson = known && command->run == inspect && !words.contains(u"--help");
    const Translations translations(printsJson ? QStringLiteral("en") : QString());

    return statusOf([&] {
        if (!known)
            return answerWithoutCommand(words);
        clearAbandonedStaging();
        Arguments arguments(words, synopsisOf(*command) + " [OPTION...]", Tr::tr(command->summary));
        return command->run(arguments);
    });
}

} // namespace boardmark::cli
