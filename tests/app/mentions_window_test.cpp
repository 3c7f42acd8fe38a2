#include "app/window/workspace/problem_list.h"
#include "model/chess/fields.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"
#include "views/board/board_view.h"
#include "views/page/page_edit.h"
#include "views/panels/position_popup.h"
#include "views/text/text_pane.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>
#include <QSlider>
#include <QTest>

namespace boardmark::testing::mentions_window_test {
namespace {

constexpr const char* goPost =
    "[go]$$\n$$ 1 2 3 . . . .\n$$ . . . . . . .[/go]\nWhite 2 is slow. Then Black 3 lives.\n";

bool isResolved(Driver& ui) {
    return QTest::qWaitFor([&] { return ui.workspace().editor().mentions().known() != nullptr; });
}

/// The middle of the first character of some words, in the window.
QPoint pointInText(Driver& ui, const QString& words) {
    QTextCursor cursor = ui.pane().textCursor();
    cursor.setPosition(ui.text().indexOf(words));
    return ui.pane().viewport()->mapTo(&ui.window(), ui.pane().cursorRect(cursor).center() + QPoint(3, 0));
}

void clickText(Driver& ui, const QString& words) {
    QTest::mouseClick(ui.window().windowHandle(), Qt::LeftButton, {}, pointInText(ui, words));
}

QString shownFen(Driver& ui) {
    return fenOf(std::get<chess::Diagram>(ui.board().model().shown().value())).value();
}

} // namespace

class MentionsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aMentionIsPreviewedShownAndWalked() {
        Driver ui(goPost);
        QVERIFY(isResolved(ui));
        QTest::mouseMove(ui.window().windowHandle(), pointInText(ui, "hite 2"));
        QVERIFY(ui.window().findChild<PositionPopup*>()->isVisible());
        QTest::mouseMove(ui.window().windowHandle(), pointInText(ui, "slow"));
        QVERIFY(!ui.window().findChild<PositionPopup*>()->isVisible());
        clickText(ui, "hite 2");
        QCOMPARE(ui.board().model().step(), 2);
        ui.press("Left");
        QCOMPARE(ui.board().model().step(), 1);
        ui.press("Esc");
        const int caret = ui.workspace().caret();
        ui.press("Right");
        QCOMPARE(ui.workspace().caret(), caret + 1);
        ui.hover("3:1");
        QCOMPARE(ui.pane().litRanges().at(0).in(ui.text()), u"Black 3");
    }

    void thePageDoesTheSame() {
        Driver ui(goPost);
        ui.press("F5");
        QVERIFY(isResolved(ui));
        PageView& page = *ui.workspace().centralView().page();
        const QPointF start = page.rectOf(static_cast<int>(ui.text().indexOf("White"))).topLeft();
        const QPoint point = page.viewport()->mapTo(&ui.window(), start.toPoint() + QPoint(12, 9));
        QTest::mouseMove(ui.window().windowHandle(), point);
        QVERIFY(ui.window().findChild<PositionPopup*>()->isVisible());
        QTest::mouseClick(ui.window().windowHandle(), Qt::LeftButton, {}, point);
        ui.press("Right");
        QCOMPARE(ui.board().model().step(), 3);
    }

