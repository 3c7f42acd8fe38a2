#include "app/window/pictures/content_menu.h"
#include "app/window/pictures/game_corrections.h"
#include "app/window/pictures/picture_dialog.h"
#include "app/window/pictures/picture_view.h"
#include "model/chess/fields.h"
#include "model/go/coordinates.h"
#include "model/go/shaping.h"
#include "parsers/pictures/similar_cells.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"
#include "views/render/art/artwork.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"

#include <QBuffer>
#include <QCheckBox>
#include <QClipboard>
#include <QImageReader>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QTest>
#include <QtEndian>

namespace boardmark::testing::picture_test {

namespace {

const QString corner = "[go]$$\n$$ ---------------\n$$ | . . . . . . .\n$$ | . . X O . . .\n$$ | . X O 1 . . .\n"
                       "$$ | . X O 2 . . .\n$$ | . . . . . . .\n$$ | . . . . . . .[/go]";
const QString endgame = "6k1/5ppp/8/8/2n5/8/PP3PPP/3R2K1";

QImage pictureOf(const Diagram& diagram, int cell, const Theme& theme = allThemes().front()) {
    Artwork artwork({.theme = &theme});
    return Rasterizer().image(layOut(diagram, artwork, {.cell = cell}));
}

QByteArray encoded(const QImage& image, const char* format, int quality = -1) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

/// Side by side in rows of `columns`, each row a little askew.
QImage pageOf(const std::vector<QImage>& pictures, int columns) {
    const QSize slot = pictures.front().size() + QSize(60, 60);
    QImage page(slot.width() * columns, slot.height() * ((static_cast<int>(pictures.size()) - 1) / columns + 1),
                QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    for (int index = 0; index < std::ssize(pictures); ++index)
        painter.drawImage(index % columns * slot.width() + 30,
                          index / columns * slot.height() + 30 - index % columns * 5, pictures[index]);
    return page;
}

std::vector<pictures::Detection> detectionsIn(const QByteArray& bytes) {
    const QImage page = PictureFile::open(classify(bytes).value().picture.value()).value().page(0).value();
    return pictures::PictureReader().find(rasterOf(page));
}

Diagram randomGo(QRandomGenerator& random) {
    const int side = pick(random, {9, 13, 19});
    go::Diagram diagram = go::emptyBoard({side, side});
    if (side == 19 && chance(random, 60))
        diagram = go::reframed(diagram, {pick(random, {0, 9}), pick(random, {0, 11}), 10, 8});
    int number = random.bounded(1, 150);
    for (go::Point& point : diagram.points) {
        if (!chance(random, 35))
            continue;
        point = {.stone = pick(random, {go::Stone::Black, go::Stone::White})};
        if (chance(random, 15))
            point = {.stone = number % 2 == 1 ? go::Stone::Black : go::Stone::White, .number = number++};
        else if (chance(random, 8))
            point.mark = pick(random, {go::Mark::Triangle, go::Mark::Square, go::Mark::Circle, go::Mark::Cross});
        else if (chance(random, 5))
            point = {.label = pick(random, {U'a', U'b', U'd', U'e'})};
    }
    diagram.coordinates = chance(random, 50);
    return diagram;
}

Diagram randomChess(QRandomGenerator& random) {
    chess::Diagram diagram;
    for (chess::Code& code : diagram.squares)
        code = chance(random, 40) ? chess::Code::piece(pick(random, {'k', 'q', 'r', 'b', 'n', 'p'}), chance(random, 50))
                                  : chess::Code();
    return diagram;
}

/// The cells of `drawn` that were read as something else.
QStringList misreadings(const Diagram& drawn, const pictures::Detection& read) {
    if (!sameShape(drawn, read.diagram))
        return {"the size"};
    const auto* figure = std::get_if<go::Diagram>(&drawn);
    QStringList wrong =
        figure && figure->edges != std::get<go::Diagram>(read.diagram).edges ? QStringList("the edges") : QStringList();
    for (const Cell cell : CellsOf(areaOf(drawn))) {
        if (pictures::contentAt(drawn, cell) != pictures::contentAt(read.diagram, read.pictureCell(cell)))
            wrong += cellName(drawn, cell);
    }
    return wrong;
}

PictureDialog& pasted(Driver& ui, const QImage& image) {
    QGuiApplication::clipboard()->setImage(image);
    ui.press("Ctrl+V");
    auto* dialog = ui.window().findChild<PictureDialog*>();
    if (!dialog || !QTest::qWaitFor([&] { return QApplication::activeWindow() == dialog; }))
        qFatal("The picture did not open");
    return *dialog;
}

constexpr int timeoutMs = 60'000;

} // namespace

/// Diagrams read from pixels.
class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void ourExportsReadBack() {
        for (int seed = 1; seed <= rounds(16); ++seed) {
            QRandomGenerator random(seed);
            const Diagram drawn = seed % 2 == 1 ? randomGo(random) : randomChess(random);
            const Theme& theme = allThemes()[seed / 2 % allThemes().size()];
            const QImage image = pictureOf(drawn, random.bounded(36, 56), theme);
            const QImage scaled =
                image.scaledToWidth(image.width() * random.bounded(75, 130) / 100, Qt::SmoothTransformation);
            const auto found = detectionsIn(encoded(scaled, "jpeg", random.bounded(70, 95)));
            const QStringList wrong = found.size() == 1 ? misreadings(drawn, found.front()) : QStringList("the count");
            QVERIFY2(wrong.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(wrong.join(' '))));
        }
    }

