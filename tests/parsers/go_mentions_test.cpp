#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::go_mentions_test {
namespace {

Mentions mentionsIn(const QString& text) {
    return mentionsOf({text, scanAll(text), dialectNamed(u"bbcode")});
}

QString inTags(QString text) {
    return text.replace("/ ", "\n$$ ").replace('{', "[go]$$").replace('}', "[/go]");
}

} // namespace

class GoMentionsTest : public QObject {
    Q_OBJECT

private slots:
    /// «» marks a move, and ‹› a number that may be one.
    void numbersThatAreMoves_data() {
        QTest::addColumn<QString>("sentence");
        for (const char* sentence : {
                 "Black «7» is slow, so White cuts at «8» and lives with «10», «12» and «14».",
                 "«14» is the losing move; only «9» works.",
                 "Moves «5»-«12» are joseki, and after «13»–«15» it is even.",
                 "The exchange of «7» for «8» loses 5 points.",
                 "White «8» captures 5 stones, and has 6 outside liberties.",
                 "That gives Black 9 points, or 5 to 7 points in gote.",
                 ":b«5»: and W«6» are miai, but not B«7».",
                 "Black takes Q16, C12 and B‹7›.",
                 "(«10» and «12» are miai.)",
                 "A 9 dan won game 5 by 7.5 at 12:30, on a 19x19 board, with a 9-stone handicap.",
                 "The 3-3 point, the 5-6 point and the 7th line.",
                 "It reduces the liberties to ‹7›, which is a guess of ‹11›.",
                 "Mit «11» bis «15» baut Schwarz eine Mauer mit 8 guten Zügen.",
                 "Ein 15. Kyu führt mit 10 Punkten bei 6,5 Komi.",
                 "Noir «5» répond en «6», et Blanc a 12 points.",
                 "На ч.«11» следует ход «12», и после «13» угол жив: 9 очков.",
                 "白«8»、«10»から黒«17»まで、黒は7目半勝ちで、«23»手目が急所です。",
                 "黑«5»扳，第«12»手应在«16»位，图9中白6子，得8目。",
                 "흑«15» 이하 «21»까지 백 5집, 9단.",
             }) {
            QTest::newRow(QByteArray(sentence).left(40).toPercentEncoding(" ,.")) << QString(sentence);
        }
    }

    void numbersThatAreMoves() {
        QFETCH(QString, sentence);
        static const QString game = [] {
            QRandomGenerator random(1);
            return postOfGame(randomGame(random, 19, 30), 19) + "\n\n";
        }();
        const QString expected = sentence;
        const QString plain = sentence.remove(QRegularExpression("[«»‹›]"));
        const Mentions mentions = mentionsIn(game + plain);
        Replacements marks;
        for (const Mention& mention : mentions.all) {
            const int begin = mentions.paragraphOf(mention).positionOf(mention.value.begin) - game.size();
            if (mention.kind == Mention::Kind::GoMove && mention.isPlaced() && begin >= 0)
                marks.push_back({{begin, begin + mention.value.length()},
                                 QString(mention.isDoubtful ? "‹%1›" : "«%1»").arg(mention.number)});
        }
        QCOMPARE(applied(plain, marks), expected);
    }

    void eachIsTiedToItsDiagram_data() {
        QTest::addColumn<QString>("post");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* post, const char* expected) {
            QTest::newRow(name) << inTags(post) << expected;
        };
        row("prose below", "{/ 1 2 .}\nAt 1.\n\n{/ . 2 1}\nAt 2.", "1@1 2@2");
        row("prose above", "At 1.\n\n{/ 1 2 .}\n\nAt 2.\n\n{/ . 2 1}", "1@1 2@2");
        row("the side that has the number", "{/ 1 2 .}\nAt 3.\n\n{/ 3 2 1}\nAt 1.", "3@2 1@2");
        row("an earlier diagram of the line", "{/ X 1 2 . .}\n{m3/ X X O 1 2}\nWhite 4 helps Black 1.",
            "White 4@2 Black 1@1");
        row("a diagram's name", "{/ 1 2 .}\n{/ . 2 1}\nBlack 1 is better than Black 1 in Dia. 1.",
            "Black 1@2 Black 1@1 Dia. 1@1");
        row("a name before it", "{/ 1 2 .}\n{/ . 2 1}\n1図の黒1より黒1です。", "1図@1 黒1@1 黒1@2");
        row("a caption's number", "{ Dia. 7/ 1 2 .}\n{ Dia. 8/ . 2 1}\nDia. 7: White 2 is slow.",
            "Dia. 7@1 Dia. 8@2 Dia. 7@1 White 2@1");
        row("letters and marks",
            "{/ a b Y}\nPlay at a or B; a fine move by the marked stone :bt:", "a@1 B@1 marked@1 BT@1");
        row("a note is no mention", "{ 3 at 1/ 1 2 .}\n", "");
        row("what cannot be placed", "{/ 1 2 .}\nBlack 47 came later.", "Black 47@0");
    }

    void eachIsTiedToItsDiagram() {
        QFETCH(QString, post);
        QFETCH(QString, expected);
        const Mentions mentions = mentionsIn(post);
        QStringList found;
        for (const Mention& mention : mentions.all) {
            if (!mention.isDoubtful)
                found += mentions.paragraphOf(mention).at(mention.words).toString() + '@' +
                         QString::number(mention.diagram + 1);
        }
        QCOMPARE(found.join(' '), expected);
        QCOMPARE(messagesOf(mentions.problems), QStringList());
    }

    void aWrongOneHasAFix_data() {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("message");
        QTest::newRow("colour") << "Then Black 2 cuts."
                                << "Then White 2 cuts."
                                << "Move 2 of diagram 1 is White's.";
        QTest::newRow("smilie") << "Then :w1: cuts."
                                << "Then :b1: cuts."
                                << "Move 1 of diagram 1 is Black's.";
        QTest::newRow("Japanese") << "白1と切ります。"
                                  << "黒1と切ります。"
                                  << "Move 1 of diagram 1 is Black's.";
        QTest::newRow("letter") << "It is at a or at c."
                                << "It is at a or at b."
                                << "Diagram 1 has no letter “c”.";
    }

    void aWrongOneHasAFix() {
        QFETCH(QString, wrong);
        QFETCH(QString, right);
        QFETCH(QString, message);
        const QString diagram = inTags("{/ 1 2 a b}\n");
        const std::vector<Problem> problems = mentionsIn(diagram + wrong).problems;
        QCOMPARE(messagesOf(problems), QStringList(message));
        QCOMPARE(applied(QString(diagram + wrong), problems[0].fix.value().replacements), diagram + right);
    }
};

BOARDMARK_SUITE(GoMentionsTest)

} // namespace boardmark::testing::go_mentions_test

#include "go_mentions_test.moc"
