#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"
#include "views/moves/moves_view.h"
#include "views/page/page_edit.h"
#include "views/panels/tool_palette.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QPainter>
#include <QTest>

namespace boardmark::testing::page_editing_test {
namespace {

const QString diagram = "[go]$$\n$$ . . .[/go]";

/// A window that shows the page, with the caret at ‸ or the selection in «…».
class PageDriver : public Driver {
public:
    explicit PageDriver(QString marked, const char* dialect = "bbcode")
        : Driver(QString(marked).remove(u'‸').remove(u'«').remove(u'»')) {
        document().chooseDialect(*dialectNamed(QString::fromLatin1(dialect)));
        press("F5");
        marked.replace(u'‸', "«»");
        workspace().prose().select(static_cast<int>(marked.indexOf(u'«')), static_cast<int>(marked.indexOf(u'»')) - 1);
    }

    PageEdit& page() { return *workspace().centralView().page(); }
    QString marked() {
        return QString(text())
            .insert(page().selection().end, u'»')
            .insert(page().selection().begin, u'«')
            .replace("«»", "‸");
    }
    /// Keys by name, and words in quotes.
    void run(const QString& script) {
        const QStringList parts = script.split(u'"');
        for (int index = 0; index < parts.size(); ++index) {
            if (index % 2 == 1)
                type(parts[index]);
            for (const QString& key : index % 2 == 0 ? parts[index].split(u' ', Qt::SkipEmptyParts) : QStringList())
                press(key);
        }
    }
    QPoint pointOf(const QString& words) {
        const auto stop = page().stops().stopAt(static_cast<int>(text().indexOf(words))).value();
        page().rectOf(0);
        return (page().stops().rectOf(stop).center() + page().originOf(stop.place).value() + QPointF(1, 0)).toPoint();
    }
};

void compose(QWidget& widget, const QString& uncommitted, const QString& committed = {}) {
    QInputMethodEvent event(uncommitted, {});
    event.setCommitString(committed);
    QApplication::sendEvent(&widget, &event);
}

} // namespace

class PageEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aChosenDiagramHasItsShortcuts() {
        PageDriver ui("Look:‸\n\n[fen]4k3/8/8/8/8/8/8/4K3 w - - 0 1[/fen]");
        ui.run("Right Return");
        QCOMPARE(QApplication::focusWidget(), &ui.board());
        ui.press("Ctrl+Home");
        QVERIFY2(ui.text().contains("rnbqkbnr/pppppppp"), qPrintable(ui.text()));
    }

    void bothGamesCanBeWrittenForWikipedia() {
        for (const char* keys : {"Ctrl+1", "Ctrl+2"}) {
            Driver ui;
            ui.press(keys);
            ui.press("F5");
            ui.clickButton("Wikipedia");
            QVERIFY2(ui.text().contains("{{"), keys);
        }
    }

