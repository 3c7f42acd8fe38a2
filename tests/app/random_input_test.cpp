#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"

#include <QTest>
#include <QTextDocument>

namespace boardmark::testing::random_input_test {

namespace {

QString startingText(QRandomGenerator& random) {
    const QString go = "[go]$$W Caption\n$$ -----\n$$ | X 1 .\n$$ | . , a\n$$ {AR 1:1 2:2}[/go]\n";
    const QString chess = "{{Chess diagram 3x3|tright|Head\n|kl|  |  |=\n|  |  |  |=\n|  |  |kd|=\n|Foot}}\n";
    QString text = "Prose\u00a0with 😀 and\u2029odd\u2028breaks\n" + go + "<!-- " + chess + " -->\n" + chess +
                   "\n> $$\n> $$ . O\n\n" + formatNamed(u"tiles")->convert(board("/ X . ./ . . 1")).text +
                   "\n4k3/8/8/8/8/8/8/4K3\n\n" + go;
    return text.replace("\n", pick(random, {"\n", "\n", "\r\n"})) + pick(random, {"", "\r", "\r\n"});
}

/// One thing that a user might do.
void act(Driver& ui, QRandomGenerator& random) {
    const int size = static_cast<int>(ui.text().size());
    const QString snippet = pick(random, {"X", " ", "a", "\n", "\r\n", "$$ . .\n", "[go]", "[/go]", "<!--", "-->",
                                          "<nowiki>", "}}", "|", "碁", "\u00a0", "😀"});
    const int choice = random.bounded(12);
    (choice < 7 ? static_cast<QWidget&>(ui.pane()) : ui.board()).setFocus();
    switch (choice) {
    case 0: {
        const int at = chance(random, 15) ? 0 : random.bounded(size + 1);
        return ui.pane().select({at, chance(random, 70) ? at : std::min(size, at + random.bounded(12))});
    }
    case 1:
    case 2: return ui.type(pick(random, {"X", "O.", " ", "$", "k", "/", "1"}));
    case 3:
        return ui.press(pick(
            random, {"Backspace", "Del", "Return", "Shift+Return", "Ctrl+Backspace", "Down", "Shift+Right", "Ctrl+X"}));
    case 4: return ui.paste(snippet);
    case 5: {
        QInputMethodEvent composing("ご", {});
        QInputMethodEvent committing;
        committing.setCommitString(snippet);
        QCoreApplication::sendEvent(&ui.pane(), &composing);
        QCoreApplication::sendEvent(&ui.pane(), &committing);
        return;
    }
    case 6:
    case 7: return ui.press(pick(random, {"Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"}));
    case 8:
        return ui.press(pick(random, {"Ctrl+PgDown", "Ctrl+PgDown", "Ctrl+PgUp", "Ctrl+D", "Ctrl+R",
                                      "Ctrl+Shift+PgDown", "Ctrl+Right", "B", "T", "R", "F", "Del", "Space", "Up"}));
    default: break;
    }
    const std::optional<Diagram> shown = ui.board().model().shown();
    if (!shown || areaOf(*shown).isEmpty())
        return;
    const auto anywhere = [&] {
        return cellNumbers({random.bounded(areaOf(*shown).width()), random.bounded(areaOf(*shown).height())});
    };
    const QString from = anywhere();
    if (choice == 9)
        ui.drag(from, anywhere());
    else
        ui.click(from, pick(random, {Qt::LeftButton, Qt::RightButton}));
}

} // namespace

class RandomInputTest : public QObject {
    Q_OBJECT

private slots:
    void textBoardAndPaneStayEqual_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= rounds(15); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void textBoardAndPaneStayEqual() {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const QByteArray original = startingText(random).toUtf8();
        Driver ui;
        ui.window().files().openUntitled(original, "sample");
        Document& document = ui.document();
        for (int step = 0; step < 200; ++step) {
            act(ui, random);
            QCoreApplication::processEvents();
            QCOMPARE(ui.pane().document()->toRawText().replace(QChar::ParagraphSeparator, '\n'),
                     MirrorEdit::displayed(ui.text()));
            QCOMPARE(document.spans(), findDiagrams(ui.text(), document.dialect()));
            Document afresh;
            afresh.reset(document.content());
            afresh.chooseDialect(document.dialect());
            for (int index = 0; index < document.count(); ++index)
                QCOMPARE(document.problemsOf(index), afresh.problemsOf(index));
            if (const int current = ui.workspace().editor().current(); document.count() > 0)
                QCOMPARE(ui.board().model().diagram(),
                         afresh.withInheritedTurn(current, afresh.parse(current).diagram));
        }
        QVERIFY(document.history().count() > 10);
        while (document.history().canUndo())
            ui.press("Ctrl+Z");
        QCOMPARE(encodeText(ui.text(), document.content().format), original);
    }

    void mendingEitherTagOfAWrapperIsSeen() {
        const QString text = "A\n\n" + formatNamed(u"tiles")->convert(board("/ X . ./ . . 1")).text + "\n\nB";
        for (const char* word : {"go-diagram", "/div"}) {
            const auto at = static_cast<int>(text.indexOf(word)) + 2;
            Document document;
            document.reset({QString(text).insert(at, u'x'), {}});
            QVERIFY(document.spans() != scanAll(text));
            document.apply(Patch::verbatim({{{at, at + 1}, {}}}), {});
            QCOMPARE(document.spans(), scanAll(text));
        }
    }

    void guessesAboutALongTextAreMadeGood_data() { textBoardAndPaneStayEqual_data(); }
    void guessesAboutALongTextAreMadeGood() {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const QString part = startingText(random) + "\n\n";
        Document document;
        document.enableBackgroundScans();
        document.reset({part.repeated(4) + QString(200'000, u'.') + "\n\n" + part, {}});
        const QStringList typed{"", "x", "\n", "[go]", "[/go]", "{{", "}}", "<!--", "-->", "```\n", "$$ X O\n", part};
        for (int step = 1; step <= 24; ++step) {
            const int at = random.bounded(static_cast<int>(part.size()) * 3);
            const TextRange range{at, at + random.bounded(4)};
            document.apply(Patch::verbatim({{range, typed[random.bounded(typed.size())]}}), {});
            if (step % 3 != 0)
                continue;
            document.finishPendingScan();
            QCOMPARE(document.spans(), findDiagrams(document.text(), document.dialect()));
            QCOMPARE(document.textMirror()->text(), document.text());
            Document afresh;
            afresh.reset(document.content());
            afresh.chooseDialect(document.dialect());
            for (int index = 0; index < document.count(); ++index)
                QCOMPARE(document.problemsOf(index), afresh.problemsOf(index));
        }
    }
};

BOARDMARK_SUITE(RandomInputTest)

} // namespace boardmark::testing::random_input_test

#include "random_input_test.moc"
