#include "app/window/main_window.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"
#include "parsers/registry/registry.h"
#include "tests/bench/measuring.h"
#include "tests/bench/samples.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QListView>

namespace boardmark::bench {
namespace {

constexpr int megabyte = 1000000;
/// Ten times the input may take this much more: tenfold, and some for caches that the larger one outgrows.
constexpr double linearLimit = 13;

QString filled(const QString& unit, int size) {
    return unit.repeated(size / unit.size() + 1);
}

} // namespace

void measureBatches(Report& report) {
    const QString program = builtProgram("boardmark");
    for (const Game game : {Game::Go, Game::Chess}) {
        const std::array sources{report.file("1000.txt", post(game, 1000)),
                                 report.file("10000.txt", post(game, 10000))};
        const auto rendering = [&](const QString& source) {
            QDir(report.path("batch")).removeRecursively();
            QDir().mkpath(report.path("batch"));
            return QStringList{"render", source, "--width", "800", "-o", report.path("batch/{n}.png")};
        };
        std::array<double, 2> times{};
        std::array<double, 2> peaks{};
        for (size_t i = 0; i < sources.size(); ++i) {
            const QStringList arguments = rendering(sources[i]);
            times[i] = milliseconds([&] { peaks[i] = peakMegabytes(program, arguments); });
        }
        report.atMost(nameOf(game) + ": 10,000 PNGs against 1,000", times[1] / times[0], 11, "x");
        // Reading a diagram's 1 KB of text takes four times that. Keeping its image would take 15 KB or more.
        report.atMost("  peak memory for each further diagram, with its text", (peaks[1] - peaks[0]) * 1000 / 9000, 6,
                      "KB");
    }
    const QString source = report.file("10000.txt", post(Game::Go, 10000));
    for (const QStringList& arguments : {QStringList{"convert", source, "--to", "tiles"}, {"inspect", source}})
        report.atMost(arguments[0] + " of 10 MB: peak memory against the file",
                      peakMegabytes(program, arguments) * megabyte / static_cast<double>(QFileInfo(source).size()), 12,
                      "x");
}

void measureRecords(Report& report) {
    const QString game = sgfGame(300);
    const auto toPost = [&] {
        const Excerpt excerpt = classifyText(game).value().record->excerpt({.moveLimit = 10});
        if (excerpt.passages.size() != 30 || markupOf(excerpt, defaultFormat(Game::Go)).text.isEmpty())
            qFatal("The game did not become 30 diagrams");
    };
    report.atMost("A 300-move game to 30 diagrams", medianMilliseconds(101, {toPost})[0], 10, "ms");

    const QString pgn =
        "[Event \"A\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {A comment} 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 *\n\n";
    for (const auto& [name, unit] : {std::pair("SGF", game), std::pair("PGN", pgn)}) {
        const auto importing = [](const QByteArray& bytes) {
            return [bytes] {
                const Input file = classify(bytes).value();
                file.record->excerpt({.game = file.record->gameCount() - 1, .moveLimit = 10});
            };
        };
        const std::vector<double> times = medianMilliseconds(
            15, {importing(filled(unit, megabyte).toUtf8()), importing(filled(unit, 10 * megabyte).toUtf8())});
        report.note(QString("Importing the last game of 10 MB of %1").arg(name), times[1], "ms");
        report.atMost("  against 1 MB", times[1] / times[0], linearLimit, "x");
        const QString collection = report.file("collection.txt", filled(unit, 30 * megabyte));
        const auto list = [&] {
            MainWindow window;
            window.show();
            window.files().open(collection);
            QApplication::processEvents();
            if (window.findChild<QListView*>("games")->model()->rowCount() < 1000)
                qFatal("The games are not listed");
        };
        report.atMost("  listing the games of 30 MB in the window", medianMilliseconds(3, {list})[0], 1000, "ms");
    }
}

void measureProse(Report& report) {
    const QString closed =
        "A [b]move[/b], '''a''' **b** \\emph{c} <i>d</i> {{e|f}} [[g|h]] [i](j) __k__<ref>l</ref>.\n\n* m\n\n";
    const QString unclosed = "[quote] {{a| [[b [c]( <div> <ref> \\emph{ ''d ** || >! ` [^e \\begin{quote} ";
    for (const Dialect* dialect : allDialects()) {
        for (const auto& [name, unit] : {std::pair("closed", closed), std::pair("unclosed", unclosed)}) {
            const auto parsing = [&, part = unit](int size) {
                return [dialect, text = filled(part, size)] { treeOf({text, {}, dialect}); };
            };
            const std::vector<double> times = medianMilliseconds(3, {parsing(megabyte / 10), parsing(megabyte)});
            report.atMost(QString("%1, 1 MB of %2 markup in %3 ms, against 0.1 MB")
                              .arg(dialect->id(), name)
                              .arg(qRound(times[1])),
                          times[1] / times[0], 20, "x");
        }
    }
}

void measureMentions(Report& report) {
    const QString go =
        "[go]$$\n$$ X 1 2 3 . a\n$$ . 4 5 6 . .[/go]\n\nBlack 5 is slow, so White cuts at 6 or a for 5 points.\n\n";
    const QString chess =
        "[b]1.e4 e5 2.Nf3[/b] (2.f4 exf4 3.Nf3 g5) [b]2...Nc6 3.Bb5[/b] pins nothing, and 3...a6 4.Ba5 is wrong.\n\n"
        "[fen]r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3[/fen]\n\n";
    for (const auto& [name, unit] : {std::pair("Go", go), std::pair("chess", chess)}) {
        const auto resolving = [part = unit](int size) {
            return [text = filled(part, size)] { mentionsOf({text, scanAll(text)}); };
        };
        const std::vector<double> times = medianMilliseconds(3, {resolving(megabyte / 2), resolving(5 * megabyte)});
        report.atMost(QString("Resolving 5 MB of %1 prose in %2 ms, against 0.5 MB").arg(name).arg(qRound(times[1])),
                      times[1] / times[0], linearLimit, "x");
    }
}

void measureHandouts(Report& report) {
    const auto numbered = [](int count, const std::function<QString(int)>& problem) {
        QString text;
        for (int number = 1; number <= count; ++number)
            text += problem(number);
        return text;
    };
    const std::vector<std::pair<QString, std::function<QString(int)>>> sources{
        {"a Go post",
         [&](int count) {
             return numbered(count, [](int number) {
                 return QString("Problem %1. Black to play.\n\n%2\n\n[hide]It is a ko.[/hide]\n\n")
                     .arg(QString::number(number), diagramMarkup(Game::Go, number));
             });
         }},
        {"branches of an SGF",
         [&](int count) {
             return "(;GM[1]SZ[19]" +
                    numbered(count,
                             [](int) {
                                 return "(;AB[ad][bd][cd][dd][ec][eb]AW[ac][bc][cc][dc][db]C[Black to kill.]"
                                        "(;B[bb];W[ba]C[Wrong])(;B[da];W[ca];B[bb]C[Correct]))";
                             }) +
                    ")";
         }},
        {"a CSV file", [&](int count) {
             return "PuzzleId,FEN,Moves,Rating,Themes\n" + numbered(count, [](int number) {
                        return QString("p%1,3r2k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30,d8d2 a1a8 d2d8 a8d8,900,mate\n")
                            .arg(number);
                    });
         }}};
    for (const auto& [name, source] : sources) {
        std::vector<std::function<void()>> jobs;
        for (const int count : {100, 1000}) {
            const QString file = report.file(QString("%1.txt").arg(count), source(count));
            jobs.emplace_back([=, out = report.path("handout.pdf")] {
                run(builtProgram("boardmark"), {"render", file, "--solutions", "-o", out});
            });
        }
        const std::vector<double> times = medianMilliseconds(3, jobs);
        report.atMost(QString("1,000 problems from %1 in %2 ms, against 100").arg(name).arg(qRound(times[1])),
                      times[1] / times[0], linearLimit, "x");
    }
}

void measureLimits(Report& report) {
    const QString program = builtProgram("boardmark");
    // What a file of one word takes is taken off both sides.
    const QStringList none{"check", report.file("word.txt", "word")};
    const auto compare = [&](const QString& what, const QString& small, int status = 0) {
        const QStringList one{"check", report.file("small.txt", small)};
        const QStringList ten{"check", report.file("large.txt", small.repeated(10))};
        // The small time is a difference of two, which fewer runs leave too unsure to divide by.
        const std::vector<double> times =
            medianMilliseconds(15, {[&] { run(program, none, 1); }, [&] { run(program, one, status); },
                                    [&] { run(program, ten, status); }});

        report.note("check: " + what, times[1] - times[0], "ms");
        report.atMost("  ten times as much: time", (times[2] - times[0]) / (times[1] - times[0]), linearLimit, "x");
        // A megabyte fits partly into what start-up has left free, so only the rises beyond it are compared.
        const QStringList five{"check", report.file("medium.txt", small.repeated(5))};
        const double middle = peakMegabytes(program, five, status);
        report.atMost("  memory for each megabyte, from 5 to 10 against 1 to 5",
                      (peakMegabytes(program, ten, status) - middle) / 5 /
                          ((middle - peakMegabytes(program, one, status)) / 4),
                      linearLimit / 10, "x");
    };
    compare("1 MB of Go diagrams", post(Game::Go, 1000));
    compare("1 MB of chess diagrams", post(Game::Chess, 1000));
    compare("1 MB of tiles",
            filled(markupOf(diagramMarkup(Game::Go, 1), defaultFormat(Game::Go), *formatNamed(u"tiles")).text + "\n",
                   megabyte));
    for (const QString opener : {"{{", "{{a|", "[[", "[go]", "<!--", "<img", "\\mainline{"})
        compare("100,000 unclosed " + opener, opener.leftJustified(10).repeated(100000), 1);

    const std::vector<std::pair<QString, QString>> refused{
        {"33 MiB", QString(33 << 20, u'x')},
        {"a binary file", QString("\x7f"
                                  "ELF") +
                              QString(megabyte, QChar(0))},
        {"101 by 101 cells", "$$\n" + ("$$" + QString(" .").repeated(101) + "\n").repeated(101)},
        {"nesting 1,001 deep", "{{Chess diagram|" + QString("{{a|").repeated(1001) + QString("}}").repeated(1002)}};
    for (const auto& [what, text] : refused) {
        const QStringList arguments{"check", report.file("refused.txt", text)};
        report.atMost("Refusing " + what, milliseconds([&] { run(program, arguments, 1); }), 1000, "ms");
    }
}

} // namespace boardmark::bench
