#include "app/window/outline/outline_list.h"
#include "app/window/outline/outline_model.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "views/controls/appearance.h"
#include "views/panels/command_search.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QScreen>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QToolBar>

namespace boardmark::testing::window_parts_test {
namespace {

constexpr const char* fen = "7k/8/8/8/8/8/8/K7 w - - 0 1";

QString postOf(const QString& symbols) {
    QStringList passages;
    for (const QChar symbol : symbols)
        passages += QString("[go]$$\n$$ %1 .[/go]\nOn [b]%1[/b].").arg(symbol);
    return passages.join("\n\n") + '\n';
}

QStringList toolbarCommands(Driver& ui) {
    QStringList names;
    for (const QAction* action : ui.window().findChild<QToolBar*>()->actions())
        names += action->objectName();
    return names;
}

} // namespace

/// The outline, the toolbar, the tools and the command search.
class WindowPartsTest : public QObject {
    Q_OBJECT

private slots:
    void aLongLineIsBrokenOnlyForDisplay() {
        QString text = "A\n" + QString("some words ").repeated(3000) + "\nB";
        Driver ui(text);
        QVERIFY(ui.pane().blockCount() > 20);
        ui.pane().setFocus();
        QRandomGenerator random(1);
        for (int edit = 0; edit < 60; ++edit) {
            const int at =
                ui.pane().document()->findBlockByNumber(random.bounded(2, 10)).position() + random.bounded(-1, 2);
            ui.pane().select({at, at});
            ui.press(edit % 5 == 0 ? "Backspace" : "X");
            edit % 5 == 0 ? text.remove(at - 1, 1) : text.insert(at, ui.text()[at]);
        }
        ui.paste(QString("more words ").repeated(2000));
        QCOMPARE(QString(ui.text()).remove("more words "), QString(text).remove("more words "));
        QCOMPARE(ui.pane().toPlainText().replace(u'\n', u' '), QString(ui.text()).replace(u'\n', u' '));
        QCOMPARE(ui.pane().lineOf(static_cast<int>(ui.text().size())), 3);
    }

    void thePaneBreaksLinesAsQtDoes() {
        Driver ui(QString("Some words of prose, 碁 and more. ").repeated(4).append(u'\n').repeated(6));
        TextPane& pane = ui.pane();
        pane.setFocus();
        QPlainTextEdit plain;
        plain.setFont(pane.font());
        plain.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        plain.show();
        const auto linesOf = [](const QPlainTextEdit& editor) {
            QList<QRectF> lines;
            for (QTextBlock block = editor.document()->begin(); block.isValid(); block = block.next()) {
                lines += editor.document()->documentLayout()->blockBoundingRect(block);
                for (int line = 0; line < block.lineCount(); ++line)
                    lines += block.layout()->lineAt(line).naturalTextRect();
            }
            return lines;
        };
        QRandomGenerator random(1);
        for (int edit = 0; edit < 60; ++edit) {
            if (edit % 20 == 0)
                ui.window().resize(1000 + edit * 8, 700);
            const int at = random.bounded(static_cast<int>(ui.text().size()) - 30);
            pane.select({at, at + random.bounded(30)});
            edit % 7 == 0 ? ui.press("Return") : ui.type(QString("word ").repeated(random.bounded(1, 6)));
            QCoreApplication::processEvents();
            plain.resize(plain.size() + pane.viewport()->size() - plain.viewport()->size());
            plain.setPlainText(ui.text());
            QCOMPARE(linesOf(pane), linesOf(plain));
            QCOMPARE(pane.verticalScrollBar()->maximum(), plain.verticalScrollBar()->maximum());
        }
    }

    void noStalePixelsStayWhenAParagraphGrowsOrShrinks() {
        QStringList paragraphs;
        for (int count = 1; count < 40; ++count)
            paragraphs += QString("word%1 ").arg(count).repeated(count % 23);
        Driver ui(paragraphs.join(u'\n'));
        ui.window().resize(1200, 600);
        TextPane& pane = ui.pane();
        const int flashTime = QApplication::cursorFlashTime();
        const auto restore = qScopeGuard([=] { QApplication::setCursorFlashTime(flashTime); });
        QApplication::setCursorFlashTime(0);
        pane.setFocus();
        const auto onScreen = [&] {
            for (int pass = 0; pass < 3; ++pass)
                QCoreApplication::processEvents();
            const QPoint corner = pane.mapTo(&ui.window(), QPoint());
            return ui.window()
                .screen()
                ->grabWindow(ui.window().winId(), corner.x(), corner.y(), pane.viewport()->geometry().right(),
                             pane.height())
                .toImage();
        };
        QRandomGenerator random(1);
        for (int edit = 0; edit < 80; ++edit) {
            const QTextBlock block = pane.document()->findBlockByNumber(random.bounded(pane.blockCount()));
            pane.select({block.position(), block.position() + (edit % 2 == 0 ? 0 : random.bounded(block.length()))});
            onScreen();
            edit % 2 == 0 ? ui.type(QString("more ").repeated(random.bounded(1, 12))) : ui.type("x");
            const QImage shown = onScreen();
            QVERIFY(!shown.isNull());
            for (QWidget* part : pane.findChildren<QWidget*>())
                part->update();
            QCOMPARE(shown, onScreen());
        }
    }

