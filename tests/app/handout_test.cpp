#include "app/engine/uci_engine.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/scripted_engine.h"

#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

namespace boardmark::testing::handout_test {
namespace {

/// Ctrl+O and the choice of a file.
constexpr int opening = 2;
constexpr int patience = 120'000;

/// 300 rows. Every third is a back-rank mate, and is rated by its number.
QByteArray puzzles() {
    QByteArray text = "PuzzleId,FEN,Moves,Rating,Themes\n";
    for (int row = 1; row <= 300; ++row)
        text += "id" + QByteArray::number(row) +
                (row % 3 == 0 ? ",3r2k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30,d8d2 a1a8 d2d8 a8d8," +
                                    QByteArray::number(row) + ",backRankMate mate\n"
                              : QByteArray(",r2k4/5ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1,d8e8 d5c7 e8d7 c7a8,900,fork\n"));
    return text;
}

QStringList pagesOf(const Sandbox& box) {
    return QString(box.runTool("pdftotext", {"out.pdf", "-"}).out).split(u'\f', Qt::SkipEmptyParts);
}

/// The handout's dialog, driven by clicks and keys that it counts.
class HandoutDialog {
public:
    HandoutDialog(QWidget& dialog, int& inputs) : m_dialog(dialog), m_inputs(inputs) {}

    QStringList rows() const {
        QStringList texts;
        for (QTreeWidgetItemIterator row(&tree()); *row; ++row)
            texts += (*row)->text(0);
        return texts;
    }
    QString message() const { return m_dialog.findChild<QLabel*>("handoutMessage")->text(); }

    void click(const char* name) {
        ++m_inputs;
        auto* button = m_dialog.findChild<QAbstractButton*>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
    }
    void clickRow(const QString& start) {
        ++m_inputs;
        const QTreeWidgetItem* row = tree().findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive).value(0);
        QVERIFY2(row, qPrintable(rows().join('\n')));
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualItemRect(row).center());
    }
    void choose(const char* name, const QString& start) {
        ++m_inputs;
        QTest::keyClicks(m_dialog.findChild<QComboBox*>(name), start);
    }
    void type(const char* name, const QString& text) {
        ++m_inputs;
        typeInto(m_dialog.findChild<QSpinBox*>(name), text);
    }
    void exportTo(const QString& path) {
        m_inputs += 2;
        QTest::keyClick(&m_dialog, Qt::Key_Return);
        chooseFile(path);
    }
    QTreeWidget& tree() const { return *m_dialog.findChild<QTreeWidget*>("problems"); }

private:
    QWidget& m_dialog;
    int& m_inputs;
};

/// A dialog that the steps leave open is cancelled, also after a failure.
void inHandoutDialog(int& inputs, const std::function<void(HandoutDialog&)>& steps) {
    whenDialogOpens([&inputs, steps](QWidget& widget) {
        HandoutDialog dialog(widget, inputs);
        steps(dialog);
        if (widget.isVisible())
            widget.close();
    });
}

void useEngine(const QString& path) {
    Settings().setEngine(path);
}

} // namespace

