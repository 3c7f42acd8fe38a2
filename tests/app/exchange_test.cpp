#include "app/io/export/go_tile_export.h"
#include "app/window/browser/game_browser.h"
#include "parsers/markup/tiles/tile_names.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTest>

namespace boardmark::testing::exchange_test {

namespace {

void choose(QWidget& dialog, const char* name, const QString& data) {
    auto* box = dialog.findChild<QComboBox*>(name);
    box->setCurrentIndex(box->findData(data));
}

} // namespace

/// Records coming in, and images and pages going out, through the window.
class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void pastesPgnAndAsciiBoards() {
        Driver ui;
        ui.paste("  A B C\n3 . . X 3\n2 . + . 2\n1 O . . 1");
        QVERIFY2(ui.lines().contains("| . . X |/ | . , . |/ | O . . |"), qPrintable(ui.lines()));
        ui.paste("1. e4 e5 *");
        ui.press("V");
        QCOMPARE(ui.document().count(), 2);
        QCOMPARE(chessDiagram(ui.workspace().editor().source()).squares,
                 chessDiagram("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR").squares);
    }

    void everyExampleOpensWithoutProblems() {
        for (const QString id : {"go", "sl", "tiles", "goban", "latex", "sgf-post", "chess", "markdown", "shortcode",
                                 "fen", "sgf", "pgn"}) {
            Driver ui;
            ui.trigger(qPrintable("example-" + id));
            if (ui.window().findChild<GameBrowser*>())
                ui.press("Return");
            else
                QCOMPARE(ui.workspace().editor().format().id(), id);
            QVERIFY(!ui.workspace().editor().isUntouched() && ui.document().count() > 0);
            for (int index = 0; index < ui.document().count(); ++index)
                QCOMPARE(messagesOf(ui.document().problemsOf(index)), QStringList());
        }
    }

