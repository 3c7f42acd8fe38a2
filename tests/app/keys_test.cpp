#include "app/window/outline/outline_list.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QTest>

namespace boardmark::testing::keys_test {
namespace {

const QString goPost = "[go]$$ Corner\n$$ -------\n$$ | X 1 .\n$$ | Q 2 .[/go]\n\n[go]$$\n$$ X X[/go]\n\nWords\n";
const QString chessPost = "{{Chess diagram|tright||fen=4k3/8/8/8/8/8/8/4K2R|Mate}}\n\nWords\n";

QStringList diagramsIn(Driver& ui) {
    QStringList sources;
    for (const Span& span : ui.document().spans())
        sources += span.range.in(ui.text()).toString();
    return sources;
}

/// All but those that add a diagram or a line at the caret, and those of the other menus, which change none.
QList<QKeySequence> keysOfDiagramMenus(Driver& ui) {
    QList<QKeySequence> keys;
    for (const QMenu* menu : ui.window().menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        if (!QStringList{"&Diagram", "&Board", "&Moves"}.contains(menu->title()))
            continue;
        for (const QAction* action : menu->findChildren<QAction*>()) {
            if (!QStringList{"newGo19", "newChess", "followUp", "previous", "next", "editCaption", "engineLines"}
                     .contains(action->objectName()))
                keys += action->shortcuts();
        }
    }
    return keys;
}

} // namespace

/// Which keys act on the board, depending on where the focus is.
class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void noKeyChangesABoardWhileTyping_data() {
        QTest::addColumn<QString>("post");
        QTest::newRow("Go") << goPost;
        QTest::newRow("chess") << chessPost;
    }
    void noKeyChangesABoardWhileTyping() {
        QFETCH(QString, post);
        Driver ui(post);
        const QStringList diagrams = diagramsIn(ui);
        const QList<QKeySequence> keys = keysOfDiagramMenus(ui);
        QVERIFY(keys.size() > 25);
        ui.hover(post == goPost ? "2:1" : "e1");
        for (const QKeySequence& key : keys) {
            ui.workspace().goTo(0);
            ui.pane().setFocus();
            const int end = static_cast<int>(ui.text().size());
            ui.pane().select({end, end});
            // In the words this one asks for a link.
            if (key == QKeySequence("Ctrl+K"))
                whenDialogOpens([](QWidget& dialog) { dialog.close(); });
            ui.press(key.toString());
            ui.activate();
            QVERIFY2(diagramsIn(ui) == diagrams && !ui.board().model().step() && ui.pane().hasFocus(),
                     qPrintable(key.toString()));
        }
    }

    void theKeyStillWorksOnTheBoard() {
        Driver ui(goPost);
        ui.press("F2");
        ui.press("Ctrl+I");
        QCOMPARE(ui.text(), goPost);
        QCOMPARE(ui.status(), "The shortcut for “Swap colours” is off while you are typing. Use the menu.");
        ui.board().setFocus();
        ui.press("Ctrl+I");
        QVERIFY(ui.text().contains("| O 1 ."));
    }

    void aMenuCommandLeavesTheCaretInTheProse() {
        Driver ui(goPost);
        ui.pane().setFocus();
        const int end = static_cast<int>(goPost.size());
        ui.pane().select({end, end});
        ui.trigger("swapColors");
        ui.type("more");
        QVERIFY2(ui.text().contains("| O 1 .") && ui.text().endsWith("Words\nmore"), qPrintable(ui.text()));
    }

    void listsAndThePageKeepTheirKeys() {
        Driver ui(chessPost);
        ui.workspace().outline().setFocus();
        ui.press("Ctrl+Home");
        ui.press("F5");
        ui.press("F6");
        while (!QApplication::focusWidget()->inherits("boardmark::PageView"))
            ui.press("F6");
        ui.press("Ctrl+Home");
        QCOMPARE(ui.text(), chessPost);
    }
};

BOARDMARK_SUITE(KeysTest)

} // namespace boardmark::testing::keys_test

#include "keys_test.moc"
