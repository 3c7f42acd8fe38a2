#include "model/chess/fields.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"
#include "views/text/text_pane.h"

#include <QComboBox>
#include <QImage>
#include <QJsonArray>
#include <QLineEdit>
#include <QTest>

namespace boardmark::testing::lesson_test {

namespace {

constexpr const char* rookEnding = "4k3/8/8/8/8/8/8/4K2R";

QString fenAt(Driver& ui, int index) {
    return chess::fenOf(std::get<chess::Diagram>(ui.document().parse(index).diagram)).value();
}

} // namespace

/// Moves, arrows and the position's fields in the window.
class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void fiveDiagramsOfAnOpeningTakeTwentySixActions() {
        Driver ui;
        ui.press("Ctrl+2");
        ui.press("Ctrl+Home");
        ui.choose("convertTo-markdown");
        ui.type(",");
        const QStringList plies = QString("e2 e4 e7 e5 g1 f3 b8 c6 f1 b5 a7 a6 b5 a4 g8 f6 e1 g1 f8 e7").split(' ');
        for (int diagram = 0; diagram < 5; ++diagram) {
            if (diagram > 0)
                ui.press("Ctrl+Return");
            ui.drag(plies[4 * diagram], plies[4 * diagram + 1]);
            ui.drag(plies[4 * diagram + 2], plies[4 * diagram + 3]);
            ui.drag("b1", "c3", Qt::RightButton);
        }
        ui.press("Ctrl+Shift+A");
        QVERIFY2(ui.inputs() <= 26, qPrintable(QString::number(ui.inputs())));
        QCOMPARE(clipboardText().count("\nannotations: Ab1-c3/g\n```"), 5);
        QCOMPARE(fenAt(ui, 4), "r1bqk2r/1pppbppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 4 6");

        ui.document().history().setClean();
        ui.trigger("new");
        QVERIFY(ui.text().startsWith("```chessboard"));
    }

    void movesInAnArticleBecomeADiagramInTwoActions() {
        Driver ui("{{Chess diagram small}}\nIt opens '''1.e4 [[Open Game|e5]]'''. Then 2.Nf3 Nc6, or 2...Nf5.\n");
        const auto fromMoves = [&](const QString& moves) {
            const auto at = static_cast<int>(ui.text().lastIndexOf(moves));
            ui.pane().select({at, at + static_cast<int>(moves.size())});
            ui.press("F4");
        };
        fromMoves("1.e4 [[Open Game|e5]]");
        QVERIFY(ui.workspace().editor().source().startsWith("{{Chess diagram small"));
        fromMoves("2.Nf3 Nc6,");
        QCOMPARE(fenAt(ui, 2), "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3");
        fromMoves("2...Nf5");
        QCOMPARE(ui.status(), "2...Nf5 is not a legal move.");
        QCOMPARE(ui.pane().errorRange().value().in(ui.text()), u"2...Nf5");
        QCOMPARE(ui.document().count(), 3);
    }

    void keysChooseTheColourAndARepeatRemoves() {
        const QString plain = QString("[fen]%1 w K - 0 1[/fen]").arg(rookEnding);
        Driver ui(plain);
        for (int round = 0; round < 2; ++round) {
            ui.drag("h1", "h8", Qt::RightButton, Qt::ShiftModifier);
            ui.drag("e1", "f3", Qt::RightButton, Qt::AltModifier);
            ui.drag("e4", "e4", Qt::RightButton, Qt::AltModifier | Qt::ControlModifier);
            ui.click("d4", Qt::RightButton);
            QCOMPARE(ui.text(), round == 1
                                    ? plain
                                    : QString("[fen cal=Rh1h8,Be1f3 csl=Ye4,Gd4]%1 w K - 0 1[/fen]").arg(rookEnding));
        }
    }

    void aTemplateGetsItsOwnMarksOrAnOffer() {
        Driver ui;
        ui.press("Ctrl+2");
        ui.drag("a1", "a3", Qt::RightButton);
        QCOMPARE(ui.text().count("|ua"), 3);
        ui.drag("g1", "f3", Qt::RightButton);
        ui.clickButton("Convert to: Markdown chessboard fence");
        ui.clickButton("Convert anyway");
        QVERIFY2(ui.text().contains("annotations: Ag1-f3/g Aa1-a3/g\n"), qPrintable(ui.text()));
    }

    void thePlayToolKnowsTheRules() {
        Driver ui("[fen]4k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 9[/fen]");
        ui.type(",");
        ui.trigger("highlightMoves");
        ui.click("e8");
        QCOMPARE(ui.status(), "It is White's turn.");
        ui.click("e5");
        QCOMPARE(ui.board().targets().size(), 2);
        ui.click("d6");
        ui.drag("e8", "e7");
        QCOMPARE(ui.status(), "That piece cannot go to e7.");
        ui.drag("e8", "d7");
        ui.drag("b7", "b8");
        ui.clickButton("knight");
        QCOMPARE(ui.text(), "[fen csl=Yb7,Yb8]1N6/3k4/3P4/8/8/8/8/4K2R b K - 0 10[/fen]");
    }

