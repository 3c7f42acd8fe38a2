#include "model/chess/overlays.h"
#include "model/games/description.h"
#include "parsers/editing/example_style.h"
#include "parsers/notation/fen/wrapper_format.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::xskak_test {

const QString game = "\\newchessgame\\mainline{1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O}\n";
const QString kings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

QStringList fensIn(const QString& text) {
    QStringList fens;
    for (const Span& span : scanAll(text))
        fens += fen::fullFen(std::get<chess::Diagram>(span.reader().parse(span.range.in(text)).diagram));
    return fens;
}

class XskakTest : public QObject {
    Q_OBJECT

private slots:
    void boardShowsTheMoveThatIsNamed_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moves");
        const QString next = "\\chessboard[setfen=\\xskakget{nextfen}]";
        const QString all = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O";
        QTest::newRow("set before") << QString(game + "\\xskakset{moveid=2w}" + next) << "e4 e5 Nf3";
        QTest::newRow("at first the first") << QString(game + next) << "e4";
        QTest::newRow("last") << QString(game + "\\xskakset{lastmoveid}" + next) << all;
        QTest::newRow("stepped") << QString(game + "\\xskakset{moveid=1b,stepmoveid=2}" + next) << "e4 e5 Nf3 Nc6";
        QTest::newRow("own key") << QString(game + "\\chessboard[moveid=2w,setfen=\\xskakget{pastfen}]") << "e4 e5";
        QTest::newRow("end") << QString(game + "\\chessboard[setfen=\\xskakgetgame{lastfen}]") << all;
        QTest::newRow("another game") << QString("\\newchessgame[id=a]\\hidemoves{1.d4 d5}" + game +
                                                 "\\chessboard[id=a,setfen=\\xskakgetgame{lastfen}]")
                                      << "d4 d5";
        QTest::newRow("stored style") << QString("\\storechessboardstyle{now}{lastmoveid,setfen=\\xskakget{nextfen}}" +
                                                 game + "\\chessboard[style=now]")
                                      << all;
        QTest::newRow("macro") << QString("\\newcommand{\\at}[1]{\\xskakset{moveid=#1}" + next + '}' + game +
                                          "\\at{1b}")
                               << "e4 e5";
        QTest::newRow("macro without arguments")
            << QString("\\def\\dia{\\begin{center}\\chessboard\\end{center}}" + game + "\\dia") << all;
        QTest::newRow("game from a position of another")
            << QString(game +
                       "\\xskakset{moveid=1b}\\newchessgame[setfen=\\xskakget{nextfen}]\\hidemoves{2.f4}\\chessboard")
            << "e4 e5 f4";
    }
    void boardShowsTheMoveThatIsNamed() {
        QFETCH(QString, text);
        QFETCH(QString, moves);
        QCOMPARE(fensIn(text), QStringList{fenAfter(moves)});
        QVERIFY(parseFirst(text).explicitPositionEdit || text.contains("\\def") || text.contains("\\newcommand"));
        QCOMPARE(messagesOf(parseFirst(text).problems), QStringList());
    }

    void moveIsDrawn() {
        QStringList arrows;
        for (const chess::Overlay& overlay :
             chessDiagram(game + "\\chessboard[lastmoveid,pgfstyle=straightmove,color=red,markmoves=\\xskakget{move}]")
                 .overlays.items)
            arrows += chess::nameOf(overlay);
        QCOMPARE(arrows, (QStringList{"Re1g1", "Rh1f1"}));
    }

    void unknownMoveIsReported() {
        for (const char* board : {"\\chessboard[moveid=9w,setfen=\\xskakget{nextfen}]",
                                  "\\xskakloop{\\chessboard[setfen=\\xskakget{nextfen}]}"}) {
            const Parsed parsed = parseFirst(game + board);
            QVERIFY(!parsed.editable && !parsed.explicitPositionEdit && parsed.problems.size() == 1);
        }
    }

    void printedGameIsABoard() {
        QCOMPARE(withCode("\\newchessgame[setfen=" + kings + ", print]", "a1", "R"),
                 "\\newchessgame[setfen=4k3/8/8/8/8/8/8/R3K3 w - - 0 1, print]");
        QCOMPARE(scanAll(QString("\\newchessgame[setfen=" + kings + ']')).size(), 0);
    }

    void macroIsEditedInItsArgument_data() {
        QTest::addColumn<QString>("definition");
        for (const char* body :
             {"\\chessboard[setfen=#1,showmover=false]\\par #2", "\\newchessgame[setfen=#1]\\chessboard #2",
              "\\fenboard{#1}\\begin{figure}\\showboard\\caption{#2}\\end{figure}"})
            QTest::newRow(body) << QString("\\newcommand{\\dia}[2]{%1}\n").arg(body);
    }
    void macroIsEditedInItsArgument() {
        QFETCH(QString, definition);
        const QString text = definition + "\\dia{" + kings + "}{A \\emph{draw}}";
        QCOMPARE(fensIn(text), QStringList{kings});
        QCOMPARE(chessDiagram(text).footer, "A draw");
        QCOMPARE(withCode(text, "a1", "R"), definition + "\\dia{4k3/8/8/8/8/8/8/R3K3 w - - 0 1}{A \\emph{draw}}");
        QVERIFY(edited(text, [](Diagram diagram) {
                    std::get<chess::Diagram>(diagram).reversed = true;
                    return diagram;
                }).startsWith("refused"));
    }

    void invalidByteInAnArgumentSurvivesAnEdit() {
        const QString text =
            "\\def\\dia#1#2{\\chessboard[setfen=#1,id=#2]}\\dia{%1}{caf" + QString(QChar(0xdce9)) + u'}';
        QCOMPARE(withCode(text.arg(kings), "a1", "R"), text.arg("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"));
    }

    void writtenOutBoardStaysInItsDefinition() {
        const QString text = "\\newcommand{\\dia}{\\chessboard[setfen=" + kings + "]}\\dia\\dia";
        QCOMPARE(scanAll(text).size(), 1);
        QCOMPARE(scanAll(text)[0].range.begin, 18);
    }

    void macroThatUsesItselfEnds() { QCOMPARE(fensIn("\\def\\a#1{\\a{#1#1}\\chessboard[setfen=#1]}\\a{k}").size(), 1); }
};

BOARDMARK_SUITE(XskakTest)

} // namespace boardmark::testing::xskak_test

#include "xskak_test.moc"
