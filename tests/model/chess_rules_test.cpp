#include "model/chess/move_generator.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::chess_rules_test {
using namespace boardmark::chess;

namespace {

qint64 perft(const Position& position, int depth) {
    const std::vector<Move> moves = legalMoves(position);
    if (depth == 1)
        return std::ssize(moves);
    qint64 count = 0;
    for (const Move& move : moves) {
        Position next = position;
        next.play(move);
        count += perft(next, depth - 1);
    }
    return count;
}

} // namespace

class ChessRulesTest : public QObject {
    Q_OBJECT

private slots:
    void countsPublishedPerfts_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("count");
        QTest::newRow("start") << "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1" << 4 << 197281;
        QTest::newRow("kiwipete") << "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -" << 3 << 97862;
        QTest::newRow("pinned en passant") << "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -" << 5 << 674624;
        QTest::newRow("promotions") << "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1" << 4
                                    << 422333;
        QTest::newRow("rook taken") << "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8" << 3 << 62379;
        QTest::newRow("960 a") << "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9" << 4 << 326672;
        QTest::newRow("960 b") << "2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9" << 4 << 667366;
        QTest::newRow("960 c") << "b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9" << 4 << 273318;
    }
    void countsPublishedPerfts() {
        QFETCH(QString, fen);
        QFETCH(int, depth);
        QFETCH(int, count);
        QCOMPARE(perft(Position::fromFen(fen).value(), depth), count);
    }

    void readsFen_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("fields");
        QTest::newRow("all fields") << "4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 12"
                                    << "w Q d6 0 12";
        QTest::newRow("placement only") << "r3k3/8/8/8/8/8/8/4K2R"
                                        << "w Kq - 0 1";
        QTest::newRow("impossible rights") << "4k3/8/8/8/8/8/8/4K3 b KQz e3 3 0"
                                           << "b - - 3 1";
        QTest::newRow("inner rook") << "4k3/8/8/8/8/8/8/R1K2R1R w FA -"
                                    << "w FQ - 0 1";
        QTest::newRow("no kings") << "8/8/8/8/8/8/8/R7\tW"
                                  << "w - - 0 1";
        for (const char* bad : {"", "8/8/8/8/8/8/8", "8/8/8/8/8/8/8/8/8", "8/8/8/8/8/8/8/7", "8/8/8/8/8/8/8/8K",
                                "8/8/8/8/8/8/8/7x", "8/8/8/8/8/8/8/8 x", "8/8/8/8/8/8/8/77"})
            QTest::addRow("refuses %s", bad) << bad << "";
    }
    void readsFen() {
        QFETCH(QString, fen);
        const std::optional<Position> position = Position::fromFen(fen);
        QTEST(position ? position->diagram().fenFields : QString(), "fields");
    }

    void castlingMustNotUncoverCheck() {
        const auto castles = [](QStringView fen) {
            const std::vector<Move> moves = legalMoves(Position::fromFen(fen).value());
            return std::any_of(moves.begin(), moves.end(), [](const Move& move) { return move.castling; });
        };
        QVERIFY(castles(u"4k3/8/8/8/8/8/8/nRK5 w B -"));
        QVERIFY(!castles(u"4k3/8/8/8/8/8/8/rRK5 w B -"));
    }
};

BOARDMARK_SUITE(ChessRulesTest)

} // namespace boardmark::testing::chess_rules_test

#include "chess_rules_test.moc"
