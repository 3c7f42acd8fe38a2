#include "app/window/outline/outline_list.h"
#include "app/window/outline/outline_model.h"
#include "app/window/workspace/problem_list.h"
#include "model/go/coordinates.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"

#include <QListWidget>
#include <QSlider>
#include <QTest>

namespace boardmark::testing::variations_test {

namespace {

constexpr int side = 19;

/// Along the rows from the top, so that nothing is captured. Move 1 is at A19, and the set-up stone at C17.
std::vector<go::Move> gameOf(int count) {
    std::vector<go::Move> moves;
    moves.reserve(count);
    for (int at = 0; at < count; ++at)
        moves.push_back({at + 1, at % 2 == 0 ? go::Stone::Black : go::Stone::White, Cell(at % side, at / side * 4)});
    return moves;
}

void turnWheel(Driver& ui, int notches) {
    QWheelEvent event({}, {}, {}, {0, -120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&ui.board(), &event);
}

QString stepOf(Driver& ui) {
    const Editor& editor = ui.workspace().editor();
    return QString("%1:%2").arg(editor.current() + 1).arg(ui.board().model().step().value_or(-1));
}

} // namespace

/// Lines and variations in the window.
class VariationsTest : public QObject {
    Q_OBJECT

private slots:
    void threeVariationsTakeTwentyActions() {
        Driver ui;
        const QString question = "[quote]" + postOfGame(gameOf(8), side).trimmed() + "[/quote]\n";
        ui.paste(question);
        for (const QString move : {"C19", "E19", "F19"}) {
            if (ui.document().count() > 1)
                ui.chooseInOutline(0);
            for (const QString& place : {move, QString("D4"), QString("E4"), QString("F4"), QString("G4")})
                ui.click(place);
        }
        ui.press("Ctrl+Shift+A");
        QCOMPARE(ui.inputs(), 19);
        QVERIFY(clipboardText().startsWith(question));
        const QStringList plays = playsIn(clipboardText());
        QCOMPARE(plays.size(), 4);
        QVERIFY(plays[1].endsWith(" B3@4:16 W4@5:16 B5@6:16 W6@7:16") &&
                plays[3].endsWith(" W6@4:16 B7@5:16 W8@6:16 B9@7:16"));
        const QModelIndex row = ui.workspace().outline().model()->index(2, 0);
        QCOMPARE(row.data(OutlineModel::depthRole), 1);
        QCOMPARE(row.data(Qt::AccessibleDescriptionRole), "A variation of diagram 1 at move 5.");
    }

    void theOutlineSeesAFollowUpBecomeAVariation() {
        Driver ui("[go]$$B\n$$ 1 2 . . .[/go]\n\n[go]$$Bm3\n$$ X O 1 . .[/go]");
        const QAbstractItemModel* rows = ui.window().findChild<OutlineModel*>();
        QCOMPARE(rows->index(1, 0).data(OutlineModel::numberRole), "2  continues 1");
        bool isRedrawn = false;
        connect(rows, &QAbstractItemModel::dataChanged, &ui.window(),
                [&](const QModelIndex&, const QModelIndex& last) { isRedrawn = isRedrawn || last.row() == 1; });
        ui.click("5:1");
        QCOMPARE(rows->index(1, 0).data(OutlineModel::numberRole), "2  from move 3");
        QVERIFY(isRedrawn);
    }

    void aWrongStoneInFiveDiagramsTakesThreeActions() {
        const QString post = postOfGame(gameOf(45), side);
        Driver ui(post);
        ui.press("G");
        ui.drag("C17", "D17");
        const QString corrected = ui.text();
        ui.clickButton("Also change the 4 related diagrams");
        QCOMPARE(ui.inputs(), 3);
        QCOMPARE(ui.text(), QString(post).replace("| . . X . .", "| . . . X ."));
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), corrected);
    }

