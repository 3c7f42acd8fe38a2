#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "views/page/page_edit.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QScrollBar>
#include <QTest>
#include <QToolButton>

namespace boardmark::testing::page_test {
namespace {

constexpr const char* post =
    "Some [b]words[/b] here.\n\n[go]$$\n$$ . . .[/go]\n\n[go]$$\n$$ . . .[/go]\n\n[hide]Secret[/hide]\nEnd.";

PageView& showPage(Driver& ui) {
    ui.press("F5");
    return *ui.workspace().centralView().page();
}

void clickAt(Driver& ui, QPointF point) {
    QTest::mouseClick(ui.window().windowHandle(), Qt::LeftButton, {},
                      ui.workspace().centralView().page()->viewport()->mapTo(&ui.window(), point.toPoint()));
}

int placeOf(Driver& ui, const QString& words) {
    return static_cast<int>(ui.text().lastIndexOf(words));
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void everyDiagramTakesClicks() {
        Driver ui(post);
        ui.press("B");
        PageView& page = showPage(ui);
        clickAt(ui, page.rectOf(placeOf(ui, "[go]")).center());
        QCOMPARE(ui.workspace().editor().current(), 1);
        QCOMPARE(ui.text(), QString(post).replace(". . .[/go]\n\n[hide]", ". X .[/go]\n\n[hide]"));
        ui.click("3:1");
        QCOMPARE(ui.lines(), "B/ . X X");
        ui.press("F5");
        ui.click("1:1");
        QCOMPARE(ui.lines(), "B/ X X X");
    }

    void aClickInProsePlacesTheCaretAndThePageFollowsTyping() {
        Driver ui(post);
        PageView& page = showPage(ui);
        const QRectF first = page.rectOf(0);
        clickAt(ui, {first.right() - 5, first.center().y()});
        QCOMPARE(ui.workspace().caret(), placeOf(ui, "here.") + 5);
        ui.type(QString(" More").repeated(30));
        QVERIFY(page.rectOf(0).height() > 2 * first.height() - 10);
    }

    void aHiddenPartUnfoldsByMouseAndByKeys() {
        Driver ui(post);
        PageView& page = showPage(ui);
        const auto endTop = [&] { return page.rectOf(placeOf(ui, "End")).top(); };
        const qreal folded = endTop();
        clickAt(ui, page.rectOf(placeOf(ui, "[hide]")).center());
        QVERIFY(endTop() > folded);
        clickAt(ui, page.rectOf(placeOf(ui, "[hide]")).center());
        QCOMPARE(endTop(), folded);
        for (const char* key : {"Ctrl+End", "Up", "Return"})
            ui.press(key);
        QVERIFY(endTop() > folded);
        QCOMPARE(ui.text(), post);
    }

    void bothScrollTogether() {
        Driver ui(QString("A line of prose.\n\n[go]$$\n$$ X .[/go]\n\n").repeated(300));
        PageView& page = showPage(ui);
        ui.press("Ctrl+U");
        QCoreApplication::processEvents();
        for (int step = 0; step < 5; ++step)
            page.verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
        QVERIFY(page.topPosition() > 200);
        QCOMPARE(ui.pane().lineOf(ui.pane().topPosition()), ui.pane().lineOf(page.topPosition()));
        ui.pane().verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        QTRY_VERIFY(!page.rectOf(ui.pane().topPosition()).isNull());
    }

    void textFlowsBesideAFloatingDiagram() {
        const QString board = "{{Chess diagram%1|align=%2|fen=7k/8/8/8/8/8/8/K7}}\n";
        Driver ui(board.arg("", "tright") + "Beside.\n== A ==\n" + board.arg(" small", "tleft") + "Right of it.");
        PageView& page = showPage(ui);
        const QRectF right = page.rectOf(0);
        const QRectF words = page.rectOf(placeOf(ui, "Beside"));
        QCOMPARE(words.top(), right.top());
        QVERIFY(std::abs(right.right() - words.right()) < 2);
        const QRectF left = page.rectOf(placeOf(ui, "{{Chess"));
        QVERIFY(left.top() > right.bottom() && std::abs(left.left() - words.left()) < 8 &&
                left.width() < right.width());
        clickAt(ui, {left.right() + 18, left.top() + 8});
        QCOMPARE(ui.workspace().caret(), placeOf(ui, "Right of"));
    }

    void diagramsInATableStandSideBySideAndTakeClicks() {
        Driver ui("[table][tr][td][go]$$\n$$ . . .[/go][/td][td][go]$$\n$$ . . .[/go][/td][/tr][/table]");
        PageView& page = showPage(ui);
        const QRectF first = page.rectOf(static_cast<int>(ui.text().indexOf("[go]")));
        const QRectF second = page.rectOf(placeOf(ui, "[go]"));
        QVERIFY(first.top() == second.top() && first.right() < second.left());
        clickAt(ui, second.center());
        QVERIFY(ui.text().contains("$$ . 1 .[/go][/td][/tr]"));
    }

    void theStatusBarShowsAndChangesTheDialect() {
        Driver ui(post);
        PageView& page = showPage(ui);
        auto& button = ui.named<QToolButton>("Text markup");
        QCOMPARE(button.text(), "BBCode");
        QTest::mouseClick(&button, Qt::LeftButton);
        auto* menu = button.findChild<QMenu*>();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().constFirst()).center());
        QCOMPARE(button.text(), "Plain text");
        QCOMPARE(page.blocks().at(0)->block().text(), "Some [b]words[/b] here.");
    }

    void copiesRichText() {
        Driver ui(post);
        ui.trigger("copyRichText");
        const QMimeData& data = *QGuiApplication::clipboard()->mimeData();
        QVERIFY(data.html().contains("<b>words</b>") && data.html().count("data:image/png") == 2);
        QVERIFY(data.text().startsWith("Some words here.\n\nGo diagram"));
    }
};

BOARDMARK_SUITE(PageTest)

} // namespace boardmark::testing::page_test

#include "page_test.moc"
