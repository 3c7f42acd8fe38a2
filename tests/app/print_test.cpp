#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QTest>
#include <QToolButton>
#include <QXmlStreamReader>

namespace boardmark::testing::print_test {

namespace {

/// The upper left corner of a board, with coordinates.
QByteArray corner(int side, const QByteArray& caption = {}) {
    return "[go]$$c " + caption + "\n$$ --" + QByteArray("--").repeated(side) + '\n' +
           ("$$ |" + QByteArray(" .").repeated(side) + '\n').repeated(side) + "[/go]\n\n";
}

/// Where a word stands in a PDF, each time it does, in millimetres from the corner of its page.
std::vector<QRectF> boxesOf(const Sandbox& box, const QString& word) {
    std::vector<QRectF> boxes;
    QXmlStreamReader xml(box.runTool("pdftotext", {"-bbox", "out.pdf", "-"}).out);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"word")
            continue;
        const auto at = [&](const char* name) { return xml.attributes().value(name).toDouble() * 25.4 / 72; };
        const QRectF found(QPointF(at("xMin"), at("yMin")), QPointF(at("xMax"), at("yMax")));
        if (xml.readElementText() == word)
            boxes.push_back(found);
    }
    return boxes;
}

/// For each Go diagram, the distance between two rows, to a tenth of a millimetre.
QList<qreal> cellsOf(const Sandbox& box) {
    const std::vector<QRectF> upper = boxesOf(box, "19");
    const std::vector<QRectF> lower = boxesOf(box, "17");
    QList<qreal> cells;
    for (size_t index = 0; index < upper.size(); ++index)
        cells += std::round((lower.at(index).top() - upper[index].top()) * 5) / 10;
    return cells;
}

/// Liberation Sans is 1.12 em from ascender to descender.
int pointsOf(const QRectF& word) {
    return qRound(word.height() / 25.4 * 72 / 1.12);
}

Sandbox::Run render(const Sandbox& box, const QByteArray& text, const QString& options) {
    return box.run(QStringList{"render", "-", "-o", "out.pdf"} + options.split(' ', Qt::SkipEmptyParts), text);
}

} // namespace

