#include "model/chess/fields.h"
#include "model/exercises/positions.h"
#include "parsers/exercises/record_exercises.h"
#include "tests/support/fixtures.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::record_problems_test {
namespace {

QString corner(const QString& rest) {
    return "(;SZ[19]AB[ad][bd][cd][dd][ec][eb]AW[ac][bc][cc][dc][db]" + rest + ')';
}

QString backRank(const QString& moves) {
    return "[FEN \"6k1/5ppp/8/8/8/8/3r1PPP/R5K1 w - - 1 31\"]\n\n" + moves + " *";
}

constexpr const char* lichessRow = "aaa01,3r2k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30,d8d2 a1a8 d2d8 a8d8,700,80,95,120,"
                                   "backRankMate mateIn2,https://example.org/g1,\n";
constexpr const char* lichessHeadings =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
constexpr const char* rookFen = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

} // namespace

/// The problems of SGF, PGN and CSV files.
class RecordProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void theRightLineIsTheSolution_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        for (const auto& [first, second] : {std::pair("C[Incorrect.]", "C[Correct.]"),
                                            {"C[Wrong. The correct move is the hane.]", "C[RIGHT]"},
                                            {"C[White lives on the right.]", "C[Correct]"},
                                            {"C[失敗]", "C[正解]"},
                                            {"BM[1]", ""},
                                            {"", "TE[1]"},
                                            {"N[Failure]", ""},
                                            {"", "N[Solution]"},
                                            {"C[Not correct]", ""},
                                            {"", "C[Well playedRIGHT]"},
                                            {"C[Это ошибка]", ""},
                                            {"C[Correct.];B[aa]BM[2]", ""},
                                            {"WV[]", ""}})
            QTest::newRow(qPrintable(QString(first) + second)) << first << second;
    }
    void theRightLineIsTheSolution() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const Exercise exercise =
            exercisesOfText(corner("(;B[bb];W[ba]" + first + ")(;B[da];W[ca];B[bb]" + second + ')')).at(0);
        QCOMPARE(exercise.solution()->moves.join(' '), "D19 C19 B18");
        QCOMPARE(exercise.lines.at(1).role, AnswerLine::Role::Failure);
        QCOMPARE(exercise.doubts, QStringList());
    }

    void problemsKeepTheirWordsAndLines_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("briefs");
        const auto row = [](const char* name, const QString& text, const QStringList& briefs) {
            QTest::newRow(name) << text << briefs;
        };
        row("comments and a variation",
            corner("C[Kill.];B[da]C[Reduce.](;W[ca];B[bb]C[Correct])(;W[bb];B[ca]C[Also dead. RIGHT])"),
            {"black | Kill. | D19 C19 B18 | 1: Reduce. Correct Variation Also dead."});
        row("all lines fail", corner("(;B[bb]C[Wrong])(;B[ba]BM[1])"), {"black | | | Wrong Failure"});
        row("the opponent's move first", corner("C[Black to answer.];W[ba];B[da]"),
            {"black | Black to answer. | D19 |"});
        row("branches of one root",
            "(;SZ[19]C[Week one](;AB[ba][bb]AW[aa]C[first];B[ab])"
            "(;N[Hard](;AB[ca]C[second](;W[ab]BM[1])(;W[ac]))(;AB[da];B[ad])))",
            {"black | Week one first | A18 |", "white | Week one second | A17 | Failure", "black | Week one | A16 |"});
        row("a branch without stones beside them", "(;SZ[19](;B[aa])(;AB[ba];W[ab]))",
            {"black | | A19 |", "white | | A18 |"});
        row("a failing main line", backRank("31. h3? {Too slow.} (31. Ra8+ {Check.} Rd8 32. Rxd8#) 31... h6"),
            {"white | | Ra8+ Rd8 Rxd8# | 31.Ra8+ Check. 31...Rd8 32.Rxd8# Failure 31.h3? Too slow. 31...h6"});
        row("a later mistake", backRank("31. Ra8+ (31. h3) Rd8 32. h3 $4 (32. Rxd8#)"),
            {"white | | Ra8+ Rd8 Rxd8# | 31.Ra8+ Rd8 32.Rxd8# Failure 32.h3?? Variation 31.h3"});
        row("the opponent's mistake", backRank("31. h3 Rd3? 32. Ra8+"), {"white | | h3 Rd3 Ra8+ | 31.h3 Rd3? 32.Ra8+"});
        row("a check in French", backRank("31. Ra8+ {Échec !}"), {"white | | Ra8+ | 31.Ra8+ Échec !"});
        row("only a mistake", backRank("31. h3?"), {"white | | | Failure 31.h3?"});
        row("a diagram in a game", "1. f3 e5 2. g4 {[#] Black to mate.} Qh4# 0-1",
            {"black | Black to mate. | Qh4# | 2...Qh4#"});
        row("a promotion", "[FEN \"8/P7/8/8/8/8/8/K6k w - - 0 1\"]\n\n1. a8=Q+ *", {"white | | a8=Q+ | 1.a8Q+"});
    }
    void problemsKeepTheirWordsAndLines() {
        QFETCH(QString, text);
        QFETCH(QStringList, briefs);
        QCOMPARE(briefsOf(exercisesOfText(text)).join('\n'), briefs.join('\n'));
    }

    void marksStayIfTheQuestionSpeaksOfThem() {
        const auto hasMarks = [](const QString& text) {
            return exercises::hasMarks(exercisesOfText(text).at(0).problem);
        };
        QVERIFY(hasMarks(backRank("{ The red square is weak. [%csl Ra8] } 31. Ra8+")));
        QVERIFY(!hasMarks(backRank("{ White to win. [%csl Ra8] } 31. Ra8+")));
        QVERIFY(hasMarks(corner("C[Capture the marked stone.]TR[db];B[da]")));
        QVERIFY(hasMarks(corner("C[A or B?]LB[da:A][bb:B];B[da]")));
    }

    void theAuthorOverridesTheRecord() {
        const RecordPart part{readRecord(corner("C[Kill.](;B[bb]C[Correct])(;B[da]C[Wrong])"))};
        const ProblemCorrection correction{{{1, exercises::Verdict::Chosen}}, "Black 1 at D19?"};
        const Exercise exercise = exercisesOf(part, {{0, correction}}).at(0);
        QCOMPARE(exercise.solution()->moves, QStringList{"D19"});
        QCOMPARE(textOf(exercise.question), "Black 1 at D19?");
    }

    void aSheetGivesAProblemForEachRow_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("brief");
        const QString lichess = "white | | Ra8+ Rd8 Rxd8# | 31.Ra8+ Rd8 32.Rxd8#";
        const QString whole = QString(lichessHeadings) + lichessRow;
        QTest::newRow("lichess") << whole << lichess;
        QTest::newRow("without headings") << lichessRow << lichess;
        QTest::newRow("semicolons") << "sep=;\r\n" + QString(whole).replace(',', ';').replace("\n", "\r\n") << lichess;
        QTest::newRow("tabs and capitals")
            << QString(lichessHeadings).toUpper().replace(',', '\t') + QString(lichessRow).replace(',', '\t')
            << lichess;
        QTest::newRow("a title, gaps and a total")
            << "Week 3,,\n\n" + QString(whole).replace("\n", "\n,,,\n") + "Total: 1,," << lichess;
        QTest::newRow("one's own")
            << QString("Question,FEN,Solution\n\"Mate, \"\"quickly\"\" }\nNow.\",%1, 1. Rd8#").arg(rookFen)
            << "white | Mate, \"quickly\" } Now. | Rd8# | 1.Rd8#";
        QTest::newRow("one's own in UCI") << QString("fen,moves\n%1,d1d8").arg(rookFen) << "white | | Rd8# | 1.Rd8#";
        QTest::newRow("German") << QString("Stellung (FEN);Lösung;Quelle\n%1;1.Td8# ist Matt;Verein").arg(rookFen)
                                << "white | | Rd8# | 1.Rd8# 1.Td8# ist Matt Quelle: Verein";
        QTest::newRow("words alone") << QString("FEN,Answer\n%1,Go up").arg(rookFen) << "white | | | Solution: Go up";
        QTest::newRow("a column for the turn") << "FEN,Side,Solution\nr5k1/5ppp/8/8/8/8/5PPP/6K1,Black,Ra1#"
                                               << "black | | Ra1# | 1...Ra1#";
    }
    void aSheetGivesAProblemForEachRow() {
        QFETCH(QString, text);
        QVERIFY(readRecord(text));
        QTEST(briefsOf(exercisesOfText(text)).join('\n'), "brief");
    }

    void aFaultyRowIsNamedByItsLine() {
        const QString text = QString("FEN,Moves\n%1,d1d8\n\n8/8/9,d1d8\n%1,d1e8\n").arg(rookFen);
        const std::shared_ptr<const Record> record = readRecord(text);
        QStringList found;
        for (int game = 0; game < record->gameCount(); ++game) {
            for (const Problem& problem : record->excerpt({.game = game}).problems)
                found += QString::number(LineColumnFinder(text).placeOf(problem.range.begin).line) + problem.message;
        }
        QCOMPARE(found, (QStringList{"4“8/8/9” is not a chess position.", "51.d1e8 is not a legal move."}));
    }

    void aListOfPositionsIsNoSheet() {
        for (const char* text : {"FEN\n%1\n", "%1, from my game\n", "Here it is:\n\n```\nFEN,Moves\n%1,d1d8\n```\n"})
            QVERIFY2(!readRecord(QString(text).arg(rookFen)), text);
    }

    void ratingsAndThemesFilter() {
        const auto infoOf = [](const QString& cells) {
            return readRecord(QString("FEN;Rating;Theme\n%1;%2").arg(rookFen, cells))->info(0);
        };
        for (const char* rating : {"1500", "1,500", "1.500", "1 500", "1500.0", "1500,00"})
            QCOMPARE(infoOf(rating).rating, 1500);
        const GameInfo info = infoOf("1500;Back rank, pin");
        QVERIFY((GameFilter{std::pair(1500, 1600), "backRank"}.accepts(info)));
        QVERIFY(!(GameFilter{std::pair(1000, 1499), {}}.accepts(info)));
        QVERIFY(!(GameFilter{{}, "fork"}.accepts(info)));
        QVERIFY(!(GameFilter{std::pair(0, 3000), {}}.accepts(infoOf({}))));
    }
};

BOARDMARK_SUITE(RecordProblemsTest)

} // namespace boardmark::testing::record_problems_test

#include "record_problems_test.moc"
