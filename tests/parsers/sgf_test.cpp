#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "parsers/api/record.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::sgf_test {

namespace {

using Kind = RecordSelection::Kind;

Excerpt excerptOf(const QString& sgf, const RecordSelection& selection = {}) {
    const std::shared_ptr<const Record> record = readRecord(sgf);
    return record ? record->excerpt(selection) : Excerpt{.losses = {"not a record"}};
}

go::Diagram figureOf(const QString& sgf, const RecordSelection& selection = {}) {
    return std::get<go::Diagram>(excerptOf(sgf, selection).passages.at(0).diagram);
}

struct Post {
    /// Such as "B: 1./.2", with the header, the rows without frame or blanks, and any prose after " > ".
    QStringList diagrams;
    QStringList losses;
};

Post postOf(const QString& sgf, const RecordSelection& selection) {
    const Excerpt excerpt = excerptOf(sgf, selection);
    Post post{.losses = excerpt.losses};
    for (const CommentedDiagram& passage : excerpt.passages) {
        const Conversion conversion = formatNamed(u"go")->fitAll(passage.diagram);
        post.losses += conversion.losses;
        for (const Diagram& diagram : conversion.diagrams) {
            QStringList lines = linesOf(diagram).split('/');
            const QString header = lines.takeFirst();
            for (QString& line : lines)
                line.remove(' ').remove('|').remove('-');
            lines.removeAll(QString());
            post.diagrams +=
                header + ": " + lines.join('/') + (passage.prose.isEmpty() ? "" : " > " + passage.prose.text());
        }
    }
    return post;
}

QStringList diagramsOf(const QString& sgf, const RecordSelection& selection) {
    return postOf(sgf, selection).diagrams;
}

} // namespace

class SgfTest : public QObject {
    Q_OBJECT

private slots:
    void anotherGamesCommentsCanStillBeRead() {
        const Excerpt excerpt = readRecord("(;GM[3]C[One];B[e2e4]C[Two\\]])")->excerpt({.withComments = true});
        QCOMPARE(excerpt.passages.at(0).prose.text(), "One\n\nTwo]");
    }

    void becomesMarkup_data() {
        QTest::addColumn<QString>("sgf");
        QTest::addColumn<QString>("diagrams");
        QTest::addColumn<QString>("loss");
        const auto row = [](const char* name, const char* sgf, const char* diagrams, const char* loss = "") {
            QTest::newRow(name) << sgf << diagrams << loss;
        };
        row("letter on a stone", "(;SZ[3]AB[aa]AW[bb]LB[aa:a]TR[bb])", "B: X../.Q./...",
            "A3: $$ markup cannot put a letter on a stone or mark.");
        row("white first", "(;SZ[3];W[aa];B[bb]LB[cc:A])", "W: 1../.2./..a");
        row("move and mark", "(;SZ[3];B[aa]TR[cc])", "B: 1../.../..T");
        row("compressed list", "(;SZ[3]AB[aa:bb])", "B: XX./XX./...");
        row("ko", "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[ae];B[ee];W[bb];B[de];W[be];B[cb])",
            "B 4 at triangle, 7 at 1: .XO../XQ1O./.XO../...../26.53");
        row("note avoids the author's mark", "(;SZ[3]AW[aa]AB[ba];B[ab];W[cc];B[aa]TR[ca])",
            "B 3 at square: @XT/1../..2");
        row("author's numbers", "(;SZ[3];B[aa];W[bb]LB[aa:7][bb:8])", "Bm7: 1../.2./...");
        row("one odd number", "(;SZ[3];B[aa];W[bb]LB[aa:7])", "B: 1../.2./...",
            "Move 2: A3: The label “7” is not shown.");
        row("numbered setup", "(;SZ[3]AB[aa]AW[bb]LB[aa:11][bb:12])", "Bm11: 1../.2./...");
        row("passes", "(;SZ[3];B[aa];W[];B[tt];W[bb])", "B 2 passes, 3 passes: 1../.4./...");
        row("same colour twice", "(;SZ[3];B[aa];B[bb];W[cc])", "B: 1../.../... & Bm2: X../.1./..2");
        row("move number", "(;SZ[3];B[aa];W[bb]MN[50];B[cc])", "B: 1../.../... & Wm50: X../.1./..2");
        row("player", "(;SZ[3]AB[aa]PL[W])", "W: X../.../...");
        row("setup in mid-game", "(;SZ[3];B[aa];AE[aa]AB[cc];W[bb])", "B: 1../.../... & Wm2: .../.1./..X");
        row("not square", "(;SZ[4:2];B[db])", "B: ..../...1");
        row("view", "(;SZ[9]VW[aa:cc];B[bb])", "B9: .../.1./..,");
        row("move outside the view", "(;SZ[9]VW[aa:bb];B[bb];W[ee])", "B9: ../.1",
            "Move 2: E5: Move 2 is outside the view.");
        row("dimmed", "(;SZ[3]DD[aa:ca];B[bb])", "B: ?\?\?/.1./...");
        row("lines", "(;SZ[3]AR[aa:cc]LN[ca:ac])", "B: .../.../.../{AR1:13:3}/{LN3:11:3}");
        row("figures", "(;SZ[3]FG[1:One];B[aa];W[bb]FG[])", "Bc One: 1../.../... & Wm2: X../.1./...");
        row("marks on the way", "(;SZ[3];B[aa]CR[cc];W[bb])", "B: 1../.2./...",
            "Move 1: C1: Marks are shown only where a diagram ends.");
        row("territory", "(;SZ[3];B[aa]TB[cc])", "B: 1../.../...",
            "Move 1: C1: Territory and selected points are not shown.");
        row("long names", "(;SiZe[3]AddBlack[aa];White[bb]Letters[ca][cb]Mark[aa])", "W: Y.a/.1b/...");
        row("sloppy", "( sz [ 3 ]\r\n;\tb[AA]\u00a0w[b b] ;)", "B: 1../.2./...");
        row("empty first node", "(;;SZ[3];B[aa])", "B: 1../.../...");
        row("nested moves", "(;SZ[3](;B[aa](;W[bb])))", "B: 1../.2./...");
        row("suicide", "(;SZ[3]AW[ba][ab];B[aa];W[aa])", "B 2 at 1: 1O./O../...");
    }
    void becomesMarkup() {
        QFETCH(QString, sgf);
        const Post post = postOf(sgf, {.moveLimit = 10});
        QTEST(post.diagrams.join(" & "), "diagrams");
        QTEST(post.losses.join('\n'), "loss");
        QCOMPARE(messagesOf(excerptOf(sgf).problems), QStringList());
    }

