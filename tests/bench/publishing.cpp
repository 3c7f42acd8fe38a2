#include "tests/bench/measuring.h"
#include "tests/bench/samples.h"

#include "parsers/registry/registry.h"

#include <QDir>

namespace boardmark::bench {
namespace {

void measureBoardSizes(Report& report) {
    constexpr int count = 100;
    for (const Game game : {Game::Go, Game::Chess}) {
        const auto sizeOf = [&](int diagrams) {
            run(builtProgram("boardmark"),
                {"render", report.file("boards.txt", post(game, diagrams)), "-o", report.path("boards.html")});
            return static_cast<double>(QFileInfo(report.path("boards.html")).size()) / 1000;
        };
        report.atMost(
            QString("A further %1 board in a web page, with its prose").arg(game == Game::Go ? "Go" : "chess"),
            (sizeOf(count + 1) - sizeOf(1)) / count, 3, "KB");
    }
}

void measureAgainstPandoc(Report& report) {
    // The articles are not ours to ship, so this figure needs a copy beside the checkout.
    const QDir folder(BOARDMARK_SOURCE_DIR "/../shared/corpus/wiki");
    Samples ratios;
    Samples limits;
    for (const QFileInfo& article : folder.entryInfoList({"*.wiki"}, QDir::Files)) {
        const QStringList ours{"render", article.filePath(), "-o", report.path("ours.html")};
        const QStringList theirs{
            "-f", "mediawiki", "-s", "--quiet", article.filePath(), "-o", report.path("theirs.html")};
        if (!succeeds(builtProgram("boardmark"), ours) || !succeeds("pandoc", theirs))
            continue;
        const std::vector<double> times =
            medianMilliseconds(5, {[&] { run(builtProgram("boardmark"), ours); }, [&] { run("pandoc", theirs); },
                                   [&] { run(builtProgram("boardmark"), {"--version"}); }});
        ratios.push_back(times[1] / times[0]);
        limits.push_back(times[1] / times[2]);
    }
    if (ratios.empty())
        return;
    report.atLeast(QString("A wiki article to HTML against pandoc, median of %1").arg(ratios.size()), median(ratios),
                   10, "x");
    report.note("  at worst", percentile(ratios, 0), "x");
    report.note("  at best", *std::ranges::max_element(ratios), "x");
    report.note("  boardmark --version, which only loads Qt, against the same", median(limits), "x");
}

void measureAgainstLatex(Report& report) {
    QString text = "\\documentclass{article}\n\\usepackage{xskak}\n\\begin{document}\n";
    const Format& latex = *formatNamed(u"latex");
    for (int number = 1; number <= 100; ++number) {
        const QString markup = diagramMarkup(Game::Chess, number);
        text += QString("The position is level, and both sides develop their pieces before the centre opens. ")
                    .repeated(4) +
                "\n\n" + latex.write(latex.fit(defaultFormat(Game::Chess).parse(markup).diagram).diagram) + "\n\n";
    }
    const QString book = report.file("book.tex", text + "\\end{document}\n");
    const std::vector<double> times = medianMilliseconds(
        3, {[&] {
                run(builtProgram("boardmark"), {"render", book, "--with-text", "-o", report.path("ours.pdf")});
            },
            [&] {
                run("pdflatex", {"-interaction=batchmode", "-output-directory", report.path("."), book});
            }});
    report.note("A PDF of 100 chess diagrams with prose", times[0], "ms");
    report.atLeast("  speed against pdflatex with xskak", times[1] / times[0], 10, "x");
}

} // namespace

void measurePublishing(Report& report) {
    measureBoardSizes(report);
    measureAgainstPandoc(report);
    measureAgainstLatex(report);
}

} // namespace boardmark::bench
