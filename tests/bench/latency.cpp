#include "app/editor/document/recovery.h"
#include "app/window/main_window.h"
#include "parsers/registry/registry.h"
#include "tests/bench/measuring.h"
#include "tests/bench/samples.h"
#include "views/board/board_view.h"
#include "views/page/page_edit.h"
#include "views/text/text_pane.h"

#include <QCursor>
#include <QDir>
#include <QRandomGenerator>
#include <QTest>
#include <QTimer>
#include <QWheelEvent>

#include <ctime>

namespace boardmark::bench {
namespace {

struct Latencies {
    Samples clicks;
    Samples keys;
    Samples brackets;
    Samples scrolls;
    /// The share of a core that the window takes while nothing happens.
    double idle = 0;
    /// From a key until the recovery file holds it.
    double recovery = 0;
};

/// Times one input until its result is painted, and taken by the X server.
double timeToFrame(const std::function<void()>& input) {
    return milliseconds([&] {
        input();
        // Highlighting, layout and painting each post the next.
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
        QCursor::pos();
    });
}

/// Turns the wheel down and up again, so that a short page moves as much as a long one.
void sampleScrolling(PageView& page, int inputs, Samples& samples) {
    for (int i = 0; i < inputs; ++i) {
        QWheelEvent notch({}, {}, {}, {0, i % 4 < 2 ? -120 : 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        samples.push_back(timeToFrame([&] { QCoreApplication::sendEvent(page.viewport(), &notch); }));
    }
}

/// The same for an input that must change the current diagram.
double timeInput(Workspace& workspace, const std::function<void()>& input) {
    const quint64 before = workspace.document().revisionOf(workspace.editor().current());
    const double time = timeToFrame(input);
    if (workspace.document().revisionOf(workspace.editor().current()) == before)
        qFatal("An input changed nothing");
    return time;
}

/// It works on the diagram `share` of the way through the text.
void sample(const QString& text, double share, bool onPage, Latencies& latencies) {
    constexpr int inputs = 500;
    MainWindow window;
    Workspace& workspace = window.workspace();
    workspace.document().reset({text, {}});
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not appear");
    workspace.centralView().showPage(onPage);
    workspace.showText(true);
    workspace.goTo(static_cast<int>(workspace.document().count() * share));
    BoardView& board = workspace.board();
    QTest::keyClick(&board, workspace.editor().format().game() == Game::Go ? 'b' : 'q');
    QTest::qWait(100);

    QRandomGenerator random(1);
    const QRect area = areaOf(workspace.editor().diagram());
    for (int i = 0; i < inputs; ++i) {
        const QPoint at =
            board.rectOf({random.bounded(area.width()), random.bounded(area.height())}).center().toPoint();
        latencies.clicks.push_back(timeInput(workspace, [&] { QTest::mouseClick(&board, Qt::LeftButton, {}, at); }));
    }

    // Typing in the caption redraws the whole board, which makes it the slowest keystroke.
    const int caption =
        workspace.editor().span().range.begin + static_cast<int>(workspace.editor().source().indexOf(" to play"));
    workspace.pane().setFocus();
    workspace.pane().select({caption, caption});
    for (int i = 0; i < inputs; ++i)
        latencies.keys.push_back(timeInput(
            workspace, [&] { QTest::keyClick(&workspace.pane(), i % 2 == 0 ? Qt::Key_X : Qt::Key_Backspace); }));
    if (PageView* page = workspace.centralView().page())
        sampleScrolling(*page, inputs, latencies.scrolls);
}

void rest(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double timeToRecovery(Workspace& workspace) {
    const auto stored = [] {
        return QDir(Recovery::folder()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time).value(0).size();
    };
    const qint64 before = stored();
    return milliseconds([&] {
        QTest::keyClick(&workspace.pane(), 'x');
        for (int turn = 0; turn < 1000 && stored() == before; ++turn)
            rest(10);
    });
}

/// Clicks, and keys in the prose after the middle diagram, with the outline, the page and the text in view.
Latencies sampleAnyMarkup(const QString& text, int seed, bool rests) {
    constexpr int inputs = 300;
    Latencies latencies;
    MainWindow window;
    Workspace& workspace = window.workspace();
    workspace.document().reset({text, {}});
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not appear");
    workspace.centralView().showPage(true);
    workspace.showText(true);
    workspace.goTo(workspace.document().count() / 2);
    BoardView& board = workspace.board();
    QTest::keyClick(&board, workspace.editor().format().game() == Game::Go ? 'b' : 'q');
    QTest::qWait(100);

    // An even number of clicks on one cell leave the board as it was, so that it never fills up.
    QRandomGenerator random(seed);
    const QRect area = areaOf(workspace.editor().diagram());
    for (int i = 0; i < inputs / 2; ++i) {
        const Cell cell(random.bounded(area.width()), random.bounded(area.height()));
        // Chesser cannot show a board without a king, so it asks before it takes that click.
        const auto* position = std::get_if<chess::Diagram>(&workspace.editor().diagram());
        for (int click = 0; click < 2 && !(position && position->squares[cell].first == 'k'); ++click)
            latencies.clicks.push_back(timeInput(workspace, [&] {
                QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf(cell).center().toPoint());
            }));
    }
    const auto at =
        static_cast<int>(workspace.document().text().indexOf(" move ", workspace.editor().span().range.end));
    workspace.pane().setFocus();
    for (int i = 0; i < 2 * inputs; ++i) {
        // At one place alone, every key or none might make the paragraph a line longer.
        if (i % 2 == 0) {
            const int place = at + random.bounded(400);
            timeToFrame([&] { workspace.pane().select({place, place}); });
        }
        const qsizetype size = workspace.document().text().size();
        const char key = i < inputs ? 'x' : "[{<"[i / 2 % 3];
        (i < inputs ? latencies.keys : latencies.brackets).push_back(timeToFrame([&] {
            i % 2 == 0 ? QTest::keyClick(&workspace.pane(), key)
                       : QTest::keyClick(&workspace.pane(), Qt::Key_Backspace);
        }));
        if (workspace.document().text().size() == size)
            qFatal("A key changed nothing");
    }
    if (!rests)
        return latencies;
    rest(1200);
    const std::clock_t start = std::clock();
    rest(1000);
    latencies.idle = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    latencies.recovery = timeToRecovery(workspace);
    return latencies;
}

void compareSizes(Report& report, const QString& name, const QString& small, const QString& large, double limit) {
    // A shared machine has slow spells of about a second, and a single p99 would only show which side met one.
    constexpr int rounds = 3;
    std::array<Latencies, rounds> one;
    std::array<Latencies, rounds> many;
    for (int round = 0; round < rounds; ++round) {
        one[round] = sampleAnyMarkup(small, round + 1, false);
        many[round] = sampleAnyMarkup(large, round + 1, round == 0);
    }
    for (const auto& [input, samples] : {std::pair("click", &Latencies::clicks), std::pair("key", &Latencies::keys),
                                         std::pair("bracket", &Latencies::brackets)}) {
        Samples slowestOfOne;
        Samples slowestOfMany;
        for (int round = 0; round < rounds; ++round) {
            slowestOfOne.push_back(percentile(one[round].*samples, 0.99));
            slowestOfMany.push_back(percentile(many[round].*samples, 0.99));
        }
        const double time = median(slowestOfMany);
        report.atMost(QString("%1: %2, p99 of %3 ms").arg(name, input).arg(time, 0, 'f', 1),
                      time / median(slowestOfOne), limit, "x");
    }
    report.atMost("  while idle", many[0].idle * 100, 1, "%");
    report.atMost("  until recovery is written", many[0].recovery, 2000, "ms");
}

/// Letters, spaces and Backspace on the page, in the paragraph after the middle diagram.
void sampleWriting(const QString& text, Samples& keys) {
    constexpr int inputs = 500;
    MainWindow window;
    Workspace& workspace = window.workspace();
    workspace.document().reset({text, {}});
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not appear");
    workspace.centralView().showPage(true);
    workspace.goTo(workspace.document().count() / 2);
    PageEdit& page = *workspace.centralView().page();
    const int end = page.stops()
                        .beside({workspace.editor().span().range.end, workspace.editor().span().range.end}, 1,
                                CaretStops::Step::Word)
                        .end;
    workspace.prose().select(page.stops().endOfBlock(end, 1), page.stops().endOfBlock(end, 1));
    page.setFocus();
    page.revealCaret();
    QTest::qWait(100);
    const std::string_view words = " a new word";
    for (size_t i = 0; i < inputs; ++i) {
        const qsizetype size = workspace.document().text().size();
        const size_t step = i % (2 * words.size());
        keys.push_back(timeToFrame([&] {
            step < words.size() ? QTest::keyClick(&page, words[step]) : QTest::keyClick(&page, Qt::Key_Backspace);
        }));
        if (workspace.document().text().size() == size)
            qFatal("A key changed nothing");
    }
}

void compare(Report& report, bool onPage) {
    for (const Game game : {Game::Go, Game::Chess}) {
        Latencies one;
        Latencies many;
        // A page of one diagram would be half empty, and have nothing to scroll.
        const int few = onPage ? 3 : 1;
        for (int round = 0; round < 4; ++round) {
            sample(post(game, few), 0.5, onPage, one);
            sample(post(game, 1000), 0.5, onPage, many);
        }
        for (const auto& [name, samples] :
             {std::pair("click", &Latencies::clicks), std::pair("keystroke", &Latencies::keys),
              std::pair("wheel", &Latencies::scrolls)}) {
            if ((many.*samples).empty())
                continue;
            const double large = percentile(many.*samples, 0.99);
            report.atMost(QString("%1: %2 to frame in 1 MB, p99").arg(nameOf(game), name), large, 16, "ms");
            report.atMost(QString("  against a post of %1").arg(few), large / percentile(one.*samples, 0.99), 1.5, "x");
        }
    }
}

} // namespace

void measureLatency(Report& report) {
    compare(report, false);
}

void measureLongTexts(Report& report) {
    const QString only = qEnvironmentVariable("BOARDMARK_FORMAT");
    for (const Format* format : allFormats()) {
        if (only.isEmpty() || only == format->id())
            compareSizes(report, format->id() + " in 10 MB", postIn(*format, 1), postIn(*format, 10'000'000), 3);
    }
    const auto minified = [](int size) { return postIn(webPageFormat(), size).replace(u'\n', u' '); };
    if (only.isEmpty() || only == u"line")
        compareSizes(report, "1 MB on one line", minified(1), minified(1'000'000), 5);
}

void measureLines(Report& report) {
    Latencies one;
    Latencies many;
    for (int round = 0; round < 4; ++round) {
        sample(relatedPost(1), 0, false, one);
        sample(relatedPost(1000), 0, false, many);
    }
    for (const double share : {0.5, 0.99}) {
        const double large = percentile(many.clicks, share);
        report.note(QString("Click on a diagram that 999 follow, p%1").arg(share * 100), large, "ms");
        report.atMost("  against one diagram", large / percentile(one.clicks, share), 1.5, "x");
    }
}

void measurePage(Report& report) {
    compare(report, true);
}

void measureWriting(Report& report) {
    for (const Game game : {Game::Go, Game::Chess}) {
        Samples few;
        Samples many;
        for (int round = 0; round < 4; ++round) {
            sampleWriting(post(game, 3), few);
            sampleWriting(post(game, 1000), many);
        }
        report.note(nameOf(game) + ": key on the page in 1 MB, p50", median(many), "ms");
        report.note("  in a post of 3", median(few), "ms");
        report.note(nameOf(game) + ": key on the page in 1 MB, p99", percentile(many, 0.99), "ms");
        report.atMost("  against a post of 3", percentile(many, 0.99) / percentile(few, 0.99), 1.5, "x");
    }
}

} // namespace boardmark::bench
