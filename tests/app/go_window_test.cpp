#include "app/window/outline/outline_list.h"
#include "app/window/workspace/problem_list.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

namespace boardmark::testing::go_window_test {

namespace {

constexpr const char* small = "[go]$$\n$$ . . . .\n$$ . . . .[/go]";

QString diagramOf(const QString& cell) {
    return "[go]$$\n$$ " + cell + "[/go]";
}

} // namespace

class GoWindowTest : public QObject {
    Q_OBJECT

private slots:
    void startsOnAnEmptyBoard() {
        Driver ui;
        QCOMPARE(areaOf(ui.board().model().shown().value()), QRect(0, 0, 19, 19));
        QVERIFY(ui.board().hasFocus());
        QVERIFY(!ui.document().isModified());
        QVERIFY(ui.board().width() > ui.pane().width());
    }

    void aJosekiTakesFourteenClicksAndKeys() {
        Driver ui;
        for (const char* place : {"D16", "C17", "C16", "D17", "E17", "E18", "F17"})
            ui.click(place);
        ui.press("L");
        ui.click("B16");
        ui.click("F18");
        ui.press("T");
        ui.click("B15");
        ui.press("Ctrl+K");
        ui.press("Ctrl+Shift+C");
        QCOMPARE(ui.inputs(), 14);
        QCOMPARE(clipboardText(),
                 "[go]$$B\n$$ -----------------\n$$ | . . . . . . . .\n$$ | . . . . 6 b . .\n$$ | . . 2 4 5 7 . .\n"
                 "$$ | . a 3 1 . . . .\n$$ | . T . . . . . .\n$$ | . . . . . . . .\n$$ | . . . . . . . .[/go]");
    }

    void aPastedPostComesBackWithOnlyTheClickedCellsChanged() {
        const QString post =
            "Hello\u00a0all \r\n[GO]$$W\r\n$$ X 1\r\n$$\t2 .[/GO]\r\nand $$x$$\r\n> $$\r\n> $$ |..\r\n";
        Driver ui;
        ui.paste(post);
        ui.click("2:2");
        ui.press("Ctrl+PgDown");
        ui.press("B");
        ui.click("1:1", Qt::RightButton);
        ui.press("Ctrl+Shift+A");
        QCOMPARE(clipboardText(), QString(post).replace("2 .", "2 3").replace("|..", "|O."));
    }

    void everyToolWritesItsSymbol_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("symbol");
        for (const QString pair :
             {"m1", "bX", "wO", "la", "cC", "sS", "tT", "xM", "h*", "aA", "vV", "??", ",,", "__", "-|"})
            QTest::newRow(qPrintable(pair)) << pair.left(1) << pair.right(1);
    }
    void everyToolWritesItsSymbol() {
        QFETCH(QString, key);
        QFETCH(QString, symbol);
        Driver ui(small);
        ui.type(key);
        ui.click("2:1");
        QCOMPARE(ui.text(), QString(small).replace(12, 1, symbol));
        ui.click("2:1");
        QCOMPARE(ui.text(), small);
    }