    void keys_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const QString& before, const QString& script, const QString& after) {
            QTest::newRow(name) << before << script << after;
        };
        const QString table = "[table][tr][td]a[/td][td]b[/td][/tr]\n[tr][td]c[/td][td][/td][/tr][/table]";
        row("arrows skip markup", "a‸[b]b[/b] :b1: c", "Right Right Right Right", "a[b]b[/b] :b1: ‸c");
        row("words", "‸one [i]two[/i] three", "Ctrl+Right Ctrl+Shift+Right Ctrl+B", "one [b][i]«two[/i][/b] »three");
        row("a word is deleted", "one two‸", "Ctrl+Backspace \"x\"", "one x‸");
        row("lines", "one\ntw‸o\nthree", "Down Home Up Shift+End", "one\n«two»\nthree");
        row("the end is after the last words", "‸a\n\n[quote]b[/quote]\n", "Ctrl+End \"c\"",
            "a\n\n[quote]bc‸[/quote]\n");
        row("below a last quotation", "[quote]b‸[/quote]\n", "Down \"c\"", "[quote]b[/quote]\n\nc‸\n");
        row("over a diagram", "a‸\n\n" + diagram + "\n\nb", "Right", "a\n\n«" + diagram + "»\n\nb");
        row("past a diagram", "a‸\n\n" + diagram + "\n\nb", "Down Down", "a\n\n" + diagram + "\n\nb‸");
        row("between diagrams", "‸" + diagram + "\n\n" + diagram, "Down Down \"x\"", diagram + "\n\nx‸\n\n" + diagram);
        row("letters are tools only on a chosen diagram", "‸" + diagram, "Right Return Right B Space Escape \"b\"",
            "[go]$$\n$$ . . X[/go]\n\nb‸");
        row("Ctrl+I is italic here", "«a»\n\n[go]$$\n$$ X[/go]", "Ctrl+I", "[i]«a»[/i]\n\n[go]$$\n$$ X[/go]");
        row("an empty paragraph does not stay", "a‸\n\nb", "Return Down", "a\n\n‸b");
        row("cells", "‸" + table, "Right Down \"x\" Tab \"y\"", QString(table).replace("c[/td][td]", "cx[/td][td]y‸"));
        row("a line is one undo step", "a‸", "\" b c\" Return \"d\" Ctrl+Z Ctrl+Z Ctrl+Z", "a‸");
        row("undo gives the typed sign", "a‸", "Return \"- \" Ctrl+Z \"b\"", "a\n\n- b‸");
        row("a chosen diagram is hidden", "‸" + diagram + "\n", "Right Return Ctrl+Shift+H",
            "[hide]\n«" + diagram + "»\n[/hide]\n");
        row("words and diagrams move together", "«a\n\n" + diagram + "»\n\nb\n", "Ctrl+X Ctrl+End Return Ctrl+V",
            "b\n\na\n\n" + diagram + "‸\n");
        row("in the text pane", "«a» b", "Ctrl+U F6 Ctrl+B End Ctrl+I \"c\"", "[b]a[/b] b[i]c‸[/i]");
    }
    void keys() {
        QFETCH(QString, before);
        QFETCH(QString, script);
        QFETCH(QString, after);
        PageDriver ui(before);
        if (script.startsWith("Ctrl+U")) {
            ui.press("Ctrl+U");
            ui.pane().setFocus();
            script = script.section(u' ', 2);
        }
        ui.run(script);
        QVERIFY2(ui.marked() == after, qUtf8Printable(ui.marked() + " / " + ui.status()));
    }

    void leavingAnEmptyParagraphLeavesNoTrace() {
        PageDriver ui("a‸\n\nb");
        const qreal top = ui.page().rectOf(3).top();
        ui.press("Return");
        QVERIFY(ui.page().rectOf(static_cast<int>(ui.text().indexOf(u'b'))).top() > top);
        ui.press("Up");
        QVERIFY(!ui.document().isModified() && !ui.document().history().canUndo());
    }

    void theMouseSelects() {
        PageDriver ui("‸One [b]two[/b] three.");
        QWidget* viewport = ui.page().viewport();
        QTest::mouseDClick(viewport, Qt::LeftButton, {}, ui.pointOf("wo"));
        QCOMPARE(ui.marked(), "One [b]«two»[/b] three.");
        QTest::qWait(QApplication::doubleClickInterval() + 20);
        QTest::mouseClick(viewport, Qt::LeftButton, {}, ui.pointOf("ne"));
        QTest::mouseClick(viewport, Qt::LeftButton, Qt::ShiftModifier, ui.pointOf("ree"));
        QCOMPARE(ui.marked(), "O«ne [b]two[/b] th»ree.");
    }

    void aDragIsOneStep() {
        PageDriver ui("«a\n\n" + diagram + "»\n\nb\n");
        const QString old = ui.text();
        emit ui.page().dropped(nullptr, static_cast<int>(old.size()) - 1, true);
        QCOMPARE(ui.text(), "ba\n\n" + diagram + "\n");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), old);
    }

    void anInputMethodComposes() {
        PageDriver ui("a‸", "markdown");
        compose(ui.page(), "k");
        compose(ui.page(), "こう");
        QCOMPARE(ui.page().inputMethodQuery(Qt::ImSurroundingText).toString(), "a");
        compose(ui.page(), "だ", "コウ");
        QCOMPARE(ui.marked(), "aコウだ‸");
        compose(ui.page(), {});
        QCOMPARE(ui.marked(), "aコウ‸");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), "a");
    }

    void whatIsNotUnderstoodIsOnePiece() {
        PageDriver ui("a‸{{chess notation}} b", "wikitext");
        ui.press("Shift+Right");
        QCOMPARE(ui.marked(), "a«{{chess notation}}» b");
        ui.press("Return");
        QVERIFY(ui.pane().isVisible() && ui.pane().hasFocus());
        QCOMPARE(ui.pane().textCursor().selectedText(), "{{chess notation}}");
    }

    void whatTheDialectLacksIsNotOffered() {
        PageDriver ui("a‸", "senseis");
        const auto isOffered = [&](const char* name) { return ui.window().findChild<QAction*>(name)->isVisible(); };
        QVERIFY(isOffered("bold") && isOffered("table") && !isOffered("hide"));
        ui.document().chooseDialect(*dialectNamed(u"plain"));
        QVERIFY(!isOffered("bold") && !isOffered("table") && isOffered("quote"));
    }

    void aLinkAsksForItsAddress() {
        PageDriver ui("See «this».", "markdown");
        whenDialogOpens([](QWidget& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("example.org/ko");
            static_cast<QInputDialog&>(dialog).accept();
        });
        ui.press("Ctrl+K");
        QCOMPARE(ui.text(), "See [this](http://example.org/ko).");
    }

    void richTextArrivesInTheDialect_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("source");
        QTest::newRow("Markdown") << "markdown"
                                  << "x\n\n## Ko\n\nA **big** 2\\*3\\* [one](https://a.org/)\n\n- *b*\n  1. c\n\n| d | "
                                     "e |\n| --- | --- |\n| f |  |";
        QTest::newRow("BBCode")
            << "bbcode"
            << "x\n\n[size=150][b]Ko[/b][/size]\n\nA [b]big[/b] 2*3* "
               "[url=https://a.org/]one[/url]\n\n[list]\n[*][i]b[/i]\n[list=1]\n[*]c\n[/list]\n[/list]\n\nd, e\nf,";
        QTest::newRow("wikitext") << "wikitext"
                                  << "x\n\n== Ko ==\n\nA '''big''' 2*3* [https://a.org/ one]\n\n* ''b''\n*# c\n\n{| "
                                     "class=\"wikitable\"\n! d !! e\n|-\n| f || \n|}";
    }
    void richTextArrivesInTheDialect() {
        QFETCH(QString, dialect);
        PageDriver ui("x‸", qPrintable(dialect));
        auto* data = new QMimeData;
        data->setText("Ko");
        data->setHtml("<b style=\"font-weight:normal\"><!--StartFragment--><h2>Ko</h2><p>A <span "
                      "style=\"font-weight:700\">big </span>2*3* "
                      "<a "
                      "href=\"https://a.org/\">one</a></p><ul><li><i>b</i><ol><li>c</ol></"
                      "ul><table><tr><td>d<td>e<tr><td>f<td></table></b>");
        QGuiApplication::clipboard()->setMimeData(data);
        ui.press("Ctrl+V");
        QTEST(ui.text(), "source");
    }

    void aPhotographIsSavedBesideTheDocument() {
        const Sandbox box;
        PageDriver ui("The club:‸\n", "markdown");
        QVERIFY(ui.window().files().saveTo(box.path("my post.md")));
        box.write("my-post-picture-1.png", "mine");
        QImage picture(200, 120, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        picture.setText("Location", "home");
        QGuiApplication::clipboard()->setImage(picture);
        ui.press("Ctrl+V");
        QTRY_COMPARE(ui.text(), "The club:\n\n![](my-post-picture-2.png)\n");
        QCOMPARE(box.read("my-post-picture-1.png"), "mine");
        QCOMPARE(QImage(box.path("my-post-picture-2.png")).pixelColor(9, 9), QColor(Qt::darkGreen));
        QVERIFY(!box.read("my-post-picture-2.png").contains("home"));
    }

    void aDiagramWithoutCaptionsGetsTheDialects() {
        Driver ui("```chessboard\nfen: 8/8/8/8/8/8/8/K6k\n```\n");
        ui.press("F2");
        ui.type("A draw");
        QVERIFY2(ui.text().endsWith("```\n\n*A draw*\n"), qPrintable(ui.text()));
    }

    void aClickOnADiagramsOwnCaptionEditsIt() {
        PageDriver ui("‸[go]$$ Ko\n$$ . . .[/go]");
        ui.page().rectOf(0);
        QTest::mouseClick(&ui.board(), Qt::LeftButton, {}, {ui.board().width() / 2, ui.board().height() - 4});
        ui.run("End \" fight\" Return Escape \"Next\"");
        QCOMPARE(ui.text(), "[go]$$ Ko fight\n$$ . . .[/go]\n\nNext");
    }

    void toolsAreOnlyBesideTheChosenDiagram() {
        PageDriver ui("‸Words.\n\n" + diagram);
        QVERIFY(!ui.pane().isVisible() && !ui.workspace().tools().isVisible());
        const QRectF before = ui.page().rectOf(8);
        ui.click("2:1");
        const QWidget& tools = ui.workspace().tools();
        QVERIFY(tools.isVisible());
        QCOMPARE(ui.page().rectOf(8), before);
        const QPoint corner = ui.page().viewport()->mapFromGlobal(tools.mapToGlobal(tools.rect().topRight()));
        QVERIFY(corner.x() < ui.page().column().left() && corner.y() <= before.top() + 1);
    }

    void aScreenReaderGetsTextWithACaret() {
        PageDriver ui("[b]One[/b] two‸\n\n[go]$$\n$$ X[/go]");
        QAccessibleTextInterface* text = QAccessible::queryAccessibleInterface(&ui.page())->textInterface();
        QVERIFY(text->text(0, -1).startsWith("One two\nGo diagram"));
        QCOMPARE(text->cursorPosition(), 7);
        text->setSelection(0, 1, 5);
        QCOMPARE(ui.marked().left(18), "[b]O«ne[/b] t»wo\n\n");
        QVERIFY(text->characterRect(4).left() > text->characterRect(0).left());
    }

    void aGoMoveHasAMenu() {
        const QString post = "[go]$$\n$$ 1 2 3 .[/go]\n\nBlack 3 is slow.";
        PageDriver ui("‸" + post);
        ui.chooseFromContextMenu(*ui.page().viewport(), ui.pointOf("3 is"), "Diagram here");
        QCOMPARE(ui.document().count(), 2);
        ui.press("Ctrl+Z");
        ui.press("F5");
        ui.workspace().tools().choose(go::Tool{go::Tool::Kind::Drag});
        ui.chooseFromContextMenu(ui.board(), ui.pointAt("2:1"), "Branch");
        ui.click("4:1");
        QCOMPARE(ui.lines(), "Wm2/ X . . 1");
        ui.press("F8");
        auto& moves = ui.named<MovesView>("Moves of the post");
        QTRY_COMPARE(moves.moves().moves[1].children.size(), size_t{2});
        ui.chooseFromContextMenu(*moves.viewport(), moves.rectOf(4).center().toPoint(), "Delete this move");
        QVERIFY2(ui.text().count("$$ X . . 1") == 0 && ui.text().startsWith(post), qPrintable(ui.text()));
    }

    void aChessMoveHasAMenu() {
        PageDriver ui("‸{{Chess diagram|fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR}}\n\nAfter 1.e4 e5 2.Nf3 Nc6 "
                      "all is well.",
                      "wikitext");
        QTRY_VERIFY(ui.workspace().editor().mentions().known());
        ui.chooseFromContextMenu(*ui.page().viewport(), ui.pointOf("5 2."), "Branch");
        ui.drag("c7", "c5");
        QVERIFY2(ui.text().contains("e5 (1...c5) 2.Nf3"), qPrintable(ui.text()));
        QTRY_VERIFY(ui.workspace().editor().mentions().known());
        ui.chooseFromContextMenu(*ui.page().viewport(), ui.pointOf("c6"), "Delete");
        QVERIFY2(ui.text().endsWith("2.Nf3 all is well."), qPrintable(ui.text()));
        ui.press("F8");
        QTRY_COMPARE(ui.named<MovesView>("Moves of the post").moves().moves.size(), size_t{5});
    }
};

BOARDMARK_SUITE(PageEditingTest)

} // namespace boardmark::testing::page_editing_test

#include "page_editing_test.moc"
