#include "model/chess/fields.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QTest>
#include <QTextCursor>

namespace boardmark::testing::other_markups_test {

namespace {

const QString emptyGoban = "{{Goban 5x5" + QString("|  ").repeated(25) + "|u=u|d=d|l=l|r=r}}";

QString fenShown(Driver& ui) {
    return chess::fenOf(std::get<chess::Diagram>(ui.workspace().editor().diagram())).value().section(' ', 0, 0);
}

} // namespace

/// The Goban template and LaTeX, in the window and with the commands.
class OtherMarkupsTest : public QObject {
    Q_OBJECT

private slots:
    void aKoGoesOnInTheNextGoban() {
        Driver ui(emptyGoban);
        ui.press("M");
        for (const char* place : {"B5", "C5", "A4", "B4", "B3", "C3", "E1", "D4", "C4", "E2", "D1", "B4"})
            ui.click(place);
        QCOMPARE(ui.document().count(), 2);
        QVERIFY2(ui.text().section("{{", 2).contains("|12|"), qPrintable(ui.text()));
    }

    void aFollowUpKnowsWhoseTurnItIs() {
        Driver ui(emptyGoban);
        ui.press("M");
        ui.click("C3");
        ui.press("Ctrl+Return");
        ui.click("C4");
        QVERIFY2(ui.text().section("{{", 2).contains("|w2|"), qPrintable(ui.text()));
        const Sandbox::Run run =
            Sandbox().run({"edit", "-", "--play", "C3", "--branch", "end", "--play", "C4"}, emptyGoban.toUtf8());
        QCOMPARE(QString(run.out).trimmed(), ui.text().trimmed());
    }

    void whitesEleventhMoveCountsFromOne() {
        const Sandbox::Run run = Sandbox().run(
            {"edit", "-", "--set", "A1=w1", "--play", "A2 B1 B2 C1 C2 D1 D2 E1 E4 E5"}, emptyGoban.toUtf8());
        QCOMPARE(run.errors, "");
        QVERIFY2(QString(run.out).section("{{", 1, 1).contains("|b0") &&
                     QString(run.out).section("{{", 2).contains("|w1"),
                 run.out);
    }

    void aBoardFollowsItsGameUntilItIsWrittenOut() {
        Driver ui("\\section{A}\\newchessgame\n\\mainline{1.e4}\n\\chessboard[setfen=k]\n\\chessboard[setfen=K]"
                  "\n\n\\chessboard\n");
        QTextCursor cursor = ui.pane().textCursor();
        cursor.setPosition(static_cast<int>(ui.text().indexOf("e4")));
        cursor.deleteChar();
        cursor.insertText("d");
        ui.chooseInOutline(2);
        QCOMPARE(fenShown(ui), "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR");
        ui.drag("g8", "f6");
        QVERIFY(ui.text().endsWith("\\chessboard\n"));
        ui.clickButton("Convert to an editable position");
        QVERIFY2(ui.text().contains("[setfen=rnbqkb1r/pppppppp/5n2/8/3P4/"), qPrintable(ui.text()));
    }

    void aCropInLatexKeepsItsSquares() {
        Driver ui("\\chessboard[setfen=6k1/5ppp/8/8/8/8/8/8]");
        ui.press("Ctrl+K");
        QCOMPARE(ui.text(), "\\chessboard[setfen=6k1/5ppp/8/8/8/8/8/8, printarea=e6-h8]");
        ui.drag("g8", "h8");
        ui.trigger("uncrop");
        QCOMPARE(ui.text(), "\\chessboard[setfen=7k/5ppp/8/8/8/8/8/8]");
    }

    void aNewBoardStaysOutOfAFigure() {
        Driver ui("\\section{A}\n\\begin{figure}\n\\chessboard[tinyboard, "
                  "setfen=k]\n\\caption{B}\n\\end{figure}\n\n\\section{C}\n");
        ui.press("Ctrl+2");
        QVERIFY2(ui.text().contains("\\end{figure}\n\n\\chessboard[tinyboard, setfen="), qPrintable(ui.text()));
    }
};

BOARDMARK_SUITE(OtherMarkupsTest)

} // namespace boardmark::testing::other_markups_test

#include "other_markups_test.moc"
