#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/mentions/chess_walk.h"
#include "parsers/notation/moves/written_moves.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::chess_mentions_test {
namespace {

Mentions mentionsIn(const QString& text, const QString& dialect = "markdown") {
    return mentionsOf({text, scanAll(text), dialectNamed(dialect)});
}

/// The moves that lead to a node, in English and without numbers.
QString lineTo(const Mentions& mentions, int node) {
    QStringList moves;
    for (; node != Mention::none && mentions.lines.parentOf(node) != Mention::none;
         node = mentions.lines.parentOf(node))
        moves.prepend(moveText(mentions.lines.positionOf(mentions.lines.parentOf(node)), mentions.lines.moveOf(node)));
    return node == Mention::none ? "?" : (node == chess::Lines::start ? "" : "@ ") + moves.join(' ');
}

constexpr const char* ending = "\n\n```chessboard\nfen: 6k1/5ppp/8/8/8/8/4PPPP/R5K1\n```\n\n";

} // namespace

class ChessMentionsTest : public QObject {
    Q_OBJECT

private slots:
    /// The line is that of the last move. "@" is a diagram that no moves lead to.
    void movesAreOnTheRightLine_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("post");
        QTest::addColumn<QString>("line");
        const char* dialect = "markdown";
        const auto row = [&](const char* name, const QString& post, const char* line) {
            QTest::newRow(name) << dialect << withChessDiagrams(post) << line;
        };
        row("numbers", "So 1. e4, and 1 ... e5 2 Nf3 with 2. ... Nc6 3.Bb5 then 3…a6.", "e4 e5 Nf3 Nc6 Bb5 a6");
        row("after a side line", "Play 1.e4 e5 2.Nf3 (2.f4 exf4) 2...Nc6", "e4 e5 Nf3 Nc6");
        row("a reply without a number", "Play 1.e4 e5 2.Nf3 (or 2.f4) Nc6", "e4 e5 Nf3 Nc6");
        row("nested brackets", "Play 1.e4 e5 [1...c5 2.Nf3 (2.c3 d5) 2...d6]", "e4 c5 Nf3 d6");
        row("a bold main line", "**1.e4 e5 2.Nf3** or 2.Bc4 and **2...Nc6**", "e4 e5 Nf3 Nc6");
        row("a new paragraph", "**1.e4 e5 2.Nf3**\n\nAlso 2.Bc4.\n\nNow 2...Nc6 defends.", "e4 e5 Nf3 Nc6");
        row("a side line goes on", "**1.e4 e5 2.Nf3**\n\nAlso 2.Bc4, when 2...Nc6 defends.", "e4 e5 Bc4 Nc6");
        row("a threat", "**1.e4 e5 2.Bc4 Nc6 3.Qh5** threatens 4.Qxf7#.", "e4 e5 Bc4 Nc6 Qh5 -- Qxf7#");
        row("a numbered list", "1. e4 e5\n2. Nf3 Nc6\n\nThen:\n\n3. Bb5", "e4 e5 Nf3 Nc6 Bb5");
        row("another game", "So 1.e4 e5 2.Nf3. But 1.d4 d5 2.c4 and 2...e6.", "d4 d5 c4 e6");
        row("from a diagram", QString("So 1.e4 e5.") + ending + "Here 1.e4 is slow.", "@ e4");
        row("a diagram's number", ending + QString("He played 31...h6 32.Ra8+."), "@ h6 Ra8+");
        row("back at a diagram", "**1.e4 e5 2.Nf3 Nc6 3.Bb5** or 2.f4 <e4 e5 f4> Now 2...d5.", "e4 e5 f4 d5");
        row("before its game", "Is 2...f6 bad?\n\n[pgn]1. e4 e5 2. Nf3 Nc6[/pgn]\n\nNo: 3.Bb5.", "e4 e5 Nf3 Nc6 Bb5");
        row("no position is given", "He resigned after 34...Rxe1+ 35.Kh2.", "?");
        row("squares and plans", "After 1.e4 the pawn on e4 eyes d5, so ...c6 and Nf3 follow.", "e4");
        row("German", "Nach 1.e4 e5 2.Sf3 Sc6 3.Lb5 a6 4.L:c6 dc 5.0-0", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O");
        row("French", "Après 1. e4 e5 2. Re2 !? Re7", "e4 e5 Ke2 Ke7");
        row("Russian", "После 1.е4 е5 2.Кf3 Кс6 3.Крe2", "e4 e5 Nf3 Nc6 Ke2");
        row("figurines and long moves", "So 1.e2-e4 e7–e5 2.♘f3", "e4 e5 Nf3");
        row("without numbers", "It starts e4 e5 Nf3 Nc6.", "e4 e5 Nf3 Nc6");
        dialect = "wikitext";
        row("links and references", "'''1. [[Page/1. c4|c4]]'''<ref>[http://x.org/1.e4 A]</ref> and 1...e5", "c4 e5");
        row("a line in a caption",
            "{{Chess diagram|fen=6k1/5ppp/8/8/8/8/8/R5K1|footer='''9.Ra7''' (9.Ra6 g6) '''9...h6'''}}", "@ Ra7 h6");
        dialect = "latex";
        row("xskak", R"(\mainline{1.e4 e5} or \variation{1... c5} and \mainline{2. \symknight f3})", "e4 e5 Nf3");
    }

