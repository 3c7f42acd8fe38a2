#include "app/io/picture_file.h"
#include "app/window/main_window.h"
#include "parsers/registry/registry.h"
#include "tests/bench/measuring.h"
#include "tests/bench/samples.h"

#include <QApplication>
#include <QBuffer>

namespace boardmark::bench {

/// The screenshot is of our own window, with a post in it.
void measurePictures(Report& report) {
    for (const Game game : {Game::Go, Game::Chess}) {
        MainWindow window;
        window.setFixedSize(1920, 1080);
        window.show();
        window.files().open(report.file("post.txt", post(game, 1)));
        QApplication::processEvents();
        QBuffer png;
        window.grab().save(&png, "png");
        const auto read = [&] {
            const Result<> done = readPages(PictureFile::open({png.data(), "png"}).value(), 0, 0,
                                            [](int, const std::vector<PageDetection>& found) {
                                                if (found.empty())
                                                    qFatal("The board in the screenshot was not found");
                                                return true;
                                            });
            if (!done)
                qFatal("%s", qPrintable(done.error()));
        };
        const std::vector<double> times = medianMilliseconds(11, {read, [&] { QImage::fromData(png.data(), "png"); }});
        report.note(nameOf(game) + ": decoding and reading a 1080p screenshot", times[0], "ms");
        report.atMost("  against decoding alone", times[0] / times[1], 8, "x");
    }
}

} // namespace boardmark::bench
