#include "model/games/description.h"
#include "model/post/labels.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/exercises.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>

namespace boardmark::testing::exercises_test {

namespace {

/// A diagram on one line, or a text.
QString brief(const Answer& answer) {
    if (const auto* text = std::get_if<QString>(&answer))
        return *text;
    const auto& diagram = std::get<Diagram>(answer);
    return gameOf(diagram) == Game::Go ? linesOf(diagram) : titleOf(diagram).simplified();
}

QString brief(const Exercise& exercise) {
    QStringList parts{brief(exercise.problem)};
    for (const Answer& answer : exercise.answers)
        parts += brief(answer);
    return parts.join(" => ");
}

std::vector<Exercise> exercisesOf(const QString& text) {
    std::vector<Exercise> exercises;
    if (const std::shared_ptr<const Record> record = readRecord(text)) {
        for (int game = 0; game < record->gameCount(); ++game)
            exercises.push_back(exerciseOf({record, {.game = game}}).value());
        return exercises;
    }
    const std::vector<Span> spans = scanAll(text);
    Selection all(spans.size());
    std::iota(all.begin(), all.end(), 0);
    return exercisesIn({text, spans}, all);
}

QString tagged(const QString& lines) {
    return "[go]$$" + QString(lines).replace("/", "\n$$") + "[/go]\n\n";
}

} // namespace

/// Problems and their solutions, from posts and records.
class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void aProblemKeepsItsAnswerApart_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("exercises");
        const QString problem = tagged("B Black to live/ X O . ./ X O . .");
        const QString solved = tagged("B Solution: 1 is vital/ X O 1 ./ X O . .");
        const QString makeExercise = "B Black to live/ X O . ./ X O . .";
        const QString shown = "B Solution: 1 is vital/ X O 1 ./ X O . .";
        QTest::newRow("no solution") << problem << QStringList{makeExercise};
        QTest::newRow("a variation") << problem + solved << QStringList{makeExercise + " => " + shown};
        QTest::newRow("a follow-up") << solved + tagged("Wm2/ X O X ./ X O 1 .")
                                     << QStringList{"B Black to play/ X O . ./ X O . . => " + shown +
                                                    " => Wm2/ X O X ./ X O 1 ."};
        QTest::newRow("hidden text") << problem + "[hide]It is a ko.[/hide]\n\n" + tagged("W/ O X .")
                                     << QStringList{makeExercise + " => It is a ko.", "W White to play/ O X ."};
        QTest::newRow("a note's mark") << tagged("B 2 at the triangle/ . Q 1 .")
                                       << QStringList{"B Black to play/ . O . . => B 2 at the triangle/ . Q 1 ."};
        QTest::newRow("letters to choose from")
            << tagged("B Is a or b better?/ a X b") << QStringList{"B Is a or b better? Black to play/ a X b"};
        QTest::newRow("the question in the prose")
            << "White to kill.\n\n" + tagged("W/ X 1 .") << QStringList{"W White to kill./ X . . => W/ X 1 ."};
        QTest::newRow("EPD") << "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"Back rank\";"
                             << QStringList{"Back rank White to move => 1.Ra8#"};
        QTest::newRow("PGN") << "[FEN \"r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 9\"]\n[Result \"0-1\"]\n\n9... Ra1# 0-1"
                             << QStringList{"Black to move => 9...Ra1#"};
        QTest::newRow("a move in a footer")
            << "{{Chess diagram|fen=6k1/5ppp/8/8/8/8/8/R3K3|footer=White mates: 1.Ra8#}}"
            << QStringList{"White mates: White to move => White mates: 1.Ra8#"};
        QTest::newRow("the right line is not the first")
            << "(;SZ[2]AW[aa]C[Kill.](;B[bb]C[No.])(;B[ab]C[RIGHT]))"
            << QStringList{"B Kill. Black to play/ -------/ | O . |/ | . . |/ ------- => "
                           "B/ -------/ | O . |/ | 1 . |/ -------"};
    }
    void aProblemKeepsItsAnswerApart() {
        QFETCH(QString, text);
        QStringList briefs;
        for (const Exercise& exercise : exercisesOf(text))
            briefs += brief(exercise);
        QTEST(briefs.join('\n').split('\n'), "exercises");
    }

    void onlyBlacksProblemsAreTurned() {
        const auto turned = [](const char* side) {
            const Exercise exercise = exercisesOf(QString("4k3/8/8/8/8/8/8/4K3 %1 - - 0 1").arg(side)).at(0);
            return std::get<chess::Diagram>(orientedForSideToMove(exercise).problem).reversed;
        };
        QVERIFY(turned("b"));
        QVERIFY(!turned("w"));
    }

    void onlyLettersOfTheBoardAreRelabelled_data() {
        QTest::addColumn<QString>("comment");
        QTest::addColumn<QString>("written");
        QTest::newRow("a list") << "Play A or B."
                                << "Play a or b.";
        QTest::newRow("the article") << "A fine move. A is next."
                                     << "A fine move. a is next.";
        QTest::newRow("a result") << "B+3 after B"
                                  << "B+3 after b";
        QTest::newRow("no such label") << "Plan C, at (A)"
                                       << "Plan C, at (a)";
        QTest::newRow("Japanese") << "次はAです"
                                  << "次はaです";
    }
    void onlyLettersOfTheBoardAreRelabelled() {
        QFETCH(QString, comment);
        const Excerpt excerpt =
            readRecord("(;SZ[3];B[cc]LB[aa:A][ba:B]C[" + comment + "])")->excerpt({.withComments = true});
        const QString post = markupOf(excerpt, defaultFormat(Game::Go)).text;
        QVERIFY2(post.contains("| a b . |"), qPrintable(post));
        QTEST(post.section("[/go]", 1).trimmed(), "written");
    }
};

BOARDMARK_SUITE(ExercisesTest)

} // namespace boardmark::testing::exercises_test

#include "exercises_test.moc"