    void movesAreOnTheRightLine() {
        QFETCH(QString, dialect);
        QFETCH(QString, post);
        QFETCH(QString, line);
        const Mentions mentions = mentionsIn(post, dialect);
        QVERIFY(!mentions.all.empty());
        QCOMPARE(lineTo(mentions, mentions.all.back().node), line);
        QCOMPARE(messagesOf(mentions.problems), QStringList());
        QVERIFY(line == "?" || std::ranges::all_of(mentions.all, &Mention::isPlaced));
    }

    void aWrongOneHasAFix_data() {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* wrong, const char* right, const char* message) {
            QTest::newRow(name) << withChessDiagrams(wrong) << withChessDiagrams(right) << message;
        };
        row("illegal", "So 1.e4 e5 2.Nf3 Nc6 3.Bb6 a6 4.Ba4.", "So 1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Ba4.",
            "3.Bb6 is not a legal move.");
        row("ambiguous", "So 1.d4 d5 2.Nf3 e6 3.Nd2 c5 4.Ne5.", "So 1.d4 d5 2.Nf3 e6 3.Nbd2 c5 4.Ne5.",
            "3.Nd2 could be more than one move.");
        row("an earlier misprint", "So 1.e4 e5 2.Nh3 Nc6 3.Nxe5 Nxe5.", "So 1.e4 e5 2.Nf3 Nc6 3.Nxe5 Nxe5.",
            "After 2.Nh3, 3.Nxe5 cannot be played.");
        row("number", "So 1.e4 e5 2.Nf3 Nc6 4.Bb5 a6 5.Ba4.", "So 1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Ba4.",
            "4.Bb5 can be played only as 3.Bb5.");
        row("repeated number", "So 1.e4 e5 2.Nf3 Nc6 2.Bb5 a6.", "So 1.e4 e5 2.Nf3 Nc6 3.Bb5 a6.",
            "2.Bb5 can be played only as 3.Bb5.");
        row("colour", "So 1.e4 e5 2.Nf3 and then 2.Nc6.", "So 1.e4 e5 2.Nf3 and then 2...Nc6.",
            "2.Nc6 can be played only as 2...Nc6.");
        row("missing", "So 1.e4 e5 2.Nf3 3.Bb5 a6 4.Bxc6 dxc6 <e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6>",
            "So 1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 dxc6 <e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6>",
            "A move is missing before 3.Bb5.");
        row("diagram", "So 1.e4 e5 2.Bb5 <e4 e5 Bc4>", "So 1.e4 e5 2.Bb5 <e4 e5 Bb5>",
            "This differs from the position after 2.Bb5 at b5, c4.");
    }

    void aWrongOneHasAFix() {
        QFETCH(QString, wrong);
        QFETCH(QString, right);
        QFETCH(QString, message);
        const std::vector<Problem> problems = mentionsIn(wrong).problems;
        QCOMPARE(messagesOf(problems), QStringList(message));
        QCOMPARE(applied(wrong, problems[0].fix.value().replacements), right);
        QCOMPARE(messagesOf(mentionsIn(right).problems), QStringList());
    }

    void diagramsFollowOneAnother() {
        const Mentions mentions = mentionsIn(withChessDiagrams(
            QString("<e4 e5> **1.e4 e5 2.Nf3** or 2.f4 <e4 e5 f4> **2...Nc6** <e4 e5 Nf3 Nc6> <e4 e5 Nf3 Nc6 Bb5>") +
            ending));
        const MoveTree& tree = mentions.chessDiagrams;
        QCOMPARE(tree.parentLinkOf(1), (ParentLink{0, 1}));
        QCOMPARE(tree.parentLinkOf(2), (ParentLink{0, 2}));
        QCOMPARE(tree.lineOf(0), (std::vector{0, 2, 3}));
        QVERIFY(!tree.parentLinkOf(0) && !tree.parentLinkOf(4));
    }

    void aGameIsADiagram_data() {
        QTest::addColumn<QString>("post");
        QTest::addColumn<QString>("shown");
        QTest::newRow("tags") << "See\n\n[Event \"A\"]\n\n1. e4 e5 2. Nf3 *\n\nEnd."
                              << "e4 e5 Nf3";
        QTest::newRow("a forum") << "See [pgn]1.e4 e5 {[#]} 2.Nf3[/pgn]"
                                 << "e4 e5";
        QTest::newRow("rare tags") << R"(See [pgn][Opening "A"] 1. e4 e5 2. Nf3[/pgn])"
                                   << "e4 e5 Nf3";
        QTest::newRow("rare tags in a fence") << "See\n\n```pgn\n[Opening \"A\"]\n\n1. e4 e5 2. Nf3\n```"
                                              << "e4 e5 Nf3";
        QTest::newRow("a fence") << "See\n\n```pgn\n1. e4 e5 2. Nf3\n```"
                                 << "e4 e5 Nf3";
        QTest::newRow("a ply") << "See\n\n```chessboard-pgn\nply: 1\n1. e4 e5 2. Nf3\n```"
                               << "e4";
        QTest::newRow("Chesser") << "See\n\n```chess\npgn: |\n  1. e4 e5\n  2. Nf3\n```"
                                 << "e4 e5 Nf3";
        QTest::newRow("a shortcode") << "See\n\n{{< pgn >}}\n1. e4 e5 2. Nf3\n{{< /pgn >}}"
                                     << "e4 e5 Nf3";
        QTest::newRow("an element") << "See <ct-pgn-viewer>[White \"A\"] 1. e4 e5 2. Nf3</ct-pgn-viewer>"
                                    << "e4 e5 Nf3";
        QTest::newRow("quoted") << "See\n\n> [Event \"A\"]\n>\n> 1. e4 e5\n> 2. Nf3 *\n"
                                << "e4 e5 Nf3";
        QTest::newRow("a puzzle") << "See [pgn][FEN \"" + fenAfter("e4") + "\"] 1... e5 2. Nf3[/pgn]"
                                  << "e4";
    }

    void aGameIsADiagram() {
        QFETCH(QString, post);
        QFETCH(QString, shown);
        const std::vector<Span> spans = scanAll(post);
        QCOMPARE(spans.size(), 1);
        QCOMPARE(fenOf(chessDiagram(post)), fenAfter(shown));
        QCOMPARE(messagesOf(parseFirst(post).problems), QStringList());
        QString words;
        for (const article::Block& block : articleOf({post, spans}))
            words += block.text() + ' ';
        QVERIFY2(words.contains(QRegularExpression(R"(^See .*e5 2\. ?Nf3 (End\. )?$)")), qPrintable(words));
    }

    void tagsAloneAreNoGame() {
        for (const char* post : {"See [Event \"A\"] there.", "A [pgn] tag takes 1. e4.",
                                 "See [Event \"A\"]\n\n1. C2.5 H8+7", "See [Event \"A\"][Variant \"Atomic\"] 1. e4 e5",
                                 "```pgn\n1. Buy milk\n```", "[pgn][Variant \"Atomic\"] 1. e4 e5[/pgn]"})
            QVERIFY2(scanAll(QString(post)).empty(), post);
    }

    void aPostBecomesOnePgn() {
        const QString post =
            withChessDiagrams("# The \"Open\" Game\n\nWe begin **1.e4 e5 2.Nf3!** Wilder is 2.f4 {x} exf4."
                              "<e4 e5 Nf3>**2...Nc6** guards e5, as 2.Nf3 asked.");
        const auto writer = std::ranges::find(allWriters(), "pgn-tree", &Writer::id);
        const QString pgn = markupOf(Post{post, scanAll(post)}, **writer).text;
        QVERIFY(pgn.startsWith("[Event \"The \\\"Open\\\" Game\"]"));
        QCOMPARE(pgn.section("\n\n", 1).simplified(),
                 "{We begin} 1. e4 e5 2. Nf3! {[#]} ({Wilder is} 2. f4 {(x)} 2... exf4) "
                 "2... Nc6 {guards e5, as 2.Nf3 asked.} *");
        QCOMPARE(readRecord(pgn)->variations(0).size(), 2);
    }

    void aStudyBecomesAPostAndBack() {
        const QString pgn = "[Event \"Lesson\"] [Orientation \"black\"] 1. e4 e5 {One.} (1... c5 {[%cal Gd2d4] Two.} "
                            "2. Nf3 (2. c3 {[#]}) 2... d6) {Three.} 2. Nf3 Nc6!0-1";
        const Excerpt excerpt = readRecord(pgn)->excerpt({.withComments = true, .movesAsProse = true});
        const QString post = markupOf(excerpt, *formatNamed(u"markdown")).text;
        QCOMPARE(QString(post).replace(QRegularExpression("```[^`]*orientation: black[^`]*```"), "@").simplified(),
                 "## Lesson **1.e4 e5** @ One. (1...c5 @ Two. 2.Nf3 (2.c3) @ 2...d6) Three. **2.Nf3 Nc6!** @");
        QVERIFY(post.contains("Ad2-d4/g"));
        const Mentions mentions = mentionsIn(post);
        QCOMPARE(lineTo(mentions, mentions.all[5].node), "e4 c5 Nf3 d6");
        QCOMPARE(lineTo(mentions, mentions.all.back().node), "e4 e5 Nf3 Nc6");
    }
};

BOARDMARK_SUITE(ChessMentionsTest)

} // namespace boardmark::testing::chess_mentions_test

#include "chess_mentions_test.moc"
