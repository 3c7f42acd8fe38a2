#include "app/editor/editor.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

namespace boardmark::testing::editor_test {
namespace {

constexpr const char* post = "[go]$$\n$$X.[/go]\nOne.\n\n[go]$$\n$$O.[/go]\nTwo.\n";

void run(Editor& editor, const Command& command) {
    editor.apply(editor.plan(command).value(), command);
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandIsOneUndoStep() {
        const std::vector<Command> all{commands::setCell("2:1", "a"),
                                       commands::turn(1),
                                       commands::mirror(Qt::Horizontal),
                                       commands::swapColors(),
                                       commands::crop({0, 0, 1, 1}),
                                       commands::tidy(),
                                       commands::convert(*formatNamed(u"sl")),
                                       commands::remove(),
                                       commands::duplicate(),
                                       commands::moveWithProse(1),
                                       commands::moveAlone(1),
                                       commands::addExcerpt("Add", {.passages = {{board("/ a")}}}, 0),
                                       commands::addText("$$\n$$ b", 0)};
        for (const Command& command : all) {
            Editor editor;
            editor.document().reset({post, {}});
            editor.selectAll();
            run(editor, command);
            const QString changed = editor.document().text();
            QVERIFY2(changed != post && editor.document().history().count() == 1, qPrintable(command.title));
            QCOMPARE(editor.document().spans(), scanAll(changed));
            editor.document().history().undo();
            QCOMPARE(editor.document().text(), post);
            editor.document().history().redo();
            QCOMPARE(editor.document().text(), changed);
        }
    }

    void theModelHoldsTheCurrentDiagram() {
        Editor editor;
        editor.document().reset({post, {}});
        const QSignalSpy cells(&editor.model(), &BoardModel::dataChanged);
        const QSignalSpy resets(&editor.model(), &BoardModel::modelReset);
        run(editor, commands::setCell("2:1", "a"));
        QCOMPARE(cells.size(), 1);
        QCOMPARE(cells[0][0].toModelIndex(), editor.model().index(0, 1));
        QCOMPARE(resets.size(), 0);

        run(editor, commands::moveWithProse(1));
        QCOMPARE(editor.current(), 1);
        QCOMPARE(linesOf(editor.model().diagram().value()), "B/ X a");
        run(editor, commands::remove());
        QCOMPARE(linesOf(editor.model().diagram().value()), "B/ O .");
        run(editor, commands::remove());
        QVERIFY(!editor.model().diagram());
    }

    void undoingAReloadGivesTheOldBytes_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("mixed to CRLF") << QByteArray("a\r\nb\nc") << QByteArray("a\r\nb\r\nd");
        QTest::newRow("CRLF to mixed") << QByteArray("a\r\nb\r\nd") << QByteArray("a\r\nb\nc");
        QTest::newRow("only the line ends") << QByteArray("a\nb\n") << QByteArray("a\r\nb\r\n");
        QTest::newRow("another encoding") << QByteArray("\xef\xbb\xbf碁\r") << QByteArray("\xff\xfe\x61\0", 4);
    }
    void undoingAReloadGivesTheOldBytes() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        Document document;
        document.reset(documentOf(before).value());
        document.replaceContent(documentOf(after).value(), "Reload");
        QCOMPARE(document.bytes().value(), after);
        document.history().undo();
        QCOMPARE(document.bytes().value(), before);
    }

    void aCaptionMayHoldAnotherClosingTag() {
        for (const QString frame : {"[diagram]$$ Ends in [/go]\n$$ %1[/diagram]", "$$ Ends in [/go]\n$$ %1"})
            QCOMPARE(withCode(frame.arg("."), "1:1", "X"), frame.arg("X"));
    }
};

BOARDMARK_SUITE(EditorTest)

} // namespace boardmark::testing::editor_test

#include "editor_test.moc"