    void aPageIsReadInOrder() {
        std::vector<Diagram> drawn;
        std::vector<QImage> images;
        for (int number = 0; number < 12; ++number) {
            go::Diagram problem = goDiagram(corner);
            problem.points[{number % 6 + 1, 4 + number / 6}] = {.stone = go::Stone::Black};
            images.push_back(pictureOf(drawn.emplace_back(problem), 30, allThemes()[2]));
        }
        const auto found = detectionsIn(encoded(pageOf(images, 3), "png"));
        QCOMPARE(found.size(), drawn.size());
        for (size_t index = 0; index < found.size(); ++index)
            QCOMPARE(misreadings(drawn[index], found[index]), QStringList());
    }

    void nothingIsInvented() {
        QRandomGenerator random(1);
        QImage noise(500, 400, QImage::Format_RGB32);
        random.fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
        Driver ui("Only words.");
        for (const QImage& image :
             {noise, ui.pane().grab().toImage(), noise.copy(0, 0, 1, 1), noise.copy(0, 0, 500, 2)}) {
            const Sandbox::Run run = Sandbox().run({"inspect", "-"}, encoded(image, "bmp"));
            QCOMPARE(run.status, 1);
            QVERIFY2(run.out.contains("{\"diagrams\": []") && run.out.contains("There is no diagram"), run.out);
        }
    }

    void brokenAndHugeFilesAreRefused() {
        const Sandbox box;
        const QImage image = pictureOf(goDiagram(corner), 30);
        QByteArray huge = encoded(image, "bmp");
        for (const int at : {18, 22})
            qToLittleEndian<qint32>(10'001, huge.data() + at);
        QVERIFY(box.run({"inspect", "-"}, huge).errors.contains("100 megapixels"));
        for (const QByteArray& broken :
             {encoded(image, "png").left(200), encoded(image, "jpeg").left(40), QByteArray("%PDF-1.4\nNo.")}) {
            const Sandbox::Run run = box.run({"convert", "-", "--to", "go"}, broken);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.errors.contains("damaged") || run.errors.contains("not installed"), qPrintable(run.errors));
        }
    }

    void commandsReadPdfsByThePage() {
        if (!QImageReader::supportedImageFormats().contains("pdf"))
            QSKIP("This Qt has no image plugin for PDF.");
        const Sandbox box;
        QCOMPARE(box.run({"render", "-", "-o", "book.pdf"}, QString(corner + "\n\n" + endgame).toUtf8()).status, 0);
        const QJsonArray both = box.run({"inspect", "book.pdf"}).json()["diagrams"].toArray();
        QCOMPARE(both.size(), 2);
        QCOMPARE(both[1]["format"].toString(), "picture");
        QCOMPARE(both[1]["page"].toInt(), 2);
        QVERIFY(qAbs(both[1]["box"][2].toInt() - both[1]["box"][3].toInt()) < 10 && both[1]["doubtful"].isArray());
        QVERIFY(box.run({"convert", "book.pdf", "--pages", "2-2", "--to", "fen"}).out.startsWith(endgame.toUtf8()));
        QCOMPARE(goDiagram(box.run({"convert", "book.pdf", "--to", "go"}).out), goDiagram(corner));
        QCOMPARE(box.run({"render", "book.pdf", "-o", "{n}.svg"}).status, 0);
        QVERIFY(box.run({"inspect", "book.pdf", "--pages", "3-4"}).errors.contains("no page 3"));
        QVERIFY(box.run({"render", "book.pdf", "-o", "book.pdf"}).status == 1);
    }

