#include "model/chess/fields.h"
#include "model/exercises/positions.h"
#include "model/games/shaping.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/problems.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::post_problems_test {
namespace {

void row(const char* name, const QString& text, const QStringList& briefs) {
    QTest::newRow(name) << problemPost(text) << briefs;
}

void addColumns() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QStringList>("briefs");
}

void compareBriefs() {
    QFETCH(QString, text);
    QFETCH(QStringList, briefs);
    QCOMPARE(briefsOf(exercisesOfText(text)).join('\n'), briefs.join('\n'));
    QCOMPARE(briefsOf(exercisesOfText(QString(text).replace("\n", "\r\n"))).join('\n'), briefs.join('\n'));
}

QString topRowOf(const Diagram& diagram) {
    return linesOf(diagram).section('/', 2, 2).mid(3, 11);
}

} // namespace

/// Which diagrams and words of a post are a problem's question, and which its answer.
class PostProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void goProblems_data() {
        addColumns();
        row("no solution", "<B Black to kill/>", {"black | Black to kill | |"});
        row("its own moves", "White to live. ¶ <W/ . 1> ¶ It has two eyes.",
            {"white | White to live. | B19 | It has two eyes."});
        row("a follow-up", "<B Solution: 1 is vital/ . 1> ¶ <Wm2/ 1 X>", {"black | | B19 A19 | Solution: 1 is vital"});
        row("the same position twice",
            "Problem 1. Black to kill. ¶ <B/> ¶ <B/ . . 2 1> ¶ :b1: is the hane. ¶ Problem 2. White to live. ¶ <W/> ¶ "
            "[hide]<W/ . 1>\n:w1: lives.[/hide]",
            {"black | Problem 1. Black to kill. | D19 C19 | B1 is the hane.",
             "white | Problem 2. White to live. | B19 | W1 lives."});
        row("the same without numbers", "<B/> ¶ <B/ . 1> ¶ <W/>", {"black | | B19 |", "white | | |"});
        row("the move just played", "White has just played :w1:. Black to answer. ¶ <W/ . 1> ¶ [hide]<W/ 2 1>[/hide]",
            {"black | White has just played W1. Black to answer. | A19 |"});
        row("a move that only the answer shows to lead to it", "<W/ . 1> ¶ [hide]<Bm2/ 1 O>[/hide]",
            {"black | | A19 |"});
        row("a marked stone as the solution", "<B Black to kill/>\nSolution:\n<B/ . Y>",
            {"black | Black to kill | B19 | Solution:"});
        row("labels before the lines", "<B/> ¶ Not correct: ¶ <B/ 1 2> ¶ Correct: ¶ <B/ . 1>",
            {"black | | B19 | Correct: Not correct:"});
        row("labels after the lines", "<B/> ¶ <B/ 1 2> ¶ Wrong ¶ <B/ . 1> ¶ Right", {"black | | B19 | Right Wrong"});
        row("labels in captions", "<B 黒先白死/> ¶ <B 失敗図/ 1 2> ¶ <B 正解図/ . 1>",
            {"black | 黒先白死 | B19 | 正解図 失敗図"});
        row("a sentence against a line", "<B/> ¶ <B/ 1 2> ¶ This fails to the eye. ¶ <B/ . 1>",
            {"black | | B19 | Failure This fails to the eye."});
        row("words before each line",
            "Black to kill. ¶ <B/> ¶ I tried this, which fails. ¶ <B/ 1 2> ¶ "
            "This is the right move. ¶ <B/ . 1>",
            {"black | Black to kill. | B19 | This is the right move. Failure I tried this, which fails."});
        row("words before each in an unknown language",
            "Il nero muove e uccide. ¶ <B/> ¶ Ecco il punto vitale. ¶ <B/ . 1>",
            {"black | Il nero muove e uccide. | B19 | Ecco il punto vitale."});
        row("only a name before the diagram", "Esercizio 1. ¶ <B/> ¶ Il nero muove e uccide. ¶ <B/ . 1>",
            {"black | Esercizio 1. Il nero muove e uccide. | B19 |"});
        row("a hint before the solution", "Black to kill. ¶ <B/> ¶ Hint: be calm. ¶ <B/ . 1>",
            {"black | Black to kill. Hint: be calm. | B19 |"});
        row("words before a spoiler", "Black to kill. ¶ <B/> ¶ It has room for one eye. ¶ [hide]<B/ . 1>[/hide]",
            {"black | Black to kill. It has room for one eye. | B19 |"});
        row("a verdict between two lines", "Black to kill. ¶ <B/> ¶ <B/ 1 2> ¶ Wrong. ¶ <B/ . 1>",
            {"black | Black to kill. | B19 | Wrong."});
        row("a verdict and then a lead-in", "Black to kill. ¶ <B/> ¶ <B/ 1 2> ¶ Wrong! Try this instead: ¶ <B/ . 1>",
            {"black | Black to kill. | B19 | Try this instead: Wrong!"});
        row("a label and then a lead-in", "<B/> ¶ <B/ . 1> ¶ Failure: if Black plays here: ¶ <B/ 1 2>",
            {"black | | B19 | Failure: if Black plays here:"});
        row("a comment and then a lead-in",
            "Black to kill. ¶ <B/> ¶ I tried this: ¶ <B/ 1 2> ¶ It fails badly. Instead: ¶ <B/ . 1>",
            {"black | Black to kill. | B19 | Instead: Failure I tried this: It fails badly."});
        row("the right move announced", "<B/> ¶ <B/ 1 2> ¶ The correct move is in the middle: ¶ <B/ . 1>",
            {"black | | B19 | The correct move is in the middle: Variation"});
        row("tries that are asked about",
            "Black to kill. ¶ <B/> ¶ <B/ 1 2> ¶ Wrong. ¶ How about this? ¶ <B/ . 1> ¶ Yes!",
            {"black | Black to kill. | B19 | How about this? Yes! Wrong."});
        row("a verdict on a letter", "Black to kill: b or c? ¶ <B/ b c> ¶ Black b is wrong. The answer is c.",
            {"black | Black to kill: b or c? | | Black b is wrong. The answer is c."});
        row("only a failure", "<B/> ¶ [hide]<B Wrong/ 1 2>[/hide]", {"black | | | Wrong"});
        row("a branch later in the line", "<B/> ¶ <B Wrong/ 2 1 3> ¶ <Bm3 Correct/ O X . 1>",
            {"black | | B19 A19 D19 | Correct Wrong"});
        row("questions after their diagrams", "<B/> ¶ Black to kill. ¶ <W/ ./2> ¶ White to connect.",
            {"black | Black to kill. | |", "white | White to connect. | |"});
        row("questions before them", "Black to kill. ¶ <B/> ¶ From my game. ¶ White to connect. ¶ <W/ ./2>",
            {"black | Black to kill. From my game. | |", "white | White to connect. | |"});
        row("plain words before each", "Easy. ¶ <B/> ¶ Harder. ¶ <W/ ./2>",
            {"black | Easy. | |", "white | Harder. | |"});
        row("a story after a spoiler", "Easy. ¶ <B/> ¶ [hide]Ko.[/hide] ¶ From my game. ¶ White to connect. ¶ <W/ ./2>",
            {"black | Easy. | | Ko.", "white | From my game. White to connect. | |"});
        row("problems in spoilers", "[hide]<B/> ¶ [hide]Ko.[/hide][/hide] ¶ [hide]<W/ ./2>[/hide]",
            {"black | | | Ko.", "white | | |"});
        row("a hidden hint", "<B/> ¶ [spoiler=Hint]Reduce.[/spoiler] ¶ [spoiler=Answer]<B/ . 1>[/spoiler]",
            {"black | | B19 | Answer Hint Reduce."});
        row("solutions at the end",
            "<B/> ¶ <W/ ./2> ¶ [size=150][b]Solutions[/b][/size] ¶ <B/ . 1> ¶ It dies. ¶ <W/ 1/2>",
            {"black | | B19 | Solutions It dies.", "white | | A19 |"});
    }
    void goProblems() { compareBriefs(); }

    void chessProblems_data() {
        addColumns();
        row("a hint and a spoiler",
            "# Week 3 ¶ ## Puzzle 1 ¶ Mate in one. Hint: the d8 square is weak. ¶ <rook> ¶ >!Go up.!<",
            {"white | Puzzle 1 Mate in one. Hint: the d8 square is weak. | | Go up."});
        row("moves to choose from", "Should White play Rd8 or h3? ¶ <rook> ¶ Solution: 1.Rd8#",
            {"white | Should White play Rd8 or h3? | Rd8# | Solution: 1.Rd8#"});
        row("the move that leads to it",
            "Black has just played 30...Rd2. How does White win? ¶ <two moves> ¶ "
            "31.Ra8+ Rd8 (there is nothing else) 32.Rxd8# wins.",
            {"white | Black has just played 30...Rd2. How does White win? | Ra8+ Rd8 Rxd8# | "
             "31.Ra8+ Rd8 (there is nothing else) 32.Rxd8# wins."});
        row("footnotes",
            "Mate in one.[^a] ¶ <rook> ¶ >!1.Rd8#!<[^b] ¶ Mate in one. ¶ <other rook> ¶ [^a]: From Leeds.\n[^b]: I "
            "missed it.",
            {"white | Mate in one. | Rd8# | 1.Rd8# From Leeds. I missed it.", "white | Mate in one. | |"});
        row("the solution in a footnote", "Mate in one.[^a] ¶ <rook> ¶ [^a]: 1.Rd8#",
            {"white | Mate in one. | Rd8# | 1.Rd8#"});
        row("a failure and the solution in one paragraph",
            "White to move. ¶ <rook> ¶ The quiet 1.h3 is too slow. White wins with 1.Rd8#.",
            {"white | White to move. | Rd8# | White wins with 1.Rd8#. Failure The quiet 1.h3 is too slow."});
        row("a failure that goes on",
            "White to move. ¶ <rook> ¶ 1.h3 is a mistake. Then Rd7 is too late. ¶ 1.Rd8# wins.",
            {"white | White to move. | Rd8# | 1.Rd8# wins. Failure 1.h3 is a mistake. Then Rd7 is too late."});
        row("a reason before the move", "White to move. ¶ <rook> ¶ The back rank is weak: 1.Rd8#",
            {"white | White to move. | Rd8# | The back rank is weak: 1.Rd8#"});
        row("French spacing", "Trait aux Blancs. ¶ <rook> ¶ 1.h3 ? ne marche pas. ¶ 1.Td8 mat.",
            {"white | Trait aux Blancs. | Rd8# | 1.Td8 mat. Failure 1.h3 ? ne marche pas."});
        row("a question after a later position",
            "Black to move. ¶ [fen]3r2k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30[/fen] ¶ Solution: 30...Rd2 ¶ <two moves> ¶ "
            "White to play. ¶ Answer: 31.Ra8+",
            {"black | Black to move. | Rd2 | Solution: 30...Rd2", "white | White to play. | Ra8+ | Answer: 31.Ra8+"});
        row("a spoiler in the sentence", "<rook> ¶ Find the mate. ||The rook goes up||",
            {"white | Find the mate. | | The rook goes up"});
        row("a folded callout", "# Puzzle ¶ <rook> ¶ > [!faq]- solution?\n> The rook goes up.",
            {"white | Puzzle | | solution? The rook goes up."});
        row("a failing move first", "<rook> ¶ 1.Rd7? Kf8 holds. ¶ 1.Rd8# is the way.",
            {"white | | Rd8# | 1.Rd8# is the way. Failure 1.Rd7? Kf8 holds."});
        row("the turn from the solution", "<black rook> ¶ Lösung: 1...Ta1#", {"black | | Ra1# | Lösung: 1...Ta1#"});
        row("an unknown language", "## Opgave ¶ <rook> ¶ ### Oplossing ¶ De toren. ¶ ## Opgave ¶ <other rook>",
            {"white | Opgave | | Oplossing De toren.", "white | Opgave | |"});
        row("a list of solutions", "<rook> ¶ <other rook> ¶ ## Solutions ¶ 1. Rd8#\n2. Rc8#",
            {"white | | Rd8# | 1. Rd8#", "white | | Rc8# | 2. Rc8#"});
        row("solutions by name",
            "Puzzle 7 ¶ <rook> ¶ Puzzle 8 ¶ <other rook> ¶ Solution to puzzle 8: 1.Rc8# ¶ Solution 7: 1.Rd8#",
            {"white | Puzzle 7 | Rd8# | Solution 7: 1.Rd8#", "white | Puzzle 8 | Rc8# | Solution to puzzle 8: 1.Rc8#"});
        row("a line that goes on after a diagram", "<two moves> ¶ **31.Ra8+** ¶ Forced is ¶ 31...Rd8 32.Rxd8#",
            {"white | | Ra8+ Rd8 Rxd8# | 31.Ra8+ Forced is 31...Rd8 32.Rxd8#"});
        row("side by side",
            "| One | Two |\n|---|---|\n| [fen]7k/8/8/8/8/8/8/K7[/fen] | [fen]k7/8/8/8/8/8/8/7K[/fen] |\n"
            "| White to move | Black to move |",
            {"white | One White to move | |", "black | Two Black to move | |"});
        row("numbers after an introduction",
            "# Sheet ¶ Work at home. ¶ **1.** Mate in 1. ¶ <rook> ¶ **2.** Who wins? ¶ <other rook>",
            {"white | 1. Mate in 1. | |", "white | 2. Who wins? | |"});
        row("EPD", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"Back rank\";", {"white | | Ra8# | Solution: 1.Ra8#"});
        row("a game in a fence",
            "Mate! ¶ ```pgn\n[FEN \"r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 9\"]\n\n9... Ra1# {Done.} 0-1\n```",
            {"black | Mate! | Ra1# | 9...Ra1# Done."});
        for (const auto& [question, answer] : {std::pair("White mates:", "1.Rd8#"),
                                               {"Ход белых.", "Решение: 1.Лд8#"},
                                               {"白番。", "解答：ルークを最上段へ"},
                                               {"Juegan blancas.", "Solución: la torre sube"},
                                               {"白先。", "答案：车到底线"},
                                               {"백 차례.", "정답: 룩을 올린다"},
                                               {"Trait aux Blancs.", "La solution est la tour."}}) {
            row(answer, QString("{{Chess diagram|fen=6k1/5ppp/8/8/8/8/5PPP/3R2K1|footer=%1 %2}}").arg(question, answer),
                {QString("white | %1 | %2 | %3").arg(question, answer[0] == '1' ? "Rd8#" : "", answer).simplified()});
        }
    }
    void chessProblems() { compareBriefs(); }

    void onlyWhatTheQuestionSpeaksOfStays_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("row");
        QTest::newRow("a marked stone") << "<B White has played the marked stone./ . Q>"
                                        << ". Q . . . .";
        QTest::newRow("a mark that tells") << "<B Black to kill./ . C>"
                                           << ". . . . . .";
        QTest::newRow("letters to choose from") << "<B Is a or c better?/ a b c>"
                                                << "a b c . . .";
        QTest::newRow("a letter that tells") << "<B Black to kill./ . a> ¶ Black plays at a."
                                             << ". . . . . .";
        QTest::newRow("the last move") << "White has just played 1. ¶ <W/ . 1>"
                                       << ". 1 . . . .";
        QTest::newRow("a last move not spoken of") << "Black to play. ¶ <W/ . 1>"
                                                   << ". O . . . .";
        QTest::newRow("the solution") << "Black to play. ¶ <B/ . 1>"
                                      << ". . . . . .";
    }
    void onlyWhatTheQuestionSpeaksOfStays() {
        QFETCH(QString, text);
        QTEST(topRowOf(exercisesOfText(problemPost(text)).at(0).problem), "row");
    }

    void whatIsUnclearIsADoubt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("doubt");
        QTest::newRow("nothing") << "<rook> ¶ 1.Rd8#"
                                 << "";
        QTest::newRow("no solution") << "<rook>"
                                     << "It has no solution.";
        QTest::newRow("two lines") << "<B/> ¶ <B/ 1> ¶ <B/ . 1>"
                                   << "Nothing says which of its lines is the solution.";
        QTest::newRow("the other side") << "White to live. ¶ <B/> ¶ <B/ . 1>"
                                        << "The question and the solution differ on who is to play.";
        QTest::newRow("words that may go either way")
            << "Black to kill. ¶ <B/> ¶ The centre is vital. ¶ <B/ . 1> ¶ It dies."
            << "Nothing says where the question ends.";
        QTest::newRow("only a footnote") << "Mate in one.[^a] ¶ <rook> ¶ [^a]: From Leeds."
                                         << "Its solution may not be meant as one.";
        QTest::newRow("no side") << "<black rook> ¶ >!Go down.!<"
                                 << "Nothing says who is to play.";
        QTest::newRow("a first move that cannot be") << "<rook> ¶ >!1.Re8#!<"
                                                     << "1.Re8# is not a legal move.";
        QTest::newRow("a misprint") << "<two moves> ¶ Solution: 31.Ra8+ Rd8 32.Rxe8#"
                                    << "32.Rxe8# is not a legal move.";
    }
    void whatIsUnclearIsADoubt() {
        QFETCH(QString, text);
        QTEST(exercisesOfText(problemPost(text)).at(0).doubts.join(' '), "doubt");
    }

    void onlyBlacksProblemsAreTurned() {
        const auto turned = [](const char* side) {
            const Exercise exercise = exercisesOfText(QString("4k3/8/8/8/8/8/8/4K3 %1 - - 0 1").arg(side)).at(0);
            return std::get<chess::Diagram>(orientedForSideToMove(exercise).problem).reversed;
        };
        QVERIFY(turned("b"));
        QVERIFY(!turned("w"));
    }

    void everyWordIsPrintedOnceAndNoHiddenOneWithAProblem() {
        const QStringList diagrams{"<B %1/>", "<B %1/ . 1>", "<W %1/ 1 2>", "<W %1/ ./2>", "<B %1/ a Y/2>"};
        const QStringList sentences{"%1.",           "Black to kill %1.", "Solution: %1.", "Wrong! %1",  "%1:",
                                    "Problem 2. %1", "Is %1 good?",       "Hint: %1",      "White 1 %1", "%1 正解。"};
        for (int seed = 0; seed < rounds(300); ++seed) {
            QRandomGenerator random(seed);
            const auto any = [&](const QStringList& list) { return list[random.bounded(list.size())]; };
            const Spellings& spellings =
                *std::ranges::find(allSpellings(), QString(seed % 2 == 0 ? "bbcode" : "markdown"),
                                   [](const Spellings& own) { return QString(own.dialect); });
            QString text = "<B/>";
            int count = 0;
            for (int block = random.bounded(12); block >= 0; --block) {
                const int kind = random.bounded(8);
                const bool hides = kind == 0;
                const QString word = QString(hides ? "secret%1x" : "word%1x").arg(count++);
                const QString own = any(kind > 4 ? diagrams : sentences).arg(word);
                text += " ¶ " + (hides                                        ? any(spellings.spoilers).arg(own)
                                 : kind == 1 && !spellings.headings.isEmpty() ? any(spellings.headings).arg(own)
                                                                              : own);
            }
            QString questions;
            QString answers;
            for (const Exercise& exercise : exercisesOfText(problemPost(text), spellings.dialect)) {
                questions += exercise.introduction + textOf(exercise.question);
                answers += exercise.answerText();
            }
            for (int index = 0; index < count; ++index)
                QVERIFY2((questions + answers).count(QRegularExpression(QString("[dt]%1x").arg(index))) == 1,
                         qPrintable(QString("%1 in %2").arg(index).arg(text)));
            QVERIFY2(!questions.contains("secret"), qPrintable(text));
        }
    }
};

BOARDMARK_SUITE(PostProblemsTest)

} // namespace boardmark::testing::post_problems_test

#include "post_problems_test.moc"
