#include "model/go/coordinates.h"
#include "parsers/records/ascii/ascii_board.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::ascii_board_test {

class AsciiBoardTest : public QObject {
    Q_OBJECT

private slots:
    void readsBoards_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("markup");
        const char* framed = "Bc/ ---/ | . . X |/ | . , . |/ | O . . |/ ---";
        QTest::newRow("labelled") << "  A B C\n3 . . X 3\n2 . + . 2\n1 O . . 1" << framed;
        QTest::newRow("GNU Go") << "= \n   A B C        Last move: Black C3\n 3 . .(X)3\n"
                                   " 2 . + . 2     WHITE (O) has captured 0 stones\n"
                                   " 1(O). . 1     BLACK (X) has captured 12 stones\n   A B C\n"
                                << framed;
        QTest::newRow("quoted, in a frame")
            << "Ann wrote:\r\n>   a b c\r\n>  +-----+\r\n> 3|. . #|\r\n> 2|.\u00a0, .|\r\n"
               "> 1|O\t. .|  \r\n>  +-----+\r\nNice."
            << framed;
        QTest::newRow("corner with moves") << "+------\n| . . . .\n| . X 1 a\n| . O 2 ."
                                           << "B/ ---/ | . . . ./ | . X 1 a/ | . O 2 .";
        QTest::newRow("compact") << "..X.\r.XO.\r...."
                                 << "B/ . . X ./ . X O ./ . . . .";
        QTest::newRow("upper right") << "   R S T\n19 . . .\n18 X O ."
                                     << "Bc/ ---/ . . . |/ X O . |";
        QTest::newRow("corner of 13") << "   L M N\n13 . . .\n12 X O ."
                                      << "Bc13/ ---/ . . . |/ X O . |";
        QTest::newRow("lower left") << "2 | . X\n1 | O .\n  +----\n    A B"
                                    << "Bc/ | . X/ | O ./ ---";
        QTest::newRow("off the edge") << "  B C\n3 . X\n2 O ."
                                      << "Bc/ | . . X/ | . O ./ | . . ./ ---";
    }
    void readsBoards() {
        QFETCH(QString, text);
        QFETCH(QString, markup);
        const std::vector<go::Diagram> boards = asciiBoards(text);
        QCOMPARE(boards.size(), 1);
        QCOMPARE(linesOf(boards.front()), linesOf(board(markup)));
    }

    void readsSeveralWholeBoards() {
        const QString text = QString(". . . . . . . . .\n").repeated(8) + "X . . . . . . . O\n";
        const std::vector<go::Diagram> boards = asciiBoards(text + "and then\n" + text);
        QCOMPARE(boards.size(), 2);
        QCOMPARE(boards.back().edges, go::allEdges);
        QCOMPARE(boards.back().points[go::pointNamed(boards.back(), u"J1").value()].stone, go::Stone::White);
    }

    void findsNoneElsewhere_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("prose") << "X marks the spot.\nO, I see...\n...\n...\n...\nxoxo";
        QTest::newRow("table") << "| a | b | c |\n|---|---|---|\n| X | . | O |\n| . | X | . |\n| O | . | X |";
        QTest::newRow("numbers") << "1 2 3\n4 5 6\n7 8 9\n\n1.5 2.5 x\n3.5 4.5 x\n1.0 2.0 o";
        QTest::newRow("noughts and crosses") << "X O X\nO X O\nO X X";
        QTest::newRow("markup") << "$$ . X .\n$$ . O .\n$$ . . .";
        QTest::newRow("comment box") << "#########\n#.......#\n# hello #\n#########";
        QTest::newRow("chess") << "8 r . . . k . . r\n" + QString("  . . . . . . . .\n").repeated(6) +
                                      "1 R . . . K . . R\n  a b c d e f g h";
        QTest::newRow("too wide") << ('X' + QString(100, '.') + '\n').repeated(5);
        QTest::newRow("too tall") << QString("X . .\n").repeated(101);
    }
    void findsNoneElsewhere() {
        QFETCH(QString, text);
        QCOMPARE(asciiBoards(text).size(), 0);
    }
};

BOARDMARK_SUITE(AsciiBoardTest)

} // namespace boardmark::testing::ascii_board_test

#include "ascii_board_test.moc"