    void aTemplateRemembersTheMovesInOurCaptionOnly() {
        Driver ui;
        ui.press("Ctrl+2");
        ui.press("Ctrl+Home");
        ui.type(",");
        ui.drag("e2", "e4");
        ui.drag("e7", "e5");
        ui.press("Ctrl+Return");
        ui.drag("g1", "f3");
        QVERIFY(ui.text().contains("|After 1.e4 e5\n") && ui.text().contains("|After 2.Nf3\n"));
        ui.trigger("copyAs-lichess");
        ui.clickButton("Copy anyway");
        QVERIFY2(clipboardText().endsWith("RNBQKB1R_b_KQkq_-_0_2"), qPrintable(clipboardText()));
        ui.press("F2");
        ui.type("!");
        ui.press("Return");
        ui.drag("b8", "c6");
        QVERIFY(!ui.text().contains("Nc6"));
    }

    void theFieldsHaveControls() {
        Driver ui(QString("%1 w K - 0 1").arg(rookEnding));
        QTest::keyClick(&ui.named<QComboBox>("Side to move"), Qt::Key_Down);
        ui.clickButton("White may castle short");
        QCOMPARE(ui.text(), QString("%1 b - - 0 1").arg(rookEnding));
        auto& fen = ui.named<QLineEdit>("FEN");
        fen.selectAll();
        QTest::keyClicks(&fen, "8/8/8/8/8/8/8/kK5 w");
        QTest::keyClick(&fen, Qt::Key_Return);
        QCOMPARE(ui.status(), "Rank 1 has 7 squares instead of 8.");
        fen.selectAll();
        QTest::keyClicks(&fen, "8/8/8/8/8/8/8/k1K5 w - - 0 40");
        QTest::keyClick(&fen, Qt::Key_Return);
        QCOMPARE(ui.text(), "8/8/8/8/8/8/8/k1K5 w - - 0 40");
    }

    void aPictureAndItsLinkChangeTogether() {
        const QString post = "[![](https://lichess1.org/export/fen.gif?fen=%1)](https://lichess.org/analysis/%1)";
        Driver ui(post.arg(rookEnding));
        ui.drag("h1", "h2");
        ui.clickButton("Change both the picture and its link");
        QCOMPARE(ui.text(), post.arg("4k3/8/8/8/8/8/7R/4K3"));
    }

    void theCommandsDoTheSame() {
        const Sandbox sandbox;
        const QByteArray pgn = "1. e4 {[%cal Rg1f3,Gd2d4][%csl Be4]} *";
        const QJsonObject record = sandbox.run({"inspect", "-"}, pgn).json()["diagrams"][0].toObject();
        QCOMPARE(record["arrows"], (QJsonArray{"Rg1f3", "Gd2d4"}));
        QCOMPARE(record["squares"].toObject().size(), 32);
        QCOMPARE(sandbox.run({"convert", "-", "--to", "chess", "--strict"}, "1. e4 {[%cal Gd2d4]} *").status, 1);
        QCOMPARE(sandbox.run({"convert", "-", "--to", "chess", "--strict"}, "1. e4 e5 2. Nf3 *").status, 0);
        QCOMPARE(record["turn"], "black");
        const QByteArray note = sandbox.run({"convert", "-", "--to", "markdown", "--strict"}, pgn).out;
        QCOMPARE(sandbox.run({"edit", "-", "--play", "1...c5 2.Nf3", "--mark", "Rg1f3,Gd2d4,Yd7d6"}, note).out,
                 "```chessboard\nfen: rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2\nannotations: "
                 "Ad7-d6/y He4/b\n```\n");
        QVERIFY(sandbox.run({"convert", "-", "--to", "pgn"}, note)
                    .out.endsWith("\n\n{ [%csl Be4][%cal Rg1f3,Gd2d4] } *\n"));

        const QString svg = sandbox.path("part.svg");
        QCOMPARE(
            sandbox.run({"render", "-", "-o", svg, "--crop", "e1:h4", "--piece-count", "--turn-sign"}, note).status, 0);
        const QString picture = sandbox.read("part.svg");
        QVERIFY(picture.contains(">h<") && !picture.contains(">a<") && picture.contains("(16+16)") &&
                picture.contains("Red arrow from g1 to f3."));
    }

    void theBookThemeTellsTheColoursApart() {
        const Sandbox sandbox;
        for (const char* squares : {"cal=%1b1c3", "csl=%1e4"}) {
            QList<QImage> pictures;
            for (const char* hue : {"G", "R", "B", "Y"}) {
                sandbox.run({"render", "-", "-o", sandbox.path("a.png"), "--theme", "book"},
                            QString("[fen %1]%2[/fen]").arg(QString(squares).arg(hue), rookEnding).toUtf8());
                const QImage picture = QImage(sandbox.path("a.png")).convertToFormat(QImage::Format_RGB32);
                QVERIFY(picture.isGrayscale() && !pictures.contains(picture));
                pictures += picture;
            }
        }
    }
};

BOARDMARK_SUITE(LessonTest)

} // namespace boardmark::testing::lesson_test

#include "lesson_test.moc"