    void aCopiedImagePastesBackAsItsDiagram() {
        const QString source = "[GO]$$ Odd\n$$\tX  O[/GO]";
        Driver ui("Secret " + source);
        ui.press("Ctrl+Alt+C");
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 800);
        ui.press("Ctrl+V");
        QCOMPARE(ui.text(), "Secret " + source + "\n\n" + source + "\n");
    }

    void exportsRemembersAndRepeats() {
        const Sandbox box;
        Driver ui("[go]$$\n$$ . .[/go]");
        whenDialogOpens([&](QWidget& dialog) {
            choose(dialog, "theme", "dark");
            dialog.findChild<QSpinBox*>("pixels")->setValue(333);
            QTest::keyClick(dialog.findChild<QSpinBox*>("pixels"), Qt::Key_Return);
            chooseFile(box.path("out"));
        });
        ui.pane().setFocus();
        ui.press("Ctrl+E");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        QCOMPARE(QImage(box.path("out.png")).width(), 333);
        QCOMPARE(QImage(box.path("out.png")).pixelColor(0, 0), themeNamed(u"dark")->goBoard);

        const QByteArray first = box.read("out.png");
        ui.click("1:1");
        ui.trigger("exportAgain");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        QVERIFY(box.read("out.png") != first);
        ui.document().history().setClean();
        ui.window().files().open(box.path("out.png"));
        QCOMPARE(ui.text(), "[go]$$\n$$ 1 .[/go]");
        QVERIFY(ui.document().path().isEmpty());
    }

    void aLongExportLeavesTheWindowFreeAndCanBeCancelled() {
        const Sandbox box;
        Driver ui(QString("[go]$$\n$$ . .[/go]\n").repeated(5000));
        whenDialogOpens([&](QWidget& dialog) {
            choose(dialog, "scope", "all");
            dialog.findChild<QSpinBox*>("pixels")->setValue(3000);
            static_cast<QDialog&>(dialog).accept();
            chooseFile(box.path("out.png"));
        });
        ui.press("Ctrl+E");
        QTRY_VERIFY(!box.files().isEmpty());
        ui.click("1:1");
        QCOMPARE(ui.lines(), "B/ 1 .");
        ui.clickButton("Cancel");
        QTRY_COMPARE_WITH_TIMEOUT(ui.status(), "Cancelled.", 60000);
        QCOMPARE(box.files(), QStringList());
    }

    void exportingAgainNeverReplacesAnotherDiagramsPicture() {
        const Sandbox box;
        Driver ui("[go]$$\n$$ X[/go]\n\n[go]$$\n$$ O[/go]\n\n[go]$$\n$$ a[/go]");
        const auto exportAs = [&](const char* scope, const char* name) {
            whenDialogOpens([&, scope, name](QWidget& dialog) {
                choose(dialog, "scope", scope);
                static_cast<QDialog&>(dialog).accept();
                chooseFile(box.path(name));
            });
            ui.press("Ctrl+E");
            QTRY_VERIFY(ui.status().contains(QString(name).section('.', 0, 0)));
        };
        exportAs("all", "each.png");
        const QByteArray first = box.read("each-1.png");
        ui.trigger("delete");
        ui.trigger("exportAgain");
        QCOMPARE(ui.banner(), "These files would be overwritten with a different diagram:");
        QCOMPARE(box.read("each-1.png"), first);

        ui.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        exportAs("current", "one.png");
        const QByteArray one = box.read("one.png");
        ui.trigger("delete");
        chooseFile(box.path("two.png"));
        ui.trigger("exportAgain");
        QTRY_VERIFY(ui.status().contains("two.png"));
        QCOMPARE(box.read("one.png"), one);
    }

    void closingWaitsForAnExport() {
        const Sandbox box;
        Driver ui(QString("[go]$$\n$$ . .[/go]\n").repeated(40));
        whenDialogOpens([&](QWidget& dialog) {
            choose(dialog, "scope", "all");
            static_cast<QDialog&>(dialog).accept();
            chooseFile(box.path("out.png"));
        });
        ui.press("Ctrl+E");
        whenDialogOpens([](QWidget& dialog) { static_cast<QMessageBox&>(dialog).defaultButton()->click(); });
        ui.window().close();
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().isVisible(), 60000);
        QCOMPARE(box.files().filter("out-").size(), 40);
    }

    void aWebPageLeavesTheUsersOwnTiles() {
        const Sandbox box;
        box.write("B__.gif", "mine");
        Driver ui("$$\n$$ X O\n$$ . .");
        chooseFile(box.path("page.html"));
        ui.trigger("exportWebPage");
        QCOMPARE(box.files(), QStringList{"B__.gif"});
        ui.clickButton("Keep them");
        QCOMPARE(box.files(), (QStringList{"B__.gif", "GMD.gif", "W__.gif", "page.html"}));
        QCOMPARE(box.read("B__.gif"), "mine");
    }

    void aWebPageHasItsTilesBesideIt() {
        const Sandbox box;
        Driver ui("$$m11 A <b>\n$$ ---\n$$ | . . . .\n$$ | . 1 . _\n\n$$\n$$ X .\n$$ . O");
        chooseFile(box.path("page.html"));
        ui.trigger("exportWebPage");
        const QString html = box.read("page.html");
        QCOMPARE(scanAll(html).size(), 2);
        QSet<QString> needed{"page.html"};
        for (const QRegularExpressionMatch& match : QRegularExpression("src=\"([^\"]+)").globalMatch(html))
            needed += match.captured(1);
        const QStringList files = box.files();
        QCOMPARE(QSet<QString>(files.begin(), files.end()), needed);
        QVERIFY(needed.contains("C_1.gif") && !html.contains("<b>"));
    }

    void tilesHaveTheirSizesAndJoin() {
        const Sandbox box;
        QVERIFY(writeAllOrNone(tileSetFiles(box.path("set"))));
        const auto image = [&](const QString& name) {
            return QImage(box.path("set/" + name + ".gif"), "gif").convertToFormat(QImage::Format_ARGB32);
        };
        QSet<QByteArray> pictures;
        int listed = 0;
        for (const tiles::Tile& tile : tiles::allTiles()) {
            const int parts = tile.part == tiles::Tile::Part::Whole ? 1 : 2;
            QCOMPARE(image(tile.name).size(), QSize(20 / parts, 20));
            QCOMPARE(image("inline/" + tile.name).size(), QSize(16 / parts, 16));
            QCOMPARE(qAlpha(image(tile.name).pixel(0, 0)), tile.name == "___" ? 0 : 255);
            QCOMPARE(qAlpha(image("inline/" + tile.name).pixel(0, 0)), 0);
            pictures += box.read("set/" + tile.name + ".gif");
            listed += tiles::isInOriginalSet(tile.name) ? 1 : 0;
        }
        QCOMPARE(listed, 211);
        QCOMPARE(pictures.size(), tiles::allTiles().size());
        for (const auto& [left, right] :
             {std::pair("GNW", "GN_"), std::pair("GN_", "GNE"), std::pair("GW_", "GMD"), std::pair("GMD", "GHC")})
            QCOMPARE(image(left).copy(19, 0, 1, 20), image(right).copy(0, 0, 1, 20));
        QCOMPARE(image("GNW").copy(0, 19, 20, 1), image("GW_").copy(0, 0, 20, 1));
        QCOMPARE(image("GMD").pixel(2, 2), 0xffdcb35c);
    }
};

BOARDMARK_SUITE(ExchangeTest)

} // namespace boardmark::testing::exchange_test

#include "exchange_test.moc"
