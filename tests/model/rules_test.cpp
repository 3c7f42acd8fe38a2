#include "model/games/rules.h"
#include "model/tree/move_tree.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::rules_test {
namespace {

constexpr const char* chessStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
constexpr const char* goCorner = "$$B\n$$ +-------+\n$$ | . O . |\n$$ | O X . |\n$$ | . . . |\n$$ +-------+\n";

} // namespace

/// What shared code may rely on, whatever the game.
class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void legalMovesAreReadAsWritten_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        // Five points and a pass: the corner is suicide.
        QTest::newRow("Go") << goCorner << 6;
        QTest::newRow("chess") << chessStart << 20;
    }
    void legalMovesAreReadAsWritten() {
        QFETCH(QString, text);
        const Diagram start = parseFirst(text).diagram;
        const Rules& rules = rulesOf(start);
        QTEST(static_cast<int>(rules.legalMoves(start).size()), "count");
        for (int seed = 1; seed <= rounds(10); ++seed) {
            QRandomGenerator random(seed);
            Diagram diagram = start;
            for (int ply = 0; ply < 12 && !rules.legalMoves(diagram).empty(); ++ply) {
                const std::vector<Move> moves = rules.legalMoves(diagram);
                for (const Move& move : moves)
                    QVERIFY(rules.readMove(diagram, rules.writeMove(diagram, move)) == Result<Move>(move));
                const Diagram next = rules.play(diagram, pick(random, moves));
                QVERIFY(next != diagram);
                diagram = next;
            }
        }
    }

    void anIllegalMoveIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("move");
        QTest::newRow("suicide") << goCorner << "A3";
        QTest::newRow("an occupied point") << goCorner << "B2";
        QTest::newRow("off the board") << goCorner << "Q16";
        QTest::newRow("a blocked bishop") << chessStart << "Bc4";
        QTest::newRow("the other side's move") << chessStart << "e5";
    }
    void anIllegalMoveIsRefused() {
        QFETCH(QString, text);
        QFETCH(QString, move);
        const Diagram diagram = parseFirst(text).diagram;
        const Result<Move> read = rulesOf(diagram).readMove(diagram, move);
        QVERIFY(!read && !read.error().isEmpty());
    }

    void aTreeTellsFollowUpsFromVariations() {
        MoveTree tree;
        tree.addNode(10, std::nullopt);
        tree.addNode(3, ParentLink{.parent = 0, .after = 4});
        tree.addNode(5, ParentLink{.parent = 0, .after = 10});
        QCOMPARE(tree.lineOf(0), (std::vector{0, 2}));
        QCOMPARE(tree.lineWithVariationsOf(0).variations, std::vector{1});
        QCOMPARE(tree.movesBefore(1), 4);
        QCOMPARE(tree.nodeOfMove(1, 4), 0);
        QCOMPARE(tree.nodeOfMove(1, 5), 1);
    }
};

BOARDMARK_SUITE(RulesTest)

} // namespace boardmark::testing::rules_test

#include "rules_test.moc"
