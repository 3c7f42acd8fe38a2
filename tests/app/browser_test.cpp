#include "app/window/browser/excerpt_preview.h"
#include "app/window/browser/game_browser.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"
#include "views/moves/moves_view.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QImageReader>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>
#include <QWheelEvent>

namespace boardmark::testing::browser_test {

namespace {

const QByteArray branching = "(;SZ[3];B[aa]C[Good [go\\]];W[bb](;B[cc]C[Main])(;B[ca];W[ac]))";

QByteArray longGame() {
    QString record = "(;SZ[19]";
    for (int move = 0; move < 120; ++move)
        record += QString(";%1[%2%3]").arg("BW"[move % 2]).arg(QChar('a' + move % 18)).arg(QChar('a' + move / 18 * 2));
    return record.toUtf8() + ')';
}

QByteArray twelveProblems() {
    QString collection;
    for (int number = 1; number <= 12; ++number)
        collection +=
            QString("(;SZ[19]GN[Task%1]AW[aa][%2b];B[ba]C[Vital%1])\n").arg(number).arg(QChar('a' + number % 5));
    return collection.toUtf8();
}

QStringList pagesOf(const Sandbox& box) {
    return QString(box.runTool("pdftotext", {"out.pdf", "-"}).out).remove(u'\r').split(u'\f', Qt::SkipEmptyParts);
}

QString browsed(Driver& ui) {
    return linesOf(ui.named<BoardView>("Position in the game").model().shown().value());
}

/// Ctrl+O and the choice of a file.
constexpr int opening = 2;

} // namespace

/// Taking excerpts, handouts and figures from records, in the window and with the commands.
class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordBecomesAPostAndIsNeverOverwritten() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("game.sgf", branching));
        ui.clickButton("Insert…");
        const QString preview = ui.window().findChild<ExcerptPreview*>()->text();
        ui.press("Return");
        QCOMPARE(ui.text().trimmed(), preview.trimmed());
        QCOMPARE(ui.document().count(), 2);
        QVERIFY(ui.text().contains("[/go]\n\nGood [ go]\n\n[go]"));
        QVERIFY(ui.document().path().isEmpty());
        QVERIFY(!ui.window().files().saveTo(box.path("game.sgf")));
        QCOMPARE(box.read("game.sgf"), branching);
    }

    void keysAndTheWheelStep() {
        Driver ui;
        ui.paste(branching);
        ui.press("N");
        QCOMPARE(ui.named<QPlainTextEdit>("Comment").toPlainText(), "Good [go]");
        ui.press("Right");
        QVERIFY2(browsed(ui).contains("| X . . |/ | . 2 . |"), qPrintable(browsed(ui)));
        QWheelEvent wheel({}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&ui.named<BoardView>("Position in the game"), &wheel);
        QCOMPARE(ui.named<QPlainTextEdit>("Comment").toPlainText(), "Main");
        ui.press("Home");
        QVERIFY(!browsed(ui).contains('X'));
    }

    void aGameHasTheRoomAndOnlyWhatItNeeds() {
        Driver ui("My post.\n\n[go]$$\n$$ X .[/go]");
        ui.paste(longGame());
        const auto& board = ui.named<BoardView>("Position in the game");
        QVERIFY(!ui.board().isVisible());
        QVERIFY(board.width() > ui.window().width() / 2 && board.height() > ui.window().height() * 3 / 4);
        QVERIFY(!ui.window().findChild<QListView*>("games")->isVisible());
        QVERIFY(!ui.window().findChild<ExcerptPreview*>()->isVisible());
        // The post is out of sight, and so out of reach.
        ui.press("Ctrl+R");
        QVERIFY(!ui.document().isModified());
        ui.press("F7");
        QVERIFY(ui.board().hasFocus());
    }

    void aMoveIsClickedAndOffersItsDiagram() {
        Driver ui;
        ui.paste("1. e4 {Best by test} e5 (1... c5 2. Nf3) 2. Nf3 *");
        auto& moves = ui.named<MovesView>("Moves and variations");
        const int sicilian = moves.moves().moves[1].children.back();
        QVERIFY(moves.rectOf(sicilian).top() > moves.rectOf(2).top() &&
                moves.rectOf(sicilian).left() > moves.rectOf(2).left());
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.rectOf(sicilian).center().toPoint());
        QCOMPARE(moves.accessibleDescription(), "1...c5");
        ui.chooseFromContextMenu(*moves.viewport(), moves.rectOf(sicilian).center().toPoint(), "Diagram here");
        QVERIFY2(ui.text().contains("1...c5"), qPrintable(ui.text()));
        QCOMPARE(ui.document().count(), 1);
    }

    void aGameBecomesAnAnimation_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<int>("frames");
        QTest::newRow("Go") << branching << 4;
        QTest::newRow("chess") << QByteArray("1. e4 {A} e5 (1... c5) 2. Nf3 Nc6 *") << 5;
    }
    void aGameBecomesAnAnimation() {
        QFETCH(QByteArray, record);
        const Sandbox box;
        Driver ui;
        ui.paste(record);
        whenDialogOpens([&](QWidget& dialog) {
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            QTest::keyClick(&dialog, Qt::Key_Return);
            chooseFile(box.path("out.gif"));
        });
        ui.clickButton("GIF…");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        QTEST(QImageReader(box.path("out.gif")).imageCount(), "frames");
        QVERIFY(ui.workspace().editor().isUntouched());
    }

    void aFurtherExcerptIsOneKey() {
        Driver ui;
        ui.paste(branching);
        ui.press("Right");
        ui.press("P");
        for (int row = 0; row < 3; ++row)
            ui.press("Down");
        const int reached = ui.inputs();
        ui.press("V");
        QCOMPARE(ui.inputs() - reached, 1);
        QCOMPARE(ui.document().count(), 2);
        QCOMPARE(ui.lines(), "Bm3 Variation from move 3/ ---------/ | X . 1 |/ | . O . |/ | 2 . . |/ ---------");
        QVERIFY(ui.workspace().isCovered());
        ui.clickButton("Insert…");
        ui.clickButton("Number from 1");
        ui.press("V");
        QVERIFY2(ui.lines().startsWith("B Variation"), qPrintable(ui.lines()));
    }

    void aListKeepsItsOwnKeys() {
        Driver ui;
        ui.paste(branching);
        ui.clickButton("Insert…");
        auto* list = ui.window().findChild<QComboBox*>("take");
        list->setFocus();
        ui.press("T");
        list->showPopup();
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return})
            QTest::keyClick(list->view(), key);
        QCOMPARE(list->currentIndex(), list->count() - 1);
        QVERIFY(ui.workspace().editor().isUntouched());
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(!ui.workspace().editor().isUntouched());
    }

    void thePlayersAreNamedWhereverTheDocumentLacksThem() {
        Driver ui;
        ui.paste("(;SZ[9]PB[Kim]PW[Lee];B[aa];W[bb])");
        ui.press("V");
        ui.press("V");
        QCOMPARE(ui.text().count("Kim"), 1);
        ui.press("Ctrl+Z");
        ui.press("Ctrl+Z");
        ui.press("V");
        QCOMPARE(ui.text().count("Kim"), 1);
        QSignalSpy printed(ui.window().findChild<GameBrowser*>(), &GameBrowser::articleRequested);
        whenDialogOpens([](QWidget& dialog) { dialog.close(); });
        ui.clickButton("Publish…");
        QVERIFY(printed.at(0).at(1).value<Excerpt>().introduction.text().startsWith("Kim (Black) – Lee (White)"));
    }

    void aRangeOfMovesCanBeTypedInOrder() {
        Driver ui;
        ui.paste(longGame());
        ui.clickButton("Insert…");
        typeInto(ui.window().findChild<QSpinBox*>("first"), "51");
        typeInto(ui.window().findChild<QSpinBox*>("last"), "100");
        ui.clickButton("Insert");
        QVERIFY2(ui.board().isVisible(), qPrintable(ui.status()));
        QCOMPARE(ui.document().count(), 5);
        QVERIFY2(ui.text().contains("m51") && ui.text().contains("m91"), qPrintable(ui.text()));
    }

    void tickedPositionsGoTogether() {
        Driver ui;
        ui.paste("1. e4 {[#]} e5 2. Nf3 $201 Nc6 3. Bb5 a6 *");
        ui.press("End");
        ui.press("Space");
        ui.press("T");
        QCOMPARE(ui.document().count(), 3);
        for (const char* move : {"after 1.e4", "after 2.Nf3", "after 3...a6"})
            QVERIFY2(ui.text().contains(move), qPrintable(ui.text()));
    }

    void gamesOfSeveralFilesAreSearched() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("tasks.sgf", twelveProblems()));
        ui.window().files().open(box.write("lone.sgf", branching));
        const QAbstractItemModel& games = *ui.named<QListView>("Games").model();
        QCOMPARE(games.rowCount(), 13);
        QTest::keyClicks(&ui.named<QLineEdit>("Search the games"), "task1");
        QCOMPARE(games.rowCount(), 4);
        QCOMPARE(ui.document().isModified(), false);
    }

    void aHandoutOfTwelveTakesFewActions() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("tasks.sgf", twelveProblems()));
        int inDialogs = 0;
        whenDialogOpens([&](QWidget& dialog) {
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            QTest::keyClick(&dialog, Qt::Key_Return);
            chooseFile(box.path("out.pdf"));
            inDialogs = 2;
        });
        ui.clickButton("Handout…");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        QCOMPARE(opening + ui.inputs() + inDialogs, 5);
        const QStringList pages = pagesOf(box);
        QCOMPARE(pages.size(), 3);
        QCOMPARE((pages[0] + pages[1]).count("Black to play"), 12);
        QCOMPARE((pages[0] + pages[1]).count("Vital"), 0);
        QCOMPARE(pages[2].count("Vital"), 12);
    }

    void aGameAsFiguresTakesFewActions() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("game.sgf", longGame()));
        int inDialogs = 0;
        whenDialogOpens([&](QWidget& dialog) {
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            typeInto(dialog.findChild<QDoubleSpinBox*>("paperCell"), "6");
            QTest::keyClick(dialog.findChild<QDoubleSpinBox*>("paperCell"), Qt::Key_Return);
            chooseFile(box.path("out.pdf"));
            inDialogs = 4;
        });
        ui.clickButton("Publish…");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        QCOMPARE(opening + ui.inputs() + inDialogs, 7);
        const QString text = pagesOf(box).join(' ');
        for (const char* caption : {"Figure 1 (1-50)", "Figure 2 (51-100)", "Figure 3 (101-120)"})
            QVERIFY2(text.contains(caption), caption);
    }

    void variationsOfSgfInAPostOpenInTheBrowser() {
        Driver ui("See [sgf](;SZ[3];B[aa](;W[bb])(;W[cc]))[/sgf]");
        ui.trigger("browseDiagram");
        QCOMPARE(ui.named<MovesView>("Moves and variations").moves().moves[1].children.size(), size_t{2});
    }

    void commandsTakeExcerpts_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("part");
        QTest::addColumn<int>("times");
        const QByteArray pgn =
            "[Result \"1-0\"]\n\n1. e4! e5 $2 (1... c5 {Sharp} 2. Nf3 (2. c3)) 2. Nf3 {Normal} Nc6 1-0";
        QTest::newRow("all games") << twelveProblems() << "--to go --game all"
                                   << "[go]" << 12;
        QTest::newRow("uncropped") << twelveProblems() << "--to go --game all"
                                   << ". |\n"
                                   << 12 * 19;
        QTest::newRow("cropped") << twelveProblems() << "--to go --game all --crop auto"
                                 << ". |\n"
                                 << 0;
        QTest::newRow("figures") << longGame() << "--to sgf-post --figures 50"
                                 << "Figure 2 (51-100)" << 1;
        QTest::newRow("a branch") << branching << "--to go --variation 2 --from-branch"
                                  << "$$Bm3" << 1;
        QTest::newRow("from 1") << branching << "--to go --variation 2 --from-branch --from-one"
                                << "m3" << 0;
        QTest::newRow("signs") << pgn << "--to chess --comments"
                               << "1.e4! e5?" << 1;
        QTest::newRow("variations") << pgn << "--to chess --comments"
                                    << "(1...c5 Sharp 2.Nf3 (2.c3))" << 1;
        QTest::newRow("paragraphs") << pgn << "--to markdown --comments"
                                    << "Normal\n\n**2...Nc6" << 1;
        QTest::newRow("the result") << pgn << "--to chess --comments"
                                    << "2...Nc6 1-0" << 1;
    }
    void commandsTakeExcerpts() {
        QFETCH(QByteArray, record);
        QFETCH(QString, options);
        QFETCH(QString, part);
        QFETCH(int, times);
        const Sandbox::Run run = Sandbox().run(QStringList{"convert", "-"} + options.split(' '), record);
        QCOMPARE(run.status, 0);
        QVERIFY2(QString(run.out).count(part) == times, run.out);
    }

    void koNotesAreSetAsStones() {
        const Sandbox box;
        const QByteArray ko = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[ee];B[de];W[bb];B[ae];W[be];B[cb])";
        QCOMPARE(box.run({"render", "-", "-o", "a.svg", "--figures", "50"}, ko).status, 0);
        QVERIFY2(box.read("a.svg").contains(">at</text>"), box.read("a.svg"));
        QVERIFY(box.read("a.svg").contains(">Figure 1 (1-7)</text>"));
        QCOMPARE(box.run({"render", "-", "-o", "out.pdf", "--figures", "50", "--with-text"}, ko).status, 0);
        QVERIFY2(pagesOf(box).at(0).contains("Figure 1 (1-7)\n"), qPrintable(pagesOf(box).at(0)));
    }
};

BOARDMARK_SUITE(BrowserTest)

} // namespace boardmark::testing::browser_test

#include "browser_test.moc"