    void twoMovesGoIntoACommentedLineInFiveActions() {
        QRandomGenerator random(3);
        Driver ui(postOfGame(randomGame(random, 19, 25), 19) + "\n\nBlack 21 attacks. White 24 is slow.\n");
        const QString before = ui.text();
        const auto diagram = std::get<go::Diagram>(ui.document().parse(0).diagram);
        ui.hover(cellName(diagram, go::movesOf(diagram)[3].cell.value()));
        ui.press("Ctrl+J");
        ui.click("K10");
        ui.click("K14");
        QCOMPARE(ui.text(), before);
        QListWidget& list = ui.named<QListWidget>("Details");
        QCOMPARE(list.item(0)->text(), "Black 21 attacks.\n→ Black 23 attacks.");
        list.item(1)->setCheckState(Qt::Unchecked);
        ui.press("Return");
        QVERIFY(ui.text().endsWith("Black 23 attacks. White 24 is slow.\n"));
        QVERIFY(ui.inputs() <= 5);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), before);
    }

    void altClickNamesAStone() {
        for (const auto& [prose, name] :
             {std::pair("[b]So[/b]", " :w2:"), {"## Nach dem Zug spielt er\n\n**So** mit ", "Weiß 2"}}) {
            const QString post =
                QString(prose[0] == '#' ? "```\n$$\n$$ 1 2 .\n```\n" : "[go]$$\n$$ 1 2 .[/go]\n") + prose;
            Driver ui(post);
            ui.pane().setFocus();
            ui.press("Ctrl+End");
            ui.drag("2:1", "2:1", Qt::LeftButton, Qt::AltModifier);
            ui.type(".");
            QCOMPARE(ui.text(), post + name + '.');
        }
    }

    void aWarningInTheProseIsFixed() {
        Driver ui(QString(goPost).replace("White 2", "Black 2"));
        ProblemList& problems = *ui.window().findChild<ProblemList*>();
        QTRY_COMPARE(problems.model()->rowCount(), 1);
        problems.setFocus();
        problems.selectRow(0);
        ui.press("Return");
        QCOMPARE(ui.text(), goPost);
        QCOMPARE(problems.model()->rowCount(), 0);
    }

    void chessIsWalkedBranchedAndReplaced() {
        Driver ui(withChessDiagrams("So 1.e4 e5 2.Bc4 Nc6 <e4 e5 Bc4 Nc6> Then 3.Nf3."));
        QVERIFY(isResolved(ui));
        ui.type(",");
        QSlider& slider = ui.named<QSlider>("Step through the moves");
        QCOMPARE(std::pair(slider.value(), slider.maximum()), std::pair(4, 5));
        slider.setValue(5);
        QCOMPARE(shownFen(ui), fenAfter("e4 e5 Bc4 Nc6 Nf3"));
        clickText(ui, "Bc4");
        ui.press("Left");
        QCOMPARE(shownFen(ui), fenAfter("e4 e5"));
        ui.drag("f1", "b5");
        QVERIFY(ui.text().startsWith("So 1.e4 e5 2.Bc4 (2.Bb5) 2...Nc6"));
        QCOMPARE(shownFen(ui), fenAfter("e4 e5 Bb5"));
        ui.clickButton("Replace 2.Bc4 instead");
        ui.clickButton("Apply");
        QCOMPARE(ui.text(), withChessDiagrams("So 1.e4 e5 2.Bb5 Nc6 <e4 e5 Bb5 Nc6> Then 3.Nf3."));
        ui.choose("copyAs-pgn-tree");
        QVERIFY(clipboardText().endsWith("{So} 1. e4 e5 2. Bb5 Nc6 {[#] Then} 3. Nf3 *"));
    }

    void aDiagramFromMovesIsOnTheirLine() {
        Driver ui(
            withChessDiagrams("<e4 e5 Nf3 Nc6 Bc4> Then 3...Nf6. Unlike 1.e4 e5 2.Nf3 Nc6 3.Bb5, with 3...Nf6 4.O-O"));
        ui.pane().select({static_cast<int>(ui.text().lastIndexOf("3...")), static_cast<int>(ui.text().size())});
        ui.press("F4");
        QCOMPARE(shownFen(ui), fenAfter("e4 e5 Nf3 Nc6 Bb5 Nf6 O-O"));
    }

    void fiveDiagramsWithTheirMovesTakeTwentySixActions() {
        Driver ui;
        ui.press("Ctrl+2");
        ui.press("Ctrl+Home");
        ui.type(",");
        ui.pane().setFocus();
        ui.press("Ctrl+End");
        const QStringList plies = QString("e2 e4 e7 e5 g1 f3 b8 c6 f1 b5 a7 a6 b5 a4 g8 f6 e1 g1 f8 e7").split(' ');
        for (int diagram = 0; diagram < 5; ++diagram) {
            ui.drag(plies[4 * diagram], plies[4 * diagram + 1]);
            ui.drag(plies[4 * diagram + 2], plies[4 * diagram + 3]);
            ui.press("F4");
        }
        QVERIFY(ui.inputs() + 1 <= 26);
        QCOMPARE(QString(ui.text()).replace(QRegularExpression(R"(\{\{[^}]*\}\})"), "@").trimmed().replace('\n', '/'),
                 "@//1.e4 e5//@//2.Nf3 Nc6//@//3.Bb5 a6//@//4.Ba4 Nf6//@//5.O-O Be7//@");
        QCOMPARE(ui.workspace().editor().mentions().current()->chessDiagrams.lineOf(0).size(), 6);
    }

    void movesArePlayedInAGame() {
        Driver ui("See\n[pgn]1. e4 e5[/pgn]\n");
        ui.type(",");
        ui.drag("g1", "f3");
        ui.press("Alt+Left");
        ui.drag("f2", "f4");
        ui.drag("e5", "f4");
        QCOMPARE(ui.text(), "See\n[pgn]1. e4 e5 2. Nf3 (2. f4 exf4)[/pgn]\n");
    }

    void theCommandLineListsAndFollows() {
        const Sandbox sandbox;
        const QString post = sandbox.write("post.txt", goPost);
        QCOMPARE(sandbox.run({"inspect", post, "--mentions"}).json()["mentions"][1].toObject(),
                 (QJsonObject{{"line", 4}, {"column", 23}, {"text", "Black 3"}, {"diagram", 1}, {"number", 3}}));
        const QStringList insert{"edit", post, "--insert", "3:5:1 7:1"};
        const Sandbox::Run run = sandbox.run(insert);
        QVERIFY(run.out.endsWith("Then Black 5 lives.\n"));
        QVERIFY(run.errors.contains("4:18: note: “Then Black 3 lives.” becomes “Then Black 5 lives.”"));
        QVERIFY(sandbox.run(insert + QStringList("--keep-prose")).out.endsWith("Then Black 3 lives.\n"));
        sandbox.write("post.txt", goPost + QByteArray("A guess of 3."));
        QCOMPARE(sandbox.run(insert + QStringList("--strict")).status, 1);

        const QString lesson = sandbox.write("a.md", withChessDiagrams("So 1.e4 <e4> 1...e5 2.Nf4 <e4 e5>").toUtf8());
        QCOMPARE(sandbox.run({"inspect", lesson}).json()["diagrams"][1]["follows"].toObject(),
                 (QJsonObject{{"diagram", 1}, {"after", 1}}));
        QVERIFY(sandbox.run({"check", lesson}).out.contains("warning: 2.Nf4 is not a legal move."));
        QVERIFY(sandbox.run({"edit", lesson, "--replace", "1...e5:c5"}).out.contains("1...c5"));
    }

    void aRecordReachesThePageWhole() {
        const Sandbox sandbox;
        const auto page = [&](const QByteArray& record, const QStringList& more = {}) {
            const Sandbox::Run run = sandbox.run(
                QStringList{"render", sandbox.write("record", record), "-o", sandbox.path("a.md"), "--overwrite"} +
                more);
            return run.errors + sandbox.read("a.md");
        };
        const auto firstDiagram = [&] {
            return sandbox.run({"inspect", sandbox.path("a-1.png")}).json()["diagrams"][0];
        };
        QVERIFY(page("[Event \"A\"]\n1. e4 {[%cal Gg1f3]} *").startsWith("# A\n\n**1.e4**\n"));
        QVERIFY(QJsonDocument(firstDiagram().toObject()).toJson().contains("g1"));
        const QString review =
            page("(;SZ[9];B[cc]LB[ee:A]C[Or A.];W[dd](;B[dc];W[cd])(;B[ee]C[Better.]))", {"--figures", "3"});
        QVERIFY2(review.contains(QRegularExpression("(?s)^!.*Or A.*Dia. 1.*Better.*Figure 2")), qPrintable(review));
    }
};

BOARDMARK_SUITE(MentionsWindowTest)

} // namespace boardmark::testing::mentions_window_test

#include "mentions_window_test.moc"
