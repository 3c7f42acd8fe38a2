#include "app/io/export/diagram_sources.h"
#include "app/io/files.h"
#include "model/chess/shaping.h"
#include "parsers/registry/registry.h"
#include "tests/bench/measuring.h"
#include "tests/bench/samples.h"

#include <QFileInfo>

namespace boardmark::bench {
namespace {

QByteArray svgOf(ImageMaker& maker, const QString& text, int index = 0) {
    return maker.encode(diagramsIn({text, {}}, scanAll(text)).at(index), ImageType::Svg).value();
}

} // namespace

void measureSvgSizes(Report& report) {
    ImageMaker maker({});
    const auto kilobytes = [](const QByteArray& bytes) { return static_cast<double>(bytes.size()) / 1000; };
    // The forum's own guide is not ours to ship, so this figure needs a copy beside the checkout.
    if (const Result<QByteArray> guide = readFile(BOARDMARK_SOURCE_DIR "/../shared/reference/go-forum-markup.txt"))
        report.atMost("SVG of the forum guide's all-symbols diagram", kilobytes(svgOf(maker, *guide, 1)), 10, "KB");
    const QString start = defaultFormat(Game::Chess).write(chess::withStartPosition({}).value_or(chess::Diagram()));
    report.atMost("SVG of the chess start position", kilobytes(svgOf(maker, start)), 15, "KB");
}

void measureSvgFiles(Report& report) {
    constexpr int count = 2000;
    const QString source = report.file("batch.txt", post(Game::Go, count));
    const auto timeOf = [&](const QString& program) {
        // In memory, since a disk's own work would be most of both times.
        const QTemporaryDir folder("/dev/shm/boardmark");
        return milliseconds([&] {
            run("taskset", {"-c", "0", program, "render", source, "-o", folder.filePath("{n}.svg")});
        });
    };
    Samples ours;
    Samples baseline;
    for (int round = 0; round < 11; ++round) {
        ours.push_back(timeOf(builtProgram("boardmark")));
        baseline.push_back(timeOf(baselineProgram()));
    }
    report.note("2,000 Go SVG files on one core", count / median(ours) * 1000, "/s");
    report.atLeast("  speed against version 0.1.0", median(baseline) / median(ours), 1, "x");
}

void measurePng(Report& report) {
    constexpr int count = 200;
    for (const Game game : {Game::Go, Game::Chess}) {
        const QString source = report.file("batch.txt", post(game, count));
        const auto render = [&](const QString& pattern) {
            run(builtProgram("boardmark"), {"render", source, "--width", "800", "-o", report.path(pattern)});
        };
        const auto numbered = [&](const char* pattern, int number) {
            return report.path(QString(pattern).arg(number));
        };
        render("{n}.svg");
        const auto rsvg = [&](int number) {
            run("rsvg-convert", {numbered("%1.svg", number), "-o", numbered("rsvg%1.png", number)});
        };
        for (int number = 1; number <= count; ++number)
            rsvg(number);
        const double batch = medianMilliseconds(3, {[&] { render("ours{n}.png"); }})[0];
        const QStringList one{
            "render", report.file("one.txt", diagramMarkup(game, 1)), "--width", "800", "-o", report.path("one.png")};
        const std::vector<double> times =
            medianMilliseconds(51, {[&] { run(builtProgram("boardmark"), one); }, [&] { rsvg(1); }});
        double worstSize = 0;
        for (int number = 1; number <= count; ++number)
            worstSize = std::max(worstSize, static_cast<double>(QFileInfo(numbered("ours%1.png", number)).size()) /
                                                static_cast<double>(QFileInfo(numbered("rsvg%1.png", number)).size()));
        report.note(nameOf(game) + ": 800 px PNGs in one process, on all cores", count / batch * 1000, "/s");
        report.note("  one as a whole process", times[0], "ms");
        report.atLeast("  speed against an rsvg-convert process", times[1] / times[0], 1.5, "x");
        report.atMost("  size with our palette against its full colour, worst", worstSize, 1.2, "x");
    }
}

} // namespace boardmark::bench
