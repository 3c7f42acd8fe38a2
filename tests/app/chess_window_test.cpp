#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "views/controls/options_panel.h"
#include "views/games.h"

#include <QComboBox>
#include <QMenu>
#include <QTest>

namespace boardmark::testing::chess_window_test {

class ChessWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSixPieceProblemTakesAtMostThirteenClicksAndKeys() {
        Driver ui;
        ui.press("Ctrl+2");
        for (const QString piece : {"Ke1", "Qd1", "Nf3", "ke8", "ra8", "pf7"}) {
            ui.hover(piece.mid(1));
            ui.type(piece.left(1));
        }
        ui.press("Ctrl+Shift+C");
        QCOMPARE(ui.inputs(), 8);
        QVERIFY(clipboardText().startsWith("{{Chess diagram|tright|"));
        QCOMPARE(chessDiagram(clipboardText()).squares, chessDiagram("r3k3/5p2/8/8/8/5N2/8/3QK3").squares);
    }

    void aClickInTheSeventhDiagramChangesOneCell() {
        const QString call =
            "{{Chess diagram|tright|[[a|b]]|rd|__" + QString("|__").repeated(62) + "|x<ref>a=b</ref>}}\n";
        const QString article = ("Text {{cite|a=b}}\n" + call).repeated(8);
        Driver ui;
        ui.paste(article);
        for (int i = 0; i < 6; ++i)
            ui.press("Ctrl+PgDown");
        ui.clickButton("White queen");
        ui.click("b8", Qt::RightButton);
        ui.press("Ctrl+Shift+A");
        QCOMPARE(clipboardText(), QString(article).replace(article.size() * 6 / 8 + article.indexOf("__"), 2, "qd"));
    }

    void dragsMoveAndRemove() {
        Driver ui("4k3/8/8/8/8/8/4P3/4K3 b - - 3 9");
        ui.drag("e2", "e4");
        ui.drag("e8", "");
        ui.clickButton("White king");
        ui.click("e1");
        ui.click("a1");
        QCOMPARE(ui.text(), "8/8/8/8/4P3/8/8/K7 b - - 3 9");
    }

    void anEditThatSpoilsTheMovesAsksFirst() {
        const QString post = "[pgn][FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"] 1. Rh8+[/pgn]";
        Driver ui(post);
        ui.drag("h1", "");
        QCOMPARE(ui.text(), post);
        ui.clickButton("Do it anyway");
        QCOMPARE(ui.text(), QString(post).replace("4K2R", "4K3"));
    }

    void aPastedShogiPositionIsNamed() {
        Driver ui;
        const QString before = ui.text();
        ui.paste("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1");
        QVERIFY(ui.banner().contains("shogi"));
        QCOMPARE(ui.text(), before);
    }

    void aFlippedBoardEditsTheSameSlots() {
        Driver ui("{{Chess diagram|tright||kl|ra|reverse=true}}");
        QVERIFY(ui.pointAt("a8").x() > ui.pointAt("h1").x() && ui.pointAt("a8").y() > ui.pointAt("h1").y());
        ui.clickButton("White king");
        ui.click("a8", Qt::RightButton);
        QCOMPARE(ui.text(), "{{Chess diagram|tright||kd|ra|reverse=true}}");
        ui.press("Left");
        ui.type("n");
        QCOMPARE(ui.text(), "{{Chess diagram|tright||kd|nd|reverse=true}}");
    }

    void aTypedHeaderShiftsNoSquare() {
        Driver ui("{{Chess diagram|tright||kl}}");
        ui.press("F2");
        ui.press("Shift+Tab");
        ui.type("After 1.e8=Q | [[a|b]]");
        QCOMPARE(ui.text(), "{{Chess diagram|tright|After 1.e8<nowiki>=</nowiki>Q {{!}} [[a|b]]|kl}}");
    }

    void aMarkOnAFenArgumentOffersAGrid() {
        const QString call = "{{Chess diagram|fen=8/8/8/8/8/8/8/K7}}";
        Driver ui(call);
        ui.hover("b2");
        ui.type("x");
        QCOMPARE(ui.text(), call);
        ui.clickButton("Rewrite as a grid");
        QVERIFY(!ui.text().contains("fen=") && ui.text().contains("|xx") && ui.text().contains("|kl"));
    }

    void changesTemplateAndCopiesInOtherForms() {
        Driver ui;
        ui.press("Ctrl+2");
        ui.press("Ctrl+Home");
        ui.trigger("copyAs-lichess");
        QCOMPARE(clipboardText(),
                 "https://lichess.org/editor/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq_-_0_1");
        const QString before = ui.text();
        QMenu* layout = ui.workspace().options().findChild<QMenu*>();
        layout->popup({});
        QTest::keyClick(&ui.named<QComboBox>("Template"), Qt::Key_Down);
        layout->hide();
        QCOMPARE(ui.text(), QString(before).replace("diagram", "diagram small"));
        ui.trigger("copyAs-fen");
        QCOMPARE(clipboardText(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    }

    void convertingNamesWhatItWouldDropAndTidyKeepsIt() {
        const QString call = "{{Chess diagram|tright|<!-- keep -->" + QString("|").repeated(64) + "|colour=red}}";
        Driver ui(call);
        ui.trigger("convertTo-fen");
        QCOMPARE(ui.text(), call);
        QCOMPARE(formatNamed(u"chess")->extras(call), (QStringList{"colour=red", "<!-- keep -->"}));
        ui.clickButton("Convert anyway");
        QCOMPARE(ui.text(), "8/8/8/8/8/8/8/8 w - - 0 1");
        ui.press("Ctrl+Z");
        ui.press("Ctrl+T");
        QVERIFY(ui.text().contains(" 8 |  |"));
        QCOMPARE(formatNamed(u"chess")->extras(ui.text()), formatNamed(u"chess")->extras(call));
    }

    void anAmbiguousBoardIsReadOnlyAndSaysWhy() {
        Driver ui("k6/K7/8/8/8/8/8/8");
        ui.clickButton("White king");
        ui.click("d4");
        QCOMPARE(ui.text(), "k6/K7/8/8/8/8/8/8");
        QVERIFY2(ui.status().contains("ank 8"), qPrintable(ui.status()));
    }

    void everyToolHasAKeyOfItsOwn() {
        for (const GameView& view : allGameViews()) {
            QString keys;
            for (const ToolGroup& group : view.tools()) {
                for (const ToolEntry& entry : group.entries) {
                    QVERIFY2(entry.key.isPrint() && !keys.contains(entry.key), qPrintable(entry.name));
                    keys += entry.key;
                }
            }
        }
    }
};

BOARDMARK_SUITE(ChessWindowTest)

} // namespace boardmark::testing::chess_window_test

#include "chess_window_test.moc"
