#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "views/page/page_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QScrollBar>
#include <QTest>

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
        PageView& page = showPage(ui);
        ui.press("B");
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
        page.setFocus();
        for (int block = 0; block < 4; ++block)
            ui.press("Down");
        QCOMPARE(page.accessibleDescription(), "Hidden");
        ui.press("Return");
        QCOMPARE(endTop(), folded);
    }

    void bothScrollTogether() {
        Driver ui(QString("A line of prose.\n\n[go]$$\n$$ X .[/go]\n\n").repeated(300));
        PageView& page = showPage(ui);
        for (int step = 0; step < 5; ++step)
            page.verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
        QVERIFY(page.topPosition() > 200);
        QCOMPARE(ui.pane().lineOf(ui.pane().topPosition()), ui.pane().lineOf(page.topPosition()));
        ui.pane().verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        QTRY_VERIFY(!page.rectOf(ui.pane().topPosition()).isNull());
    }

    void readsOnlyWhatIsInView() {
        const QString text = QString("Words.\n\n").repeated(100000);
        int read = 0;
        PageBlocks blocks(text, [&](int start) {
            ++read;
            return article::sectionAt({text}, article::Dialect::Forum, start);
        });
        QCOMPARE(blocks.at(10)->block().position, 8);
        QCOMPARE(read, 1);
        blocks.at(400000);
        read = 0;
        blocks.follow(ChangeSet(Replacements{{{400000, 400000}, {}}}));
        QCOMPARE(blocks.at(400001)->block().position, 400000);
        QVERIFY(read <= 2);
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
