// A lesson is written from nothing on the page, and its source is what a careful person would have typed.
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"

#include <QTest>

namespace boardmark::testing::page_lesson_test {
namespace {

constexpr int mostActions = 35;

/// Counts a typed sentence as one action.
class Teacher : public Driver {
public:
    void write(const QString& sentence) {
        type(sentence);
        m_spared += static_cast<int>(sentence.size()) - 1;
    }
    /// The page scrolls to a new diagram once the events are through.
    void command(const QString& keys) {
        press(keys);
        QCoreApplication::processEvents();
    }
    int actions() const { return inputs() - m_spared; }

    /// With each diagram as its number.
    QString prose() {
        QString text = document().text();
        for (int index = document().count(); index-- > 0;)
            text.replace(document().spans()[index].range.begin, document().spans()[index].range.length(),
                         QString("<%1>").arg(index + 1));
        return text;
    }

private:
    int m_spared = 0;
};

} // namespace

class PageLessonTest : public QObject {
    Q_OBJECT

private slots:
    void go() {
        Teacher ui;
        ui.command("F5");
        ui.write("## The 3-3 invasion");
        ui.command("Return");
        ui.write("White takes ");
        ui.command("Ctrl+B");
        ui.write("the corner");
        ui.command("Ctrl+B");
        ui.write(" at once.");
        ui.click("Q16");
        ui.click("R17");
        ui.command("Escape");
        ui.write("Black has to block.");
        for (const char* point : {"Q17", "R16", "R15"}) {
            ui.command("Ctrl+Return");
            ui.click(point);
        }
        ui.command("Escape");
        ui.write("How does White go on?");
        ui.command("Return");
        ui.command("Ctrl+Shift+H");
        ui.write("With a hane.");
        for (const char* point : {"S15", "S14"}) {
            ui.command("Ctrl+Return");
            ui.click(point);
        }
        ui.command("Escape");
        ui.write("Black blocks again.");
        QVERIFY(!ui.pane().isVisible());
        QVERIFY2(ui.actions() <= mostActions, QByteArray::number(ui.actions()));
        QVERIFY2(ui.prose() ==
                     "[size=150][b]The 3-3 invasion[/b][/size]\n\nWhite takes [b]the corner[/b] at once.\n\n<1>\n\n"
                     "Black has to block.\n\n<2>\n\n<3>\n\n<4>\n\nHow does White go on?\n\n"
                     "[hide]\nWith a hane.\n\n<5>\n\n<6>\n\nBlack blocks again.\n[/hide]\n",
                 qPrintable(ui.prose()));
        QCOMPARE(ui.document().moveTree().lineOf(0).size(), size_t{6});
    }

    void chess() {
        Teacher ui;
        ui.choose("newChess");
        ui.command("F5");
        ui.clickButton("Markdown");
        ui.write("# The Italian game");
        ui.command("Return");
        ui.write("White aims at ");
        ui.command("Ctrl+B");
        ui.write("the weakest pawn");
        ui.command("Ctrl+B");
        ui.write(".");
        ui.command("Ctrl+End");
        for (const char* sentence : {"1.e4 e5", "Both develop with 2.Nf3 Nc6", "Then 3.Bc4 Nf6"}) {
            ui.write(sentence);
            ui.command("F4");
        }
        ui.write("How does White attack?");
        ui.command("Return");
        ui.command("Ctrl+Shift+H");
        for (const char* sentence : {"With 4.Ng5", "Black answers 4...d5"}) {
            ui.write(sentence);
            ui.command("F4");
        }
        QVERIFY(!ui.pane().isVisible());
        QVERIFY2(ui.actions() <= mostActions, QByteArray::number(ui.actions()));
        QVERIFY2(ui.prose() ==
                     "# The Italian game\n\nWhite aims at **the weakest pawn**.\n\n<1>\n\n1.e4 e5\n\n<2>\n\n"
                     "Both develop with 2.Nf3 Nc6\n\n<3>\n\nThen 3.Bc4 Nf6\n\n<4>\n\nHow does White attack?\n\n"
                     "<details>\n<summary>Solution</summary>\n\nWith 4.Ng5\n\n<5>\n\nBlack answers "
                     "4...d5\n\n<6>\n\n</details>\n",
                 qPrintable(ui.prose()));
        QVERIFY(ui.text().contains("```chessboard\nfen: r1bqkb1r/ppp2ppp/2n2n2/3pp1N1/2B1P3/8/PPPP1PPP/RNBQK2R"));
    }
};

BOARDMARK_SUITE(PageLessonTest)

} // namespace boardmark::testing::page_lesson_test

#include "page_lesson_test.moc"