    void capturedStonesLeaveInTheNextDiagram() {
        const QString sgf = "(;SZ[3];B[ba];W[aa];B[ab];W[cc];B[aa])";
        QCOMPARE(diagramsOf(sgf, {.moveLimit = 3}), QStringList({"B: 21./3../...", "Wm4: 2X./X../..1"}));
        QCOMPARE(diagramsOf(sgf, {}), QStringList("B 5 at 2: 21./3../..4"));
        QCOMPARE(diagramsOf(sgf, {.first = 3, .last = 4}), QStringList("Bm3: OX./1../..2"));
        QCOMPARE(diagramsOf(sgf, {.first = 9, .last = 99}), QStringList("Bm5: 1X./X../..O"));
        QCOMPARE(diagramsOf(sgf, {.kind = Kind::Position, .last = 3}), QStringList("W: .X./X../..."));
        QCOMPARE(diagramsOf(sgf, {.kind = Kind::Position, .last = 0}), QStringList("B: .../.../..."));
    }

    void keepsWhatMarkupCannotHold() {
        const go::Diagram figure = figureOf("(;AW[bb];B[aa]MN[200]TR[aa]LB[bb:Q][cc:31])");
        QCOMPARE(figure.points[Cell(0, 0)],
                 (go::Point{.stone = go::Stone::Black, .mark = go::Mark::Triangle, .number = 200}));
        QCOMPARE(figure.points[Cell(1, 1)], (go::Point{.stone = go::Stone::White, .label = U'Q'}));
        QCOMPARE(figure.points[Cell(2, 2)], go::Point{.number = 31});
        QCOMPARE(figureOf("(;)"), go::emptyBoard({19, 19}));
        QCOMPARE(go::movesOf(figureOf("(;SZ[52];B[tt];W[ZA])")),
                 (std::vector<go::Move>{{1, go::Stone::Black, Cell(19, 19)}, {2, go::Stone::White, Cell(51, 26)}}));
    }

    void oneFigureNeverCountsBackwards() {
        const Post post = postOf("(;SZ[3];B[aa];W[bb];B[cc]MN[1];W[ca])", {});
        QCOMPARE(post.diagrams, QStringList("B: 1.4/.2./..3"));
        QCOMPARE(post.losses, QStringList("Move 3: The move numbers cannot restart from 1 within one diagram."));
    }