/// Sizes on paper, measured in the files.
class PrintTest : public QObject {
    Q_OBJECT

private slots:
    void cellsAndCaptionsHaveTheSizeAskedFor_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind :
             {"--dpi 300", "--dpi 600", "--worksheet", "--paper letter", "--with-text", "--with-text --paper letter"})
            QTest::newRow(kind) << kind;
    }
    void cellsAndCaptionsHaveTheSizeAskedFor() {
        QFETCH(QString, kind);
        const Sandbox box;
        QCOMPARE(render(box, corner(5, "Live") + corner(19), kind + " --cell-mm 6.5 --caption-pt 12").status, 0);
        QCOMPARE(cellsOf(box), (QList{6.5, 6.5}));
        QCOMPARE(pointsOf(boxesOf(box, "Live").at(0)), 12);
    }

    void anSvgStatesItsSizeOnPaper() {
        const Sandbox box;
        QCOMPARE(box.run({"render", "-", "-o", "a.svg", "--cell-mm", "6"}, corner(5)).status, 0);
        const auto root = QRegularExpression("width=.([0-9.]+)mm.*viewBox=.0 0 ([0-9]+)").match(box.read("a.svg"));
        // 6 mm are 71 pixels at 300 dpi.
        QVERIFY(qAbs(root.captured(1).toDouble() / root.captured(2).toInt() * 71 - 6) < 0.001);
    }

    void noCaptionIsTooSmallToRead() {
        const Sandbox box;
        for (const char* options : {"--mm 40", "--cell-mm 2", "--grid 4x6"}) {
            QCOMPARE(render(box, corner(19, "Live " + QByteArray("and let live ").repeated(20)), options).status, 0);
            QCOMPARE(pointsOf(boxesOf(box, "Live").at(0)), 8);
        }
    }

    void onlyCaptionsTakeTheChosenFont() {
        const Sandbox box;
        const auto inFont = [&](const QString& file, const QString& font) {
            return box.run({"render", "-", "-o", file, "--caption-font", font}, corner(9, "iii mmm")).status;
        };
        QCOMPARE(inFont("out.pdf", "Liberation Mono"), 0);
        QVERIFY(qAbs(boxesOf(box, "iii").at(0).width() - boxesOf(box, "mmm").at(0).width()) < 0.1);
        QVERIFY(box.runTool("pdffonts", {"out.pdf"}).out.contains("LiberationSans"));
        QCOMPARE(inFont("a.svg", "A\"'<b>&"), 0);
        QCOMPARE(box.read("a.svg").count("font-family=\"'A&lt;b&gt;&amp;',Arial\""), 1);
    }

    void aWorksheetHasOneSizeOfStone() {
        const Sandbox box;
        const QByteArray wordy = corner(9, QByteArray("Take your time. ").repeated(60));
        QCOMPARE(render(box, corner(5) + corner(13, "Live") + wordy + corner(7), "--worksheet").status, 0);
        QCOMPARE(cellsOf(box), QList<qreal>(4, cellsOf(box).value(0)));
        QCOMPARE(boxesOf(box, "Take").size(), 60);
        for (const QRectF& word : boxesOf(box, "Take"))
            QVERIFY(word.bottom() < 297 - 15);
    }

    void aCaptionDoesNotWidenItsBoard() {
        const Sandbox box;
        const auto colouredPixels = [&](const QByteArray& caption) {
            render(box, corner(5, caption), "--worksheet --cell-mm 6");
            const QImage page = QImage::fromData(box.runTool("pdftoppm", {"-r", "50", "out.pdf"}).out);
            int count = 0;
            for (const Cell pixel : CellsOf(page.rect()))
                count += page.pixelColor(pixel).saturation() > 80 ? 1 : 0;
            return count;
        };
        const int plain = colouredPixels({});
        QVERIFY(plain > 1000);
        QVERIFY(qAbs(colouredPixels("Live") - plain) < plain / 20);
    }

    void boardsLineUpWhateverTheirCaptions() {
        const Sandbox box;
        const QByteArray plain = "{{Chess diagram|tright||fen=8/8/8/8/8/8/8/K6k}}\n";
        const QByteArray headed = QByteArray(plain).replace("||", "|One<br>Two<br>Three|");
        QCOMPARE(render(box, plain + headed, "--worksheet").status, 0);
        const std::vector<QRectF> ranks = boxesOf(box, "8");
        QCOMPARE(ranks.size(), 4);
        for (const QRectF& rank : ranks)
            QCOMPARE(rank.top(), ranks.front().top());
    }

    void whatCannotBePrintedIsSaid() {
        const Sandbox box;
        const Sandbox::Run large = render(box, corner(5) + corner(19), "--worksheet --cell-mm 12");
        QCOMPARE(large.status, 1);
        QCOMPARE(box.files(), QStringList());
        const auto offer = QRegularExpression("Diagram 2 is larger than the page.* ([0-9.]+) mm").match(large.errors);
        QCOMPARE(render(box, corner(19), "--worksheet --cell-mm " + offer.captured(1)).status, 0);

        const Sandbox::Run unsolved = render(box, corner(5), "--solutions");
        QVERIFY2(unsolved.errors.contains("No diagram shows a solution"), qPrintable(unsolved.errors));
        QCOMPARE(unsolved.status, 0);
        for (const char* wrong : {"--cell-mm 0", "--cell-mm nan", "--cell-mm 6 --mm 80", "--caption-pt x"})
            QCOMPARE(render(box, corner(5), wrong).status, 2);
    }

    void aTitleStaysWithItsDocument() {
        const Sandbox box;
        Driver ui(corner(5));
        // As version 0.2.0 stored it.
        QSettings stored(QSettings::IniFormat, QSettings::UserScope, "boardmark", "boardmark");
        stored.setValue("export/type", "worksheet");
        stored.setValue("export/title", "Stale");
        QStringList offered;
        const auto exportTitled = [&](const QString& title) {
            whenDialogOpens([&](QWidget& dialog) {
                auto* field = dialog.findChild<QLineEdit*>("title");
                offered += field->text();
                field->insert(title);
                static_cast<QDialog&>(dialog).accept();
                chooseFile(box.path("out.pdf"));
            });
            QFile::remove(box.path("out.pdf"));
            ui.workspace().feedback().showStatus({});
            ui.trigger("export");
            QTRY_VERIFY(ui.status().startsWith("Saved"));
        };
        exportTitled("Ladders");
        exportTitled({});
        QCOMPARE(boxesOf(box, "Ladders").size(), 1);
        QVERIFY(!stored.contains("export/title"));
        ui.window().files().open(box.write("other.txt", corner(7)));
        exportTitled({});
        QCOMPARE(boxesOf(box, "Ladders").size(), 0);
        QCOMPARE(offered, (QStringList{"", "Ladders", ""}));
    }

    void printingToAFileSparesTheDocument() {
#ifndef Q_OS_LINUX
        QSKIP("The print dialog is the system's own, which a test cannot answer.");
#endif
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.pdf", corner(5, "Live")));
        const auto printTo = [&](const QString& path) {
            whenDialogOpens([=](QWidget& choices) {
                static_cast<QDialog&>(choices).accept();
                whenDialogOpens([=](QWidget& dialog) {
                    static_cast<QPrintDialog&>(dialog).printer()->setOutputFileName(path);
                    static_cast<QPrintDialog&>(dialog).done(QDialog::Accepted);
                });
            });
            ui.trigger("print");
        };
        printTo(box.path("post.pdf"));
        QVERIFY2(ui.banner().contains("is an input"), qPrintable(ui.banner()));
        QCOMPARE(box.read("post.pdf"), corner(5, "Live"));
        printTo(box.write("out.pdf", "old"));
        QTRY_COMPARE(ui.status(), "Sent to the printer.");
        QCOMPARE(boxesOf(box, "Live").size(), 1);
    }

    void theDialogSetsSizesAndTurnsPages() {
        const Sandbox box;
        Driver ui(corner(19).repeated(5));
        QStringList pages;
        whenDialogOpens([&](QWidget& dialog) {
            auto* type = dialog.findChild<QComboBox*>("type");
            type->setCurrentIndex(type->findData("worksheet"));
            dialog.findChild<QComboBox*>("paper")->setCurrentText("A4");
            typeInto(dialog.findChild<QDoubleSpinBox*>("paperCell"), "6");
            for (int turn = 0; turn < 4; ++turn) {
                pages += dialog.findChild<QLabel*>("summary")->text();
                QTest::mouseClick(dialog.findChildren<QToolButton*>(Qt::FindDirectChildrenOnly).last(), Qt::LeftButton);
            }
            QTest::keyClick(dialog.findChild<QDoubleSpinBox*>("paperCell"), Qt::Key_Return);
            chooseFile(box.path("out.pdf"));
        });
        ui.press("Ctrl+E");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        QCOMPARE(pages, (QStringList{"Page 1 of 3", "Page 2 of 3", "Page 3 of 3", "Page 3 of 3"}));
        QCOMPARE(cellsOf(box), QList<qreal>(5, 6));
    }
};

BOARDMARK_SUITE(PrintTest)

} // namespace boardmark::testing::print_test

#include "print_test.moc"