    void aLongTextIsScannedOnceTheKeysPause() {
        const QString diagram = "{{Chess diagram|fen=8/8/8/8/8/8/8/K6k}}\n" + QString("words ").repeated(500) + u'\n';
        Driver ui(diagram.repeated(100) + "-->");
        ui.pane().setFocus();
        const auto at = static_cast<int>(diagram.size()) * 10 - 1;
        ui.pane().select({at, at});
        ui.type("<!--");
        QTRY_COMPARE(ui.document().count(), 10);
        ui.press("Backspace");
        ui.trigger("findNext");
        QCOMPARE(ui.document().spans(), scanAll(ui.text()));
        QCOMPARE(ui.document().count(), 100);
    }

    void aFullBoardFitsTheTextPane() {
        Driver ui;
        QVERIFY(ui.text().contains("-[/go]"));
        for (QTextBlock block = ui.pane().document()->begin(); block.isValid(); block = block.next()) {
            ui.pane().document()->documentLayout()->blockBoundingRect(block);
            QCOMPARE(block.layout()->lineCount(), 1);
        }
    }

    void aNarrowWindowHasTheTextUnderTheBoard() {
        Driver ui;
        const auto cornerOf = [&](const QWidget& part) { return part.mapTo(&ui.window(), part.rect().bottomRight()); };
        for (const int width : {800, 1400, 800}) {
            ui.window().resize(width, 800);
            QTRY_COMPARE(ui.workspace().width(), width);
            QCoreApplication::processEvents();
            const QPoint text = ui.pane().mapTo(&ui.window(), QPoint());
            QCOMPARE(text.y() > cornerOf(ui.workspace().board()).y(), width == 800);
            QVERIFY(ui.pane().width() >= ui.pane().sizeHint().width() - 10);
            QVERIFY(ui.pane().height() > 100);
        }
    }

    void theOutlineNamesEachDiagram() {
        Driver ui("[go]$$ Hane\n$$ X[/go]\n" + postOf("~"));
        const QAbstractItemModel& rows = *ui.workspace().outline().model();
        QCOMPARE(rows.index(0, 0).data(), "Hane");
        QVERIFY(!rows.index(0, 0).data(OutlineModel::severityRole).isValid());
        QCOMPARE(rows.index(1, 0).data(Qt::AccessibleTextRole), "Diagram 2: On ~.");
        QCOMPARE(rows.index(1, 0).data(Qt::AccessibleDescriptionRole), "“~” is not a diagram symbol.");
    }

    void aDiagramInAnInfoboxIsNamedByTheLead() {
        Driver ui("{{Infobox|image={{Chess diagram}}\n|eco={{code|A10}}\n}}\nThe '''English''' Opening.");
        QCOMPARE(ui.workspace().outline().model()->index(0, 0).data(), "The English Opening.");
    }

    void commandsActOnAllSelectedAsOneStep() {
        Driver ui(postOf("abc"));
        ui.chooseInOutline(0);
        ui.chooseInOutline(2, Qt::ControlModifier);
        QCOMPARE(ui.workspace().editor().selection(), (Selection{0, 2}));
        ui.press("Ctrl+M");
        QCOMPARE(ui.text(), postOf("abc").replace("a .", ". a").replace("c .", ". c"));
        ui.press("Ctrl+Shift+B");
        QCOMPARE(clipboardText(), "$$B\n$$ . a\n\n$$B\n$$ . c");
        ui.press("Ctrl+L");
        QCOMPARE(ui.text().count("$$c"), 2);
        ui.press("Del");
        QCOMPARE(ui.document().count(), 1);
        QCOMPARE(ui.document().history().count(), 3);
    }

    void aClickChangesOnlyTheCurrentOfSeveral() {
        Driver ui(postOf("abc"));
        ui.chooseInOutline(0);
        ui.press("Shift+Down");
        QCOMPARE(ui.workspace().editor().selection(), (Selection{0, 1}));
        ui.click("2:1");
        QCOMPARE(ui.text(), postOf("abc").replace("b .", "b 1"));
    }