    void pasteEnterCopy() {
        Driver ui;
        pasted(ui, pictureOf(goDiagram(corner), 40));
        ui.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.workspace().editor().isUntouched(), timeoutMs);
        // No window manager hands the focus back.
        ui.window().activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &ui.window());
        ui.press("Ctrl+Shift+C");
        QCOMPARE(goDiagram(clipboardText()), goDiagram(corner));
        QCOMPARE(ui.inputs(), 3);
    }

    void bothGamesAreInsertedInTheirOrder() {
        const QImage figure = pictureOf(goDiagram(corner), 50);
        const QImage page =
            pageOf({pictureOf(chessDiagram(endgame), 50), figure, pictureOf(chessDiagram(endgame), 50)}, 3);
        for (const QString text : {"", "Words."}) {
            Driver ui(text);
            const PictureDialog& dialog = pasted(ui, page);
            QTRY_VERIFY_WITH_TIMEOUT(!dialog.isReading(), timeoutMs);
            ui.clickButton("Insert all 3");
            QCOMPARE(ui.document().count(), 3);
            QCOMPARE(ui.document().parse(1).diagram, Diagram(goDiagram(corner)));
            QCOMPARE(ui.document().history().count(), 1);
        }
    }

    void theReadingOutlastsItsLosses() {
        go::Diagram drawn = goDiagram(corner);
        drawn.points[{2, 1}].label = U'A';
        Driver ui;
        PictureDialog& dialog = pasted(ui, pictureOf(goDiagram(corner), 40));
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.isReading(), timeoutMs);
        auto& board = ui.named<BoardView>("Recognised diagram");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf({2, 1}).center().toPoint());
        emit dialog.findChild<ContentMenu*>()->chosen(drawn.points[{2, 1}]);
        dialog.findChild<ContentMenu*>()->close();
        ui.clickButton("Insert");
        ui.clickButton("Dismiss");
        QVERIFY(dialog.isVisible() && ui.workspace().editor().isUntouched());
        QCOMPARE(pictures::contentAt(dialog.detections().front().diagram, {2, 1}), pictures::contentAt(drawn, {2, 1}));
        ui.clickButton("Insert");
        ui.clickButton("Insert anyway");
        QVERIFY(!dialog.isVisible());
        QCOMPARE(goDiagram(ui.text()), goDiagram(corner));
    }

    void aFirstDiagramTakesTheDocumentsMarkup_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("format");
        QTest::newRow("an empty note") << "note.md" << QByteArray() << "markdown";
        QTest::newRow("Markdown by its signs") << "note.txt" << QByteArray("# Lesson\n\nLook.\n") << "markdown";
        QTest::newRow("LaTeX") << "book.tex" << QByteArray("Look.\n") << "latex";
        QTest::newRow("plain words") << "post.txt" << QByteArray("Look.\n") << "chess";
    }
    void aFirstDiagramTakesTheDocumentsMarkup() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write(name, text));
        const QImage picture = pictureOf(chessDiagram(endgame), 50);
        const PictureDialog& dialog = pasted(ui, picture);
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.isReading(), timeoutMs);
        ui.clickButton("Insert");
        QCOMPARE(ui.document().count(), 1);
        QTEST(ui.workspace().editor().format().id(), "format");
    }

    void aCorrectionIsOfferedForItsLookAlikes() {
        Driver ui("8/8/8/8/8/8/8/K6k w - - 0 1\n");
        PictureDialog& dialog = pasted(ui, pictureOf(chessDiagram(endgame), 50));
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.isReading(), timeoutMs);
        QTRY_VERIFY(ui.named<QPushButton>("Add a board manually").isEnabled());
        auto& board = ui.named<BoardView>("Recognised diagram");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf({5, 1}).center().toPoint());
        auto* menu = dialog.findChild<ContentMenu*>();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(12)).center());
        ui.clickButton("Also change those that look the same (2)");
        ui.clickButton("Insert");
        QVERIFY2(ui.text().contains("\n6k1/5bbb/8/8/2n5/8/PP3PPP/3R2K1"), qPrintable(ui.text()));
    }

    void lookAlikesAreTheSamePieceOnEitherSquare() {
        const chess::Diagram drawn = chessDiagram("8/1ppbbnn1/1PPBBNN1/8/8/8/8/8");
        for (const Theme& theme : allThemes()) {
            const QImage image = pictureOf(drawn, 50, theme).convertToFormat(QImage::Format_RGB32);
            pictures::Detection detection = pictures::PictureReader().find(rasterOf(image)).at(0);
            // All are taken to be misread alike, so that only their looks tell them apart.
            std::get<chess::Diagram>(detection.diagram).squares = chess::Diagram().squares;
            for (const Cell cell : {Cell(1, 1), Cell(3, 1), Cell(5, 1), Cell(1, 2), Cell(3, 2), Cell(5, 2)}) {
                const std::vector<Cell> alike =
                    pictures::similarCells(detection, detection.pictureCell(cell), rasterOf(image));
                QVERIFY2(alike == std::vector{detection.pictureCell(cell + Cell(1, 0))},
                         qPrintable(QString("%1 at %2: %3").arg(theme.name, cellName(drawn, cell)).arg(alike.size())));
            }
        }
    }

    void goPointsAreCorrectedWithoutWidgets() {
        const GameCorrections corrections = goCorrections();
        const go::Point numbered{.stone = go::Stone::Black, .number = 7};
        const std::vector<CellChoice> stones = corrections.choices(numbered).front();
        QVERIFY(stones[0].content == corrections.emptyCell());
        QVERIFY(stones[1].content == pictures::CellContent(go::Point{.stone = go::Stone::Black}));
        QVERIFY(stones[2].content == pictures::CellContent(go::Point{.stone = go::Stone::White, .number = 7}));
        QVERIFY(corrections.contentOfKey(u'X') == stones[1].content && !corrections.contentOfKey(u'7'));
        QCOMPARE(corrections.labelOf(corrections.withLabel(numbered, "12")), "12");

        const QImage image = pictureOf(goDiagram(corner), 40).convertToFormat(QImage::Format_RGB32);
        const pictures::Detection read = pictures::PictureReader().find(rasterOf(image)).at(0);
        const auto alsoSuggested = [&](const pictures::CellContent& content) {
            pictures::Detection detection = read;
            return correctCell(detection, {2, 1}, content, rasterOf(image));
        };
        QCOMPARE(alsoSuggested(go::Point{.stone = go::Stone::White}), std::vector({Cell(1, 2), Cell(1, 3)}));
        QVERIFY(alsoSuggested(numbered).empty() && alsoSuggested(chess::Code()).empty());
    }

    void eachGameShowsItsOwnOptions() {
        Driver ui;
        PictureDialog& dialog =
            pasted(ui, pageOf({pictureOf(chessDiagram(endgame), 50), pictureOf(goDiagram(corner), 50)}, 2));
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.isReading(), timeoutMs);
        const auto box = [&](const QString& title) {
            const QList<QCheckBox*> boxes = dialog.findChildren<QCheckBox*>();
            return *std::ranges::find(boxes, title, &QCheckBox::text);
        };
        QVERIFY(box("Black is at the bottom")->isVisible() && !box("Top")->isVisible());
        box("Black is at the bottom")->click();
        QVERIFY(box("Black is at the bottom")->isChecked());
        QCOMPARE(std::get<chess::Diagram>(dialog.detections().front().diagram).squares,
                 chessDiagram("1K2R3/PPP3PP/8/5n2/8/8/ppp5/1k6").squares);

        dialog.findChild<QListWidget*>()->setCurrentRow(1);
        QVERIFY(!box("Black is at the bottom")->isVisible() && box("Top")->isVisible());
        QVERIFY(box("Top")->isChecked() && !box("Right")->isChecked());
        box("Top")->click();
        box("Right")->click();
        QCOMPARE(std::get<go::Diagram>(dialog.detections().back().diagram).edges, Qt::LeftEdge | Qt::RightEdge);
    }

    void cornersCanBeSetByHand() {
        Driver ui;
        const QImage image = pictureOf(chessDiagram(endgame), 50);
        PictureDialog& dialog = pasted(ui, image);
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.isReading(), timeoutMs);
        QTRY_VERIFY(ui.named<QPushButton>("Add a board manually").isEnabled());
        ui.named<QPushButton>("Add a board manually").menu()->actions().at(1)->trigger();
        auto& view = ui.named<PictureView>("Picture");
        for (size_t index = 0; index < 4; ++index) {
            const QPoint to = view.toWidget(dialog.detections().front().corners[index]).toPoint();
            QTest::mousePress(&view, Qt::LeftButton, {},
                              view.toWidget(dialog.detections().back().corners[index]).toPoint());
            QTest::mouseMove(&view, to);
            QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
        }
        QTRY_COMPARE_WITH_TIMEOUT(std::get<chess::Diagram>(dialog.detections().back().diagram).squares,
                                  chessDiagram(endgame).squares, timeoutMs);
    }
};

BOARDMARK_SUITE(PictureTest)

} // namespace boardmark::testing::picture_test

#include "picture_test.moc"
