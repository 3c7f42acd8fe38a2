#include "app/engine/soundness.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"
#include "tests/support/window/scripted_engine.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::engine_test {
namespace {

QString problem(const QString& fen, const QString& question, const QString& solution) {
    return QString("%1\n\n```chessboard\nfen: %2\n```\n\nSolution: %3\n").arg(question, fen, solution);
}

QString faultsBy(
    const QString& program, const QString& text, const UciEngine::GoesOn& goesOn = [] { return true; }) {
    const Result<QStringList> faults = UciEngine::start(program, goesOn).and_then([&](const auto& engine) {
        return faultsOf(exercisesOfText(text).at(0), *engine);
    });
    return faults ? faults->join(' ') : faults.error();
}

constexpr const char* backRank = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";
constexpr const char* mates = "info depth 1 score mate 1 pv d1d8; bestmove d1d8";

} // namespace

/// Checking problems with Stockfish, and surviving engines that misbehave.
class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void stockfishFindsEachFault_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const QString twoMoves = "6k1/5ppp/8/8/8/8/3r1PPP/R5K1 w - - 1 31";
        QTest::newRow("sound") << problem(twoMoves, "Mate in two.", "31.Ra8+ Rd8 32.Rxd8#") << "^$";
        QTest::newRow("sound for Black") << problem("r5k1/5ppp/8/8/8/8/5PPP/6K1", "Black mates in 1.", "1...Ra1#")
                                         << "^$";
        QTest::newRow("a fork") << problem("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1", "", "1.Nc7+ Kd7 2.Nxa8") << "^$";
        QTest::newRow("no win") << problem(twoMoves, "White to win.", "31.h3")
                                << "^The solution 31.h3 does not win .* 31.Ra8\\+ does.$";
        QTest::newRow("a later mistake") << problem(twoMoves, "", "31.Ra8+ Rd8 32.h3") << "does not win after 32.h3";
        QTest::newRow("a second key") << problem("6k1/5ppp/8/8/8/8/5PPP/2RR2K1 w - - 0 1", "", "1.Rd8#")
                                      << "^Another first move is as good as 1.Rd8# .*1.Rc8#";
        QTest::newRow("both keys given") << problem("6k1/5ppp/8/8/8/8/5PPP/2RR2K1 w - - 0 1", "",
                                                    "1.Rd8#\n\nCorrect: 1.Rc8#")
                                         << "^$";
        QTest::newRow("shorter") << problem(twoMoves, "Mate in three.", "31.Ra8+") << "shorter .* mates in 2, not in 3";
        QTest::newRow("longer") << problem(twoMoves, "Mate in one.", "31.Ra8+") << "longer .* mates in 2, not in 1";
        QTest::newRow("a draw") << problem("7k/8/8/8/8/8/1q6/K7 w - - 0 1", "White to draw.", "1.Kxb2") << "^$";
    }
    void stockfishFindsEachFault() {
        if (!UciEngine::find({}))
            QSKIP("Stockfish is not installed.");
        QFETCH(QString, text);
        QFETCH(QString, fault);
        const QString found = faultsBy({}, text);
        QVERIFY2(found.contains(QRegularExpression(fault)), qPrintable(found));
    }

    void anImpossiblePositionNeverReachesTheEngine_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no king") << "8/8/8/8/8/8/8/K6R w"
                                 << "exactly one king";
        QTest::newRow("a pawn") << "P6k/8/8/8/8/8/8/K7 w"
                                << "A pawn stands on a8.";
        QTest::newRow("the wrong side in check") << "7k/8/8/8/8/8/8/K6R w"
                                                 << "Black is in check";
        QTest::newRow("promotions") << "7k/8/8/8/8/8/PPPPPPPP/KQQ5 w"
                                    << "White has more pieces";
        QTest::newRow("three checks") << "7k/5N2/8/8/8/8/1B6/K6R b"
                                      << "three pieces";
    }
    void anImpossiblePositionNeverReachesTheEngine() {
        QFETCH(QString, fen);
        QFETCH(QString, reason);
        const Sandbox box;
        const QString found = faultsBy(scriptedEngine(box, mates), problem(fen, "Mate in 1.", "none"));
        QVERIFY2(found.startsWith("The position is impossible.") && found.contains(reason), qPrintable(found));
        QCOMPARE(box.read("engine.log"), "uci\nquit\n");
    }

    void theEngineGetsNoWordsAndNoFalseRights() {
        const Sandbox box;
        const QString text = problem("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq e6 99 1", "Secret\nquit", "1.Rd8#");
        QCOMPARE(faultsBy(scriptedEngine(box, mates), text), "");
        QCOMPARE(box.read("engine.log"), "uci\nucinewgame\nisready\nposition fen " + QByteArray(backRank) +
                                             "\ngo depth 20 movetime 1000\nquit\n");
    }

    void aFaultyEngineGivesAMessage_data() {
        QTest::addColumn<QByteArray>("onUci");
        QTest::addColumn<QByteArray>("onGo");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* onUci, const char* onGo, const char* cause) {
            QTest::newRow(name) << QByteArray(onUci) << QByteArray(onGo) << cause;
        };
        row("dies at once", "exit", "", "It has stopped.");
        row("crashes", "uciok", "crash", "It has stopped.");
        row("hangs", "uciok", "hang", "It does not answer");
        row("never stops talking", "babble", "", "It does not answer");
        row("an illegal move", "uciok", "info score cp 5 pv a1a9; bestmove a1a9", "no legal move");
        row("no score", "uciok", "info score cp x pv d1d8; bestmove d1d8", "no legal move");
    }
    void aFaultyEngineGivesAMessage() {
        QFETCH(QByteArray, onUci);
        QFETCH(QByteArray, onGo);
        QFETCH(QString, cause);
        const Sandbox box;
        const QString found = faultsBy(scriptedEngine(box, onGo, onUci), problem(backRank, "", "1.Rd8#"));
        QVERIFY2(found.startsWith("The engine " + box.shownPath("engine")) && found.contains(cause), qPrintable(found));
    }

    void aSearchCanBeCancelled() {
        const Sandbox box;
        const auto goesOn = [&] {
            return !box.files().contains("engine.log") || !box.read("engine.log").contains("go ");
        };
        QCOMPARE(faultsBy(scriptedEngine(box, "hang"), problem(backRank, "", "1.Rd8#"), goesOn), "Cancelled.");
    }

    void checkWarnsAtTheProblemsLine() {
        const Sandbox box;
        box.write("post.md", problem(backRank, "Mate in 2.", "1.Rd8#").toUtf8());
        const Sandbox::Run run = box.run({"check", "post.md", "--engine", scriptedEngine(box, mates)});
        QCOMPARE(run.out,
                 "post.md:3:1: warning: Problem 1: The mate is shorter than stated: 1.Rd8# mates in 1, not in 2.\n");
        QCOMPARE(run.status, 0);
        const Sandbox::Run missing = box.run({"check", "post.md", "--engine", "no-such-engine"});
        QCOMPARE(missing.errors, "boardmark: The engine no-such-engine was not found.\n");
        QCOMPARE(missing.status, 1);
        QCOMPARE(box.run({"check", "post.md", "--engine", scriptedEngine(box, "exit")}).status, 1);
    }
};

BOARDMARK_SUITE(EngineTest)

} // namespace boardmark::testing::engine_test

#include "engine_test.moc"