    void severalAreDraggedTogether() {
        Driver ui(postOf("abcde"));
        ui.chooseInOutline(0);
        ui.chooseInOutline(4, Qt::ControlModifier);
        emit ui.workspace().outline().dropped(3);
        QCOMPARE(ui.text(), postOf("bcaed"));
        QCOMPARE(ui.workspace().editor().selection(), (Selection{2, 3}));
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), postOf("abcde"));
    }

    void chessStartsInTheHandAndIsRemembered() {
        Driver ui;
        QVERIFY(toolbarCommands(ui).contains("crop") && !toolbarCommands(ui).contains("flip"));
        ui.pane().setFocus();
        ui.clickButton("+ Chess");
        QVERIFY(ui.board().hasFocus());
        QVERIFY(!toolbarCommands(ui).contains("crop") && toolbarCommands(ui).contains("flip"));
        ui.click("e4");
        QVERIFY(ui.workspace().editor().isUntouched());
        ui.trigger("new");
        QCOMPARE(gameOf(ui.workspace().editor().diagram()), Game::Chess);
    }

    void whatAFenCannotHoldIsOneClickAway_data() {
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<QString>("written");
        QTest::newRow("flip") << QStringList{"Ctrl+Shift+F"} << "reverse=true";
        QTest::newRow("footer") << QStringList{"F6", "M"} << "|m\n}}";
        QTest::newRow("up-down arrow") << QStringList{"|"} << "|ud|";
    }
    void whatAFenCannotHoldIsOneClickAway() {
        QFETCH(QStringList, keys);
        QFETCH(QString, written);
        Driver ui(fen);
        ui.hover("d4");
        for (const QString& key : keys)
            ui.press(key);
        QCOMPARE(ui.text(), fen);
        QVERIFY2(ui.banner().startsWith("FEN"), qPrintable(ui.banner()));
        ui.clickButton("Convert to: Wiki template");
        QVERIFY2(ui.text().contains(written), qPrintable(ui.text()));
        QCOMPARE(ui.document().history().count(), 1);
    }

    void tilesOfferAMarkupWithCoordinates() {
        Driver ui("<img src=GNW.gif><img src=GN_.gif><br><img src=GW_.gif><img src=GMD.gif>");
        ui.clickButton("Coordinates");
        ui.clickButton("Convert to: Forum markup in [go] tags");
        QVERIFY(ui.text().startsWith("[go]$$Bc\n"));
    }

    void shadingLeavesAStone() {
        Driver ui("$$\n$$ X .");
        ui.type("?");
        ui.drag("1:1", "2:1");
        QCOMPARE(ui.lines(), "B/ X ?");
    }

    void aFoldedGroupRemembersBeingOpened() {
        Driver ui;
        ui.clickButton("Half stones");
        ui.clickButton("Black half");
        QCOMPARE(Settings().openToolGroups(), QStringList{"halfStones"});
    }

    void theBoardZoomsAboutThePointerAndKeepsTheCursorInView() {
        Driver ui;
        const QRectF usual = ui.board().rectOf({9, 9});
        QVERIFY(std::abs(usual.center().x() - ui.board().width() / 2.0) < 2);
        ui.hover("D16");
        const QPoint before = ui.pointAt("D16");
        for (int step = 0; step < 4; ++step)
            ui.press("Ctrl+=");
        QVERIFY(ui.board().rectOf({9, 9}).width() > 2 * usual.width());
        QVERIFY((ui.pointAt("D16") - before).manhattanLength() < 2 * usual.width());
        for (int step = 0; step < 15; ++step)
            ui.press("Right");
        QVERIFY(ui.board().rect().contains(ui.pointAt("T16")));
        ui.press("Ctrl+0");
        QCOMPARE(ui.board().rectOf({9, 9}), usual);
    }

    void theSearchRunsAnyCommand() {
        Driver ui;
        for (const char* words : {"appear dark", "appear light"}) {
            ui.trigger("findCommand");
            QLineEdit* field = ui.window().findChildren<CommandSearch*>().constLast()->findChild<QLineEdit*>();
            QTest::keyClicks(field, words);
            QTest::keyClick(field, Qt::Key_Return);
            QTRY_COMPARE(isDark(ui.board().palette()), QString(words).endsWith("dark"));
        }
    }
};

BOARDMARK_SUITE(WindowPartsTest)

} // namespace boardmark::testing::window_parts_test

#include "window_parts_test.moc"