/// Making handouts, and asking the engine, in the window and with the commands.
class HandoutTest : public QObject {
    Q_OBJECT

private slots:
    void twelvePuzzlesOfAThemeAreCheckedAndPrintedInEightActions() {
        if (!UciEngine::find({}))
            QSKIP("Stockfish is not installed.");
#ifndef Q_OS_LINUX
        QSKIP("The print dialog is the system's own, which a test cannot answer.");
#endif
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("puzzles.csv", puzzles()));
        int inputs = 0;
        inHandoutDialog(inputs, [&](HandoutDialog& dialog) {
            dialog.choose("puzzleTheme", "back");
            dialog.type("mostProblems", "12");
            dialog.click("checkAll");
            QTRY_COMPARE_WITH_TIMEOUT(dialog.message(), "Checked: 12. Faulty: 0.", patience);
            dialog.click("print");
            whenDialogOpens([&](QWidget& printing) {
                ++inputs;
                static_cast<QPrintDialog&>(printing).printer()->setOutputFileName(box.path("out.pdf"));
                static_cast<QPrintDialog&>(printing).done(QDialog::Accepted);
            });
        });
        ui.clickButton("Handout…");
        QTRY_COMPARE_WITH_TIMEOUT(ui.status(), "Sent to the printer.", patience);
        QCOMPARE(opening + ui.inputs() + inputs, 8);
        const QStringList pages = pagesOf(box);
        QCOMPARE(pages.size(), 3);
        QCOMPARE((pages[0] + pages[1]).count("White to move"), 12);
        QVERIFY(!(pages[0] + pages[1]).contains("Ra8") && !(pages[0] + pages[1]).contains("backRank"));
        QCOMPARE(pages[2].count("31.Ra8+ Rd8 32.Rxd8#"), 12);
    }

    void aWrongSolutionInAPostIsMendedInTwoActions() {
        const QString sound = "Black to live. ¶ <B/ 1/2> ¶ Black to kill. ¶ <B/> ¶ <B/ 1 2> ¶ ";
        Driver ui(problemPost(sound + "<B/ . 1>"));
        int inputs = 0;
        inHandoutDialog(inputs, [&](HandoutDialog& dialog) {
            QCOMPARE(dialog.rows(),
                     (QStringList{"2 · Black to play", "Nothing says which of its lines is the solution.",
                                  "Black to kill.", "Solution: A19 B19", "Variation: B19", "1 · Black to play",
                                  "Black to live.", "Solution: A19"}));
            dialog.clickRow("Variation");
            dialog.click("markSolution");
            QCOMPARE(dialog.rows().mid(3),
                     (QStringList{"2 · Black to play", "Black to kill.", "Solution: B19", "Variation: A19 B19"}));
        });
        ui.trigger("handout");
        QCOMPARE(inputs, 2);
        QCOMPARE(ui.text(), problemPost(sound + "Solution: ¶ <B/ . 1>"));
        ui.document().history().undo();
        QCOMPARE(ui.text(), problemPost(sound + "<B/ . 1>"));
    }

    void aRecordsCorrectionsLastWhileItIsOpen() {
        Driver ui;
        ui.paste("(;SZ[19]AW[aa]C[Kill.](;B[bb])(;B[ab]))");
        int inputs = 0;
        inHandoutDialog(inputs, [&](HandoutDialog& dialog) {
            dialog.clickRow("Solution");
            dialog.click("markFailure");
            whenDialogOpens([](QWidget& input) {
                input.findChild<QPlainTextEdit*>()->setPlainText("Capture.");
                static_cast<QDialog&>(input).accept();
            });
            dialog.click("editQuestion");
        });
        ui.clickButton("Handout…");
        QStringList rows;
        inHandoutDialog(inputs, [&](HandoutDialog& dialog) { rows = dialog.rows(); });
        ui.clickButton("Handout…");
        QCOMPARE(rows, (QStringList{"1 · Black to play", "Capture.", "Solution: A18", "Failure: B18"}));
    }

    void problemsAreChosenAndOrderedInTheDialog() {
        const Sandbox box;
        Driver ui(problemPost(
            "Apple? ¶ <rook> ¶ 1.Rd8# ¶ Berry? ¶ <other rook> ¶ 1.Rc8# ¶ Cherry? ¶ <black rook> ¶ 1...Ra1#"));
        int inputs = 0;
        inHandoutDialog(inputs, [&](HandoutDialog& dialog) {
            dialog.clickRow("1 ·");
            QTest::keyClick(&dialog.tree(), Qt::Key_Space);
            QTRY_COMPARE(dialog.message(), "Problems: 2. Doubtful: 0.");
            dialog.clickRow("Cherry");
            dialog.click("printEarlier");
            dialog.click("nameLine");
            dialog.exportTo(box.path("out.pdf"));
        });
        ui.trigger("handout");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        const QStringList pages = pagesOf(box);
        QVERIFY2(pages[0].contains("Name") && pages[0].contains("Cherry?") && !pages[0].contains("Apple"),
                 qPrintable(pages[0]));
        QVERIFY2(pages[1].indexOf("Ra1#") < pages[1].indexOf("Rc8#") && pages[1].contains("Ra1#"),
                 qPrintable(pages[1]));
    }

    void exportingAgainNeverBringsBackWhatWasLeftOut() {
        const Sandbox box;
        Driver ui(problemPost("Apple? ¶ <rook> ¶ Berry? ¶ <other rook>"));
        Settings().setExportValues({{"type", "worksheet"}, {"moves", "hidden"}});
        int inputs = 0;
        inHandoutDialog(inputs, [&](HandoutDialog& dialog) {
            dialog.clickRow("1 ·");
            QTest::keyClick(&dialog.tree(), Qt::Key_Space);
            dialog.exportTo(box.path("out.pdf"));
        });
        ui.trigger("export");
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        bool asks = false;
        inHandoutDialog(inputs, [&](HandoutDialog&) { asks = true; });
        ui.trigger("exportAgain");
        QVERIFY(asks);
        QVERIFY(pagesOf(box).at(0).contains("Berry") && !pagesOf(box).at(0).contains("Apple"));
    }

    void theOutlineMarksADiagram() {
        Driver ui(problemPost("[b]Two[/b] ¶ <B/> ¶ <B/ . 1>"));
        ui.chooseInOutline(1);
        ui.trigger("markProblem");
        QCOMPARE(exercisesOfText(ui.text()).size(), 2);
        QCOMPARE(ui.status(), "A handout prints it as a problem.");
    }

    void aHangingEngineLeavesTheDialogAlive() {
        const Sandbox box;
        Driver ui(problemPost("<rook> ¶ 1.Rd8#"));
        useEngine(scriptedEngine(box, "hang"));
        int inputs = 0;
        inHandoutDialog(inputs, [&](HandoutDialog& dialog) {
            dialog.click("checkOne");
            QTRY_VERIFY(box.files().contains("engine.log") && box.read("engine.log").contains("go "));
            dialog.click("cancelJob");
            QTRY_COMPARE(dialog.message(), "Checked: 0. Faulty: 0.");
            useEngine(box.path("gone"));
            dialog.click("checkAll");
            QTRY_COMPARE(dialog.message(), "The engine " + box.shownPath("gone") + " was not found.");
        });
        ui.trigger("handout");
        QCOMPARE(inputs, 3);
    }

    void aKeyWritesTheEnginesLine_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("after a diagram") << "<two moves>"
                                         << "<two moves> ¶ 31.Ra8+ Rd8 32.Rxd8#";
        QTest::newRow("at the caret") << "<two moves> ¶ Best is"
                                      << "<two moves> ¶ Best is 31.Ra8+ Rd8 32.Rxd8#";
        QTest::newRow("going on with the text's") << "<two moves> ¶ 31.Ra8+"
                                                  << "<two moves> ¶ 31.Ra8+ Rd8 32.Rxd8#";
        QTest::newRow("in the author's style") << "<two moves> ¶ Schlecht ist 31. Tb1."
                                               << "<two moves> ¶ 31\\. Ta8+ Td8 32. Txd8# ¶ Schlecht ist 31. Tb1.";
    }
    void aKeyWritesTheEnginesLine() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Sandbox box;
        Driver ui(problemPost("# Mate ¶ " + before));
        useEngine(scriptedEngine(box, "info multipv 1 score mate 2 pv a1a8 d2d8 a8d8; "
                                      "info multipv 2 score cp -3 pv h2h3; bestmove a1a8"));
        if (const auto end = static_cast<int>(ui.text().size()); !before.endsWith(u'.') && !before.endsWith(u'>'))
            ui.pane().select({end, end});
        ui.press("F12");
        QTRY_VERIFY(ui.banner().contains("best lines"));
        QCOMPARE(std::get<chess::Diagram>(ui.board().model().shown().value()).overlays.items.size(), 2);
        ui.press("Return");
        QCOMPARE(exercisesOfText(ui.text()).at(0).solution()->moves.join(' '), "Ra8+ Rd8 Rxd8#");
        QCOMPARE(ui.text().trimmed(), problemPost("# Mate ¶ " + after));
    }

    void theCommandsTakeEveryProblemOfAFile() {
        const Sandbox box;
        box.write("puzzles.csv", puzzles());
        box.write("two.sgf", "(;SZ[9]AW[aa]C[Apple];B[ab])(;SZ[9]AW[bb]C[Berry](;W[cc]C[Wrong])(;W[ab]))");
        QCOMPARE(box.run({"render", "two.sgf", "--no-failures", "--answer-lines", "2", "-o", "out.pdf"}).errors, "");
        QVERIFY(pagesOf(box)[0].contains("Berry") && !pagesOf(box).join(' ').contains("Wrong"));
        const QJsonArray found =
            box.run({"inspect", "puzzles.csv", "--exercises", "--motif", "back rank mate", "--rating", "10-20"})
                .json()["exercises"]
                .toArray();
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0].toObject(), (QJsonObject{{"diagram", 12},
                                                   {"name", "id12"},
                                                   {"turn", "white"},
                                                   {"moves", QJsonArray{"Ra8+", "Rd8", "Rxd8#"}},
                                                   {"answer", "31.Ra8+ Rd8 32.Rxd8#"}}));
        QCOMPARE(box.run({"render", "puzzles.csv", "--motif", "skewer", "--solutions", "-o", "out.pdf"}).status, 1);
    }
};

BOARDMARK_SUITE(HandoutTest)

} // namespace boardmark::testing::handout_test

#include "handout_test.moc"