    void aDragIsOneUndoStepApartFromTyping() {
        Driver ui(small);
        ui.press("W");
        ui.drag("1:1", "4:1");
        QCOMPARE(ui.lines(), "B/ O O O O/ . . . .");
        ui.pane().setFocus();
        ui.pane().select({6, 6});
        ui.type(" Hi");
        QCOMPARE(ui.lines(), "B Hi/ O O O O/ . . . .");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.lines(), "B/ O O O O/ . . . .");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), small);
        ui.press("Ctrl+Shift+Z");
        QCOMPARE(ui.lines(), "B/ O O O O/ . . . .");
    }

    void dragsLinesStonesAndSelections() {
        Driver ui("[go]$$\n$$ X O . .\n$$ . . . .[/go]");
        ui.press("G");
        ui.drag("2:1", "2:2");
        ui.press("F");
        ui.drag("1:1", "2:2");
        ui.drag("1:1", "2:1");
        QCOMPARE(ui.lines(), "B/ . X . ./ . . O .");
        ui.press("Ctrl+X");
        ui.hover("3:1");
        ui.press("Ctrl+V");
        ui.press("R");
        ui.drag("1:1", "2:2");
        QCOMPARE(ui.lines(), "B/ . . X ./ . . . O/ {AR 1:1 2:2}");
        ui.press("P");
        ui.drag("3:1", "4:2");
        QCOMPARE(ui.lines(), "B/ X ./ . O");
        ui.press("Ctrl+Left");
        QCOMPARE(ui.lines(), "B/ . X ./ . . O");
    }

    void linksAPoint() {
        Driver ui(small);
        ui.press("K");
        whenDialogOpens([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Page");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        ui.click("1:2");
        QCOMPARE(ui.lines(), "B/ . . . ./ a . . ./ [a|Page]");
    }

    void worksFromTheKeyboardAlone() {
        Driver ui(small);
        for (const char* key : {"Up", "Left", "B", "Space", "Right", "Shift+Space", "I", "Space", "Down", "Right",
                                "Space", "7", "Left", "2", "Del", "Esc"})
            ui.press(key);
        QCOMPARE(ui.lines(), "B/ X O . ./ . . 7 ./ {LN 2:1 3:2}");
        QStringList visited;
        for (int i = 0; i < 5; ++i) {
            ui.press("F6");
            const QWidget* focused = QApplication::focusWidget();
            visited += qobject_cast<const QToolButton*>(focused) ? "Tools" : focused->accessibleName();
        }
        QCOMPARE(visited, (QStringList{"Caption", "Text", "Outline", "Tools", "Board"}));
    }

    void theOnlyStarComesBackFromUnderAStone() {
        const QString corner = "$$\n$$ ---" + QString("\n$$ | . . . .").repeated(3) + "\n$$ | . . . ,";
        Driver ui(corner);
        ui.click("D16");
        QVERIFY(!ui.text().contains(','));
        ui.press("Del");
        QCOMPARE(ui.text(), corner);
    }

    void changesOptionsWithoutTheText() {
        Driver ui(diagramOf("1 2"));
        ui.press("F2");
        ui.type("Two words ");
        QCOMPARE(ui.named<QLineEdit>("Caption").text(), "Two words ");
        QTest::keyClick(&ui.named<QComboBox>("First move"), Qt::Key_Down);
        QTest::keyClick(&ui.named<QSpinBox>("First number"), Qt::Key_Up);
        QTest::keyClick(&ui.named<QSpinBox>("Board size"), Qt::Key_Down);
        ui.clickButton("Coordinates");
        ui.clickButton("Top edge");
        ui.clickButton("Right edge");
        QCOMPARE(ui.text(), "[go]$$Wc18m2 Two words\n$$ ---\n$$ 1 2 |[/go]");
    }

    void pointerAndCaretLightUpEachOther() {
        Driver ui(small);
        ui.hover("3:2");
        QCOMPARE(ui.pane().hoverRange(), (TextRange{25, 26}));
        ui.pane().select({12, 12});
        QCOMPARE(ui.board().highlight(), Cell(1, 0));
    }

    void aGhostShowsTheClickWithoutMakingIt() {
        Driver ui(small);
        const auto lightness = [&] {
            return ui.board().grab().toImage().pixelColor(ui.pointAt("2:1") + QPoint(18, 10)).lightness();
        };
        ui.hover("");
        const int bare = lightness();
        ui.hover("2:1");
        const int ghost = lightness();
        QCOMPARE(ui.text(), small);
        ui.click("2:1");
        QVERIFY(lightness() < ghost && ghost < bare);
    }

    void listsAndFixesAProblemWithoutMovingTheBoard() {
        Driver ui(small);
        const QRect before = ui.board().geometry();
        auto* list = ui.window().findChild<ProblemList*>();
        QVERIFY(!list->isVisible());
        ui.pane().setFocus();
        ui.pane().select({15, 17});
        ui.press("Del");
        QTRY_VERIFY(list->isVisible() && list->visualRect(list->model()->index(0, ProblemList::FixTitle)).width() > 0);
        QCOMPARE(list->model()->index(0, ProblemList::Line).data(), "2");
        QCOMPARE(ui.board().geometry(), before);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, ProblemList::FixTitle)).center());
        QCOMPARE(ui.text(), small);
        QVERIFY(!list->isVisible());
    }

    void arrangesDiagrams() {
        const auto post = [](const QString& a, const QString& b) {
            return "One " + diagramOf(a) + "\n\nTwo\n\n" + diagramOf(b) + "\n";
        };
        Driver ui(post("X", "O"));
        auto* strip = ui.window().findChild<OutlineList*>();
        ui.press("Ctrl+Alt+PgDown");
        QCOMPARE(ui.text(), post("O", "X"));
        QCOMPARE(strip->currentIndex().row(), 1);
        ui.press("Ctrl+D");
        QCOMPARE(ui.text(), post("O", "X") + "\n" + diagramOf("X") + "\n");
        ui.press("Ctrl+Shift+D");
        QCOMPARE(ui.text(), post("O", "X"));
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                          strip->visualRect(strip->model()->index(0, 0)).center());
        ui.board().setFocus();
        ui.paste("$$\n$$ a\n");
        QCOMPARE(ui.lines(), "B/ a");
        QCOMPARE(ui.workspace().editor().current(), 1);
    }

    void proseMovesWithItsDiagram() {
        const QString first = diagramOf("X") + "\nOne.";
        const QString second = "Or:\n" + diagramOf("O") + "\nTwo.";
        Driver ui(first + "\n\n" + second);
        ui.press("Ctrl+Shift+PgDown");
        QCOMPARE(ui.text(), second + "\n\n" + first);
        QCOMPARE(ui.workspace().editor().current(), 1);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), first + "\n\n" + second);
    }

    void aDiagramThatCannotTakeItsProseMayMoveAlone() {
        const QString frame = "{{Box|a=%1|b=%2}}\n\n%3";
        Driver ui(frame.arg(diagramOf("X"), diagramOf("O"), diagramOf("a")));
        ui.press("Ctrl+PgDown");
        ui.press("Ctrl+Shift+PgDown");
        ui.clickButton("Move the diagram alone");
        QCOMPARE(ui.text(), frame.arg(diagramOf("X"), diagramOf("a"), diagramOf("O")));
    }

    void cutAndPasteInThePaneChangeNothing() {
        const QString text = "a\u2029b\rc\r\nd\n\u00a0e\u2028\r";
        Driver ui(text);
        ui.pane().setFocus();
        ui.press("Ctrl+A");
        ui.press("Ctrl+X");
        QCOMPARE(ui.text(), "");
        ui.press("Ctrl+V");
        QCOMPARE(ui.text(), text);
    }

    void anAnswerGoesAfterTheQuotation() {
        const QString quotation = "[quote=a]" + diagramOf("1") + " And now?[/quote]";
        Driver ui(quotation);
        ui.press("Ctrl+Return");
        QCOMPARE(ui.text(), quotation + "\n\n[go]$$Wm2\n$$ X[/go]\n");
        QCOMPARE(ui.workspace().editor().current(), 1);
    }

    void undoBringsTheChangedDiagramIntoView() {
        Driver ui(diagramOf(".") + "\n" + diagramOf("O"));
        ui.click("1:1");
        ui.press("Ctrl+PgDown");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.lines(), "B/ .");
    }

    void theEleventhMoveStartsADiagramInOneStep() {
        const QString full = diagramOf("1 2 3 4 5 6 7 8 9 0 .");
        Driver ui(full);
        ui.click("11:1");
        QCOMPARE(ui.text(), full + "\n\n[go]$$Bm11\n$$ X O X O X O X O X O 1[/go]\n");
        QCOMPARE(ui.workspace().editor().current(), 1);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), full);
    }

    void toolsFollowTheFormat() {
        Driver ui(diagramOf("Z . ."));
        const auto tooltipOfForeign = [&](const QString& name) {
            for (const QToolButton* button : ui.window().findChildren<QToolButton*>()) {
                if (button->text() == name && !button->accessibleDescription().isEmpty())
                    return button->toolTip();
            }
            return QString();
        };
        ui.clickButton("More marks");
        QVERIFY(tooltipOfForeign("Diamond").contains("no diamonds"));
        ui.trigger("convertTo-tiles");
        QCOMPARE(ui.text(), diagramOf("Z . ."));
        ui.clickButton("Convert anyway");
        QVERIFY(tooltipOfForeign("Diamond").isEmpty() && tooltipOfForeign("Cross").contains("no crosses"));

        const QString before = ui.text();
        ui.press("L");
        ui.click("1:1");
        QVERIFY(before.contains("B__.gif") && ui.text().contains("B~A.gif"));
        ui.trigger("copyAs-inlineTile");
        QVERIFY(clipboardText().contains("inline/B~A.gif"));
        ui.press("Ctrl+D");
        QCOMPARE(ui.document().count(), 2);
    }

    void findsAndReplaces() {
        Driver ui("x " + diagramOf("X X") + " x");
        ui.press("Ctrl+F");
        ui.type("X");
        QCOMPARE(ui.pane().selection(), (TextRange{12, 13}));
        ui.press("Tab");
        ui.type("O");
        ui.clickButton("Replace all");
        QCOMPARE(ui.text(), "x " + diagramOf("O O") + " x");
        QCOMPARE(ui.document().history().count(), 1);
    }

    void aVeryLongWordIsWrappedAnywhere() {
        Driver ui(QString(20000, '{'));
        QCOMPARE(ui.pane().wordWrapMode(), QTextOption::WrapAnywhere);
        ui.window().files().openUntitled(small, "small");
        QCOMPARE(ui.pane().wordWrapMode(), QTextOption::WrapAtWordBoundaryOrAnywhere);
    }

    void screenReadersHearThePoints() {
        Driver ui;
        for (const char* place : {"Q16", "Q4", "D4"})
            ui.click(place);
        QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&ui.board());
        QCOMPARE(table->role(), QAccessible::Table);
        QCOMPARE(table->focusChild()->text(QAccessible::Name), "D4, black stone, move 3");
        QCOMPARE(table->tableInterface()->cellAt(3, 3)->text(QAccessible::Name), "D16, star point");
        QVERIFY(table->focusChild()->rect().contains(ui.board().mapToGlobal(ui.pointAt("D4"))));
    }

    void noTwoCommandsShareAKey() {
        Driver ui;
        QSet<QKeySequence> keys;
        for (const QAction* action : ui.window().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys += key;
            }
        }
        QVERIFY(keys.size() > 30);
    }
};

BOARDMARK_SUITE(GoWindowTest)

} // namespace boardmark::testing::go_window_test

#include "go_window_test.moc"