    void aCorrectionReachesEveryRelative_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < 5; ++row)
            QTest::addRow("diagram %d", row + 1) << row;
    }
    void aCorrectionReachesEveryRelative() {
        QFETCH(int, row);
        QString post;
        for (const char* top : {"B\n$$ | . . . . .", "B\n$$ | . . 2 1 .", "B\n$$ | . 2 . 1 .", "B\n$$ | 1 . . . .",
                                "Wm2\n$$ | X . . . 1"})
            post += QString("[go]$$%1\n$$ | . O O X .\n$$ | . . . . .\n$$ | . . . X .[/go]\n\n").arg(top);
        Driver ui(post);
        ui.chooseInOutline(row);
        ui.board().setFocus();
        ui.press("G");
        ui.drag("4:4", "3:4");
        ui.clickButton("Also change the 4 related diagrams");
        QCOMPARE(ui.text(), post.replace(". . . X .[", ". . X . .["));
    }

    void aStoneThatWasAMoveIsCorrectedAsOne() {
        std::vector<go::Move> moves = gameOf(35);
        Driver ui(postOfGame(moves, side));
        ui.chooseInOutline(2);
        ui.board().setFocus();
        ui.press("G");
        ui.drag("M19", "M3");
        ui.clickButton("Also change the 2 related diagrams");
        moves[11].cell = Cell(11, 16);
        QCOMPARE(ui.text(), postOfGame(moves, side));
    }

    void aRelativeThatCannotTakeTheStoneIsNamed() {
        Driver ui("$$\n$$ X O . .\n\n$$\n$$ X O . 1\n\n$$\n$$ X O 1 .\n");
        ui.chooseInOutline(2);
        ui.board().setFocus();
        ui.press("W");
        ui.click("4:1");
        ui.clickButton("Also change the 2 related diagrams");
        QCOMPARE(ui.window().findChild<Banner*>()->findChild<QListWidget*>()->item(0)->text(),
                 "Diagram 2: Left unchanged. Move 1 at 4:1 would be on an occupied point.");
        ui.clickButton("Do it anyway");
        QCOMPARE(ui.text(), "$$\n$$ X O . O\n\n$$\n$$ X O . 1\n\n$$\n$$ X O 1 O\n");
    }

    void playInAQuotationBranchesOutsideIt_data() {
        QTest::addColumn<QString>("quotation");
        QTest::addColumn<QStringList>("inputs");
        QTest::addColumn<QString>("moves");
        const QString tagged = "[quote=\"kyu\"]Why?\n[go]$$\n$$ X 1 2 . .[/go]\nThanks![/quote]";
        QTest::newRow("another last move") << tagged << QStringList{"3:1", "5:1"} << " W2@5:1";
        QTest::newRow("playing on") << tagged << QStringList{"5:1"} << " B3@5:1";
        QTest::newRow("behind signs") << "> $$\n> $$ X 1 2 . ." << QStringList{"5:1"} << " B3@5:1";
        QTest::newRow("a digit") << tagged << QStringList{"5:1=3"} << " B1@2:1 W2@3:1 B3@5:1";
    }
    void playInAQuotationBranchesOutsideIt() {
        QFETCH(QString, quotation);
        QFETCH(QStringList, inputs);
        QFETCH(QString, moves);
        Driver ui(quotation);
        for (const QString& input : inputs) {
            ui.hover(input.section('=', 0, 0));
            input.contains('=') ? ui.type(input.section('=', 1)) : ui.click(input);
        }
        QVERIFY2(ui.text().startsWith(quotation + "\n\n"), qPrintable(ui.text()));
        QCOMPARE(playsIn(ui.text()).size(), 2);
        QVERIFY2(playsIn(ui.text())[1].endsWith(moves), qPrintable(ui.text()));
        QVERIFY(!ui.workspace().editor().isQuoted());
    }

    void chessPlayLeavesAQuotationAlone() {
        const QString quotation = "[quote][fen]4k3/P7/8/8/8/8/8/4K2R w - - 0 1[/fen][/quote]";
        Driver ui(quotation);
        ui.press(",");
        ui.drag("h1", "h8");
        QCOMPARE(ui.text(), quotation + "\n\n[fen]4k2R/P7/8/8/8/8/8/4K3 b - - 1 1[/fen]\n");
        ui.press("Ctrl+Z");
        ui.click("a7");
        ui.click("a8");
        ui.press("Return");
        QCOMPARE(ui.text(), quotation + "\n\n[fen]Q3k3/8/8/8/8/8/8/4K2R b - - 0 1[/fen]\n");
    }

    void aFollowUpGoesIntoTheHiddenPartAtTheCaret_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("empty") << "[go]$$\n$$ X 1 .[/go]\n\n[hide]^[/hide]\n\nMore.";
        QTest::newRow("on lines") << "[go]$$\n$$ X 1 .[/go]\n\n[hide]\n^\n[/hide]";
        QTest::newRow("after words") << "[go]$$\n$$ X 1 .[/go]\n\n[spoiler]Solution:^[/spoiler]";
        QTest::newRow("chess") << "[fen]4k3/8/8/8/8/8/8/4K2R w - - 0 1[/fen]\n\n<details>^</details>";
    }
    void aFollowUpGoesIntoTheHiddenPartAtTheCaret() {
        QFETCH(QString, text);
        const int caret = static_cast<int>(text.indexOf('^'));
        Driver ui(text.remove('^'));
        ui.pane().setFocus();
        ui.pane().select({caret, caret});
        ui.press("Ctrl+Return");
        QCOMPARE(ui.document().count(), 2);
        QVERIFY2(ui.text().startsWith(text.first(caret)) && ui.text().endsWith(text.sliced(caret).trimmed()),
                 qPrintable(ui.text()));
        QVERIFY2(ui.text().sliced(ui.document().spans()[1].range.end).trimmed() == text.sliced(caret).trimmed(),
                 qPrintable(ui.text()));
    }

    void twoForgottenMovesTakeFourActions() {
        std::vector<go::Move> moves = gameOf(25);
        Driver ui(postOfGame(moves, side));
        ui.chooseInOutline(1);
        ui.hover("M19");
        ui.press("Ins");
        ui.click("D4");
        ui.click("Q4");
        QCOMPARE(ui.inputs(), 4);
        moves.insert(moves.begin() + 12, {{0, go::Stone::Black, Cell(3, 15)}, {0, go::Stone::White, Cell(15, 15)}});
        QCOMPARE(ui.text(), postOfGame(moves, side));
        QCOMPARE(ui.document().history().count(), 1);
    }

    void oneMoveIsInsertedOnRequest() {
        Driver ui("$$\n$$ X 1 2 .");
        ui.hover("2:1");
        ui.press("Ins");
        ui.click("4:1");
        QCOMPARE(linesOf(ui.board().model().shown().value()), "B/ X 1 . 2");
        ui.clickButton("Insert this move alone");
        QCOMPARE(ui.text(), "$$\n$$ X 1 . 2\n\n$$Wm3\n$$ X X 1 O\n");
    }

    void renumberingChangesNoColour() {
        std::vector<go::Move> moves = gameOf(25);
        Driver ui(postOfGame(moves, side));
        for (const char* place : {"E19", "F19"}) {
            ui.hover(place);
            ui.press("Del");
        }
        QCOMPARE(ui.banner(), "Moves 5, 6 are gone. Renumber the moves after them?");
        ui.clickButton("Renumber");
        moves.erase(moves.begin() + 4, moves.begin() + 6);
        QCOMPARE(ui.text(), postOfGame(moves, side));
    }

    void aDraggedMoveIsReplayed() {
        std::vector<go::Move> moves = gameOf(15);
        Driver ui(postOfGame(moves, side));
        ui.press("G");
        ui.drag("C19", "M19");
        QCOMPARE(ui.status(), "Move 12 at M19 would be on an occupied point.");
        ui.drag("C19", "D4");
        moves[2].cell = Cell(3, 15);
        QCOMPARE(ui.text(), postOfGame(moves, side));
    }

    void stepsThroughAWholeLine() {
        Driver ui(postOfGame(gameOf(25), side));
        ui.press("Alt+Right");
        QCOMPARE(stepOf(ui), "2:1");
        turnWheel(ui, -2);
        QCOMPARE(stepOf(ui), "1:9");
        ui.click("K19");
        QCOMPARE(stepOf(ui), "1:10");
        QTest::keyClick(&ui.named<QSlider>("Step through the moves"), Qt::Key_End);
        turnWheel(ui, 1);
        QCOMPARE(stepOf(ui), "3:-1");
        QCOMPARE(ui.document().history().count(), 0);

        ui.trigger("variationsFromOne");
        ui.press("Alt+Left");
        ui.click("D4");
        QVERIFY(playsIn(ui.text()).constLast().endsWith(". B1@4:16"));
        turnWheel(ui, -1);
        turnWheel(ui, -1);
        QCOMPARE(stepOf(ui), "3:4");
    }

    void splitsJoinsAndCutsShort() {
        const QString post = postOfGame(gameOf(14), side);
        Driver ui(post);
        ui.hover("D19");
        ui.trigger("split");
        QCOMPARE(ui.document().count(), 3);
        ui.trigger("join");
        QCOMPARE(ui.document().count(), 2);
        ui.chooseInOutline(0);
        ui.trigger("join");
        QCOMPARE(ui.status(), "A diagram in this markup holds at most 10 moves, of alternating colours.");
        ui.hover("C19");
        ui.trigger("deleteRest");
        QCOMPARE(ui.text(), postOfGame(gameOf(3), side));
    }

    void aStaleDiagramIsRingedAndMended() {
        const QString post = postOfGame(gameOf(25), side);
        Driver ui(QString(post).replace(post.indexOf("| . . X . ."), 11, "| . . . X ."));
        ui.chooseInOutline(1);
        QCOMPARE(ui.board().rings(), (std::vector<Cell>{{2, 2}, {3, 2}}));
        auto& problems = ui.named<ProblemList>("Errors and warnings");
        QCOMPARE(problems.model()->rowCount(), 1);
        problems.setCurrentIndex(problems.model()->index(0, 0));
        QTest::keyClick(&problems, Qt::Key_Return);
        ui.clickButton("Also change the related diagram");
        QCOMPARE(ui.text(), QString(post).replace("| . . X . .", "| . . . X ."));
        QVERIFY(problems.isHidden() && ui.board().rings().empty());
    }
};

BOARDMARK_SUITE(VariationsTest)

} // namespace boardmark::testing::variations_test

#include "variations_test.moc"
