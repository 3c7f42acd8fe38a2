#include "model/exercises/wording.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::wording_test {

using exercises::Verdict;

/// What the lists of words make of a comment or a question.
class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void aCommentGivesAVerdict_data() {
        QTest::addColumn<QStringList>("comments");
        QTest::addColumn<int>("verdict");
        const auto row = [](const char* name, Verdict verdict, const QStringList& comments) {
            QTest::newRow(name) << comments << static_cast<int>(verdict);
        };
        row("right", Verdict::Right,
            {"Correct",
             "RIGHT!",
             "That's the correct move.",
             "White dies. Correct.",
             "Solution 2",
             "Richtig!",
             "Lösung",
             "C'est correct.",
             "Bonne réponse",
             "¡Correcto!",
             "Solución:",
             "Правильно.",
             "Решение",
             "正解",
             "正解です。",
             "正解図",
             "正确",
             "答对了！",
             "정답입니다.",
             "정해도"});
        row("wrong", Verdict::Wrong,
            {"Incorrect.",
             "Not correct",
             "This is not right.",
             "Wrong. The correct move is the hane.",
             "Wrong answer",
             "Failure 2",
             "Not the solution",
             "Falsch",
             "Das ist nicht richtig.",
             "Ce n'est pas correct.",
             "Échec",
             "No es correcto.",
             "Incorrecto",
             "Неправильно!",
             "Не верно",
             "失敗",
             "不正解",
             "正解ではない",
             "失败图",
             "不正确",
             "실패",
             "오답입니다",
             "정답이 아닙니다."});
        row("a side line", Verdict::Sideline, {"Variation 1", "Also correct.", "変化図", "Вариант"});
        row("likely wrong", Verdict::LikelyWrong,
            {"Black's hane is a mistake.", "This fails because of the throw-in.", "The hane isn't correct here."});
        row("likely right", Verdict::LikelyRight, {"The hane is correct here."});
        row("none", Verdict::None,
            {"White lives on the right.", "Right side first.", "White's block is a mistake.", "Key squares matter.",
             "The correct move is the hane.", "Answer the atari.", "No problem.", "Black 1 is no mistake.", "不错",
             "Is this right?", "Is the hane a mistake?", ""});
    }
    void aCommentGivesAVerdict() {
        QFETCH(QStringList, comments);
        QFETCH(int, verdict);
        for (const QString& comment : comments)
            QVERIFY2(static_cast<int>(exercises::verdictOf(comment, false)) == verdict, qPrintable(comment));
    }

    void aLabelHasItsNumber_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("number");
        for (const char* text :
             {"Problem 12. Black to kill.", "Puzzle #12", "Exercise no. 12: easy", "Aufgabe 12", "Задача №12", "第12問",
              "第１２题", "문제 12", "Solution to problem 12", "Problem 12: Solution"})
            QTest::newRow(text) << text << 12;
        for (const char* text : {"Solution 1.Rd8#", "Solution: 1. Rd8#", "Problem 12 is hard."})
            QTest::newRow(text) << text << 0;
    }
    void aLabelHasItsNumber() {
        QFETCH(QString, text);
        QTEST(exercises::labelOf(text).number, "number");
    }

    void aQuestionGivesTheTurn() {
        for (const char* text : {"Black to kill.", "White has just played 1.", "Schwarz am Zug", "Trait aux Noirs.",
                                 "Les Noirs jouent et gagnent", "Juegan negras.", "Ход чёрных.", "黒先白死", "黑先",
                                 "흑선", "White has played the marked stone. Black's turn."})
            QVERIFY2(exercises::taskIn(QString(text)).isWhiteToPlay == false, text);
        for (const char* text : {"The black stones are weak.", "How does White win?"})
            QVERIFY2(!exercises::taskIn(QString(text)).isWhiteToPlay, text);
    }

    void aQuestionGivesTheLengthOfAMate() {
        for (const char* text : {"White mates in two.", "Mate in 2", "#2", "Matt in zwei Zügen", "Mat en deux coups",
                                 "Mate en dos", "Мат в 2 хода", "2手詰", "两步杀", "2수 메이트"})
            QVERIFY2(exercises::taskIn(QString(text)).mateIn == 2, text);
        QCOMPARE(exercises::taskIn(u"Puzzle #2").mateIn, 0);
    }

    void aMovesQuestionMarkAsksNothing() {
        QVERIFY(exercises::taskIn(u"Rd8 or h3?").asks);
        QVERIFY(!exercises::taskIn(u"Not 1.Rd7?").asks);
    }
};

BOARDMARK_SUITE(WordingTest)

} // namespace boardmark::testing::wording_test

#include "wording_test.moc"