    void commentsBecomeProse() {
        const QString sgf = "(;SZ[3]PB[Ann]BR[3d]PW[Bo]EV[Cup]C[Hello]LB[cc:a];B[aa];W[bb]C[a \\] b\\\r\nc\r\nd\\\\];"
                            "C[Kim [3d]: hi];B[cc]SQ[ca];W[ac])";
        const RecordSelection selection{.moveLimit = 10, .withComments = true};
        QCOMPARE(excerptOf(sgf, selection).introduction.text(), "Ann 3d (Black) – Bo (White), Cup\n\nHello");
        QCOMPARE(diagramsOf(sgf, selection),
                 QStringList({"B: .../.../..a", "B: 1../.2./... > a ] bc\nd\\\n\nKim [3d]: hi", "Bm3: X.S/.O./..1",
                              "Wm4: X../.O./1.X"}));
        QCOMPARE(excerptOf(sgf).introduction.text(), "");
    }

    void listsGamesAndVariations() {
        const auto record = readRecord("(;SZ[3];B[aa](;W[bb](;B[cc])(;B[];W[cc]))(;N[Bad]W[cc];B[zz];W[bb]))\n"
                                       "between (;GN[Second];B[aa]\n(;GM[1];B[aa];W[bb])");
        QCOMPARE(record->gameCount(), 3);
        QCOMPARE(record->gameTitle(0), "Game 1");
        QCOMPARE(record->gameTitle(1), "Second");
        QStringList listed;
        for (const Variation& variation : record->variations(0))
            listed += variation.title + " = " + QString::number(variation.moveCount);
        QCOMPARE(listed, QStringList({"Main line = 3", "Move 3: Black passes = 4", "Move 2: White C1 (Bad) = 2"}));
        QCOMPARE(diagramsOf(record->text(), {.variation = 1}), QStringList("B 3 passes: 1../.2./..4"));
        QCOMPARE(record->excerpt({.game = 1}).problems.size(), 1);
        QCOMPARE(record->excerpt({.game = 2}).problems.size(), 0);
        QCOMPARE(messagesOf(record->excerpt({.game = 3}).problems), QStringList("The record has no game 4."));
    }

    void namesFaults_data() {
        QTest::addColumn<QString>("sgf");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<int>("moves");
        QTest::newRow("off the board") << "(;SZ[9];B[aa]\r\n;W[pp])"
                                       << "2 error: Move 2 is at “pp”, which is not on the board." << 1;
        QTest::newRow("cut in a move") << "(;B[aa]\n;W[b"
                                       << "2 error: The record is cut off after move 1." << 1;
        QTest::newRow("cut in a comment") << "(;B[aa]\nC[a\nb\\"
                                          << "2 error: The record is cut off after move 1." << 1;
        QTest::newRow("no end") << "(;B[aa]\n;W[bb]\n\n"
                                << "2 error: The record is cut off after move 2." << 2;
        QTest::newRow("stray text") << "(;B[aa]\noops;W[bb])"
                                    << "2 warning: “oops” is not SGF and is skipped." << 2;
        QTest::newRow("stray stone") << "(;SZ[9]\nAB[zz];W[bb])"
                                     << "2 warning: “zz” is not on the board and is skipped." << 1;
        QTest::newRow("other game") << "(;GM[3];B[aa])"
                                    << "1 warning: This is a record of a game other than Go (GM[3])." << 0;
        QTest::newRow("size") << "(;SZ[53];B[aa])"
                              << "1 error: The board size “53” is not between 1 and 52." << -1;
    }
    void namesFaults() {
        QFETCH(QString, sgf);
        QFETCH(int, moves);
        const Excerpt excerpt = excerptOf(sgf);
        QCOMPARE(excerpt.problems.size(), 1);
        const Problem& problem = excerpt.problems.front();
        QTEST(QString::number(LineColumnFinder(sgf).placeOf(problem.range.begin).line) +
                  (problem.severity == Severity::Error ? " error: " : " warning: ") + problem.message,
              "problem");
        QCOMPARE(excerpt.passages.empty() ? -1 : std::ssize(go::movesOf(figureOf(sgf))), moves);
        QCOMPARE(readRecord(sgf)->variations(0).at(0).moveCount, std::max(moves, 0));
    }

    void readsAnyDepth() {
        constexpr int depth = 100000;
        const auto record = readRecord("(;SZ[5]" + QString("(;B[aa])(;W[]").repeated(depth) + QString(depth + 1, ')'));
        const std::vector<Variation> variations = record->variations(0);
        QCOMPARE(variations.size(), depth + 1);
        QCOMPARE(variations.back().moveCount, depth);
        const Excerpt excerpt = record->excerpt({.variation = depth, .moveLimit = 10});
        QCOMPARE(excerpt.losses, QStringList("Move 2001: The diagrams stop here: there are too many."));
    }
};

BOARDMARK_SUITE(SgfTest)

} // namespace boardmark::testing::sgf_test

#include "sgf_test.moc"
