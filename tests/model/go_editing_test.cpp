#include "model/games/shaping.h"
#include "model/games/tool.h"
#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::go_editing_test {
using Kind = go::Tool::Kind;

namespace {

const go::ToolContext forum{.numbering = {10}};

QString outcome(const go::ToolResult& result) {
    return result.diagram ? linesOf(*result.diagram) : result.hint;
}

} // namespace

class GoEditingTest : public QObject {
    Q_OBJECT

private slots:
    void clicks_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<go::Tool>("tool");
        QTest::addColumn<bool>("rightButton");
        QTest::addColumn<QString>("after");
        const go::Tool move{Kind::Move};
        const go::Tool black{Kind::Stone, {go::Stone::Black}};
        const go::Tool triangle{Kind::Mark, {.mark = go::Mark::Triangle}};
        // Each click is on the second point of the first row.
        QTest::newRow("stone") << "/ . ." << black << false << "B/ . X";
        QTest::newRow("other colour") << "/ . X" << black << true << "B/ . O";
        QTest::newRow("same stone again") << "/ . X" << black << false << "B/ . .";
        QTest::newRow("mark on a stone") << "/ . W" << triangle << false << "B/ . Q";
        QTest::newRow("mark again") << "/ . Y" << triangle << false << "B/ . X";
        QTest::newRow("mark on a star") << "/ . ," << triangle << false << "B/ . T";
        QTest::newRow("next free letter") << "/ a . c" << go::Tool{Kind::Letter} << false << "B/ a b c";
        QTest::newRow("letter again") << "/ a b" << go::Tool{Kind::Letter} << false << "B/ a .";
        QTest::newRow("shading") << "/ . ." << go::Tool{Kind::Ground, {.ground = go::Ground::Shaded}} << false
                                 << "B/ . ?";
        QTest::newRow("erase takes a line first")
            << "/ . X/ {LN 1:1 2:1}" << go::Tool{Kind::Erase} << false << "B/ . X";
        QTest::newRow("first move") << "Wm5/ . ." << move << false << "Wm5/ . 1";
        QTest::newRow("first move, other colour") << "/ . ." << move << true << "W/ . 1";
        QTest::newRow("next free number") << "/ 1 . 3" << move << false << "B/ 1 2 3";
        QTest::newRow("same colour twice") << "/ 1 . ." << move << true << "B/ 1 3 .";
        QTest::newRow("last move again") << "/ 1 2" << move << false << "B/ 1 .";
        QTest::newRow("occupied") << "/ 2 1" << move << false << "There is already a stone at 2:1.";
        QTest::newRow("suicide") << "/ --/ O . O/ . O ." << move << false << "A stone at 2:1 would have no liberties.";
        QTest::newRow("an open side is a liberty") << "/ O . O/ . O ." << move << false << "B/ O 1 O/ . O .";
        QTest::newRow("ko at once") << "/ --/ X O 1 O/ . X O ." << move << false
                                    << "The ko at 2:1 cannot be retaken at once.";
        QTest::newRow("ko after a threat") << "B Ko/ --/ X O 1 O 2/ . X O . 3" << move << false
                                           << "B Ko. 4 at triangle/ ---------/ X Q 1 O 2/ . X O . 3";
        QTest::newRow("on a captured move")
            << "/ --/ 2 1 4 ./ . O . 3" << move << true << "B 6 at 1/ -------/ 2 1 4 ./ . O . 3";
        QTest::newRow("a noted move again")
            << "B 6 at 1/ --/ 2 1 4 5/ . O . 3" << move << false << "B/ -------/ 2 1 4 5/ . O . 3";
    }
    void clicks() {
        QFETCH(QString, before);
        QFETCH(go::Tool, tool);
        QFETCH(bool, rightButton);
        QFETCH(QString, after);
        QCOMPARE(outcome(click(board(before), tool, {1, 0}, {.alternate = rightButton, .numbering = {10}})), after);
    }

    void erasingBringsBackAStarOnlyWhereStarsAreUsed() {
        go::Diagram corner = go::reframed(go::emptyBoard({19, 19}), {14, 0, 5, 5});
        corner.points[{1, 3}] = corner.points[{2, 3}] = {go::Stone::Black};
        const auto erased = [&](Cell cell, bool stars) {
            return click(corner, {Kind::Erase}, cell, {.stars = stars}).diagram->points[cell].ground;
        };
        QCOMPARE(erased({1, 3}, true), go::Ground::Star);
        QCOMPARE(erased({1, 3}, false), go::Ground::Grid);
        QCOMPARE(erased({2, 3}, true), go::Ground::Grid);
    }

    void eleventhMoveFollowsUp() {
        const go::Diagram full = board("W Caption/ --/ | 1 2 . 3 5 7 9 a/ | 4 . . 6 8 0 Y .");
        const go::ToolResult result = click(full, {Kind::Move}, {2, 1}, forum);
        QVERIFY(result.followsUp);
        QCOMPARE(outcome(result), "Wm11/ -----------------/ | . X . O O O O ./ | X . 1 X X X X .");
        QVERIFY(!click(full, {Kind::Move}, {2, 1}, {}).followsUp);
    }

    void stepsThroughCaptures() {
        const go::Diagram ko = board("B 4 at triangle/ --/ X Q 1 O 2/ . X O . 3");
        const auto row = [&](int count) { return linesOf(go::stepOf(ko, count)).section('/', 2, 2); };
        QCOMPARE(row(0), " X Q . O .");
        QCOMPARE(row(1), " X . 1 O .");
        QCOMPARE(row(4), " X 4 . O 2");
    }

    void renumbers() {
        QCOMPARE(linesOf(go::withFirstNumber(board("B 3 at 1, or 3 at a distance/ 1 2 a"), 21)),
                 "Bm21 23 at 21, or 3 at a distance/ 1 2 a");
    }

    void aNoteTakesItsMarkAlong() {
        const QString ko = "/ --/ X Q 1 O 2/ . X O . 3";
        const auto takenBack = [&](const QString& caption) {
            return outcome(click(board("B " + caption + ko), {Kind::Move}, {1, 0}, forum));
        };
        QCOMPARE(takenBack("Ko (4 at triangle)"), "B Ko/ ---------/ X O 1 O 2/ . X O . 3");
        QCOMPARE(takenBack("The triangle is key. 4 at triangle"),
                 "B The triangle is key/ ---------/ X Q 1 O 2/ . X O . 3");
    }

    void aNotedMoveTakesThePlaceOfAnErasedOne() {
        QCOMPARE(outcome(click(board("B 3 at 1/ 1 2"), {Kind::Erase}, {0, 0}, forum)), "B/ 3 2");
    }

    void removesNumbersAndMarks() {
        const go::Diagram ko = board("B 4 at triangle/ --/ X Q 1 O 2/ a B O ? 3/ {LN 1:1 2:2}");
        QCOMPARE(linesOf(go::withoutNumbers(ko)), "Bm5/ ---------/ X O . O O/ a B O ? X/ {LN 1:1 2:2}");
        QCOMPARE(linesOf(go::withoutMarks(ko)), "B 4 at triangle/ ---------/ X Q 1 O 2/ . X O . 3");
    }

    void marksTerritory_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Cell>("cell");
        QTest::addColumn<QString>("marked");
        QTest::newRow("Black's") << "| . a X ./ | X X X O" << Cell(0, 0) << "| S a X ./ | X X X O";
        QTest::newRow("with dead stones") << "| . X . O ./ | O O O 2 ." << Cell(2, 0) << "| C Z C O ./ | O O O 2 .";
        QTest::newRow("by a dead stone") << "| . X . O ./ | O O O 2 ." << Cell(1, 0) << "| C Z C O ./ | O O O 2 .";
        QTest::newRow("a stone without an eye") << "| . X O ./ | O O O ." << Cell(0, 0) << "| C Z O ./ | O O O .";
        QTest::newRow("again") << "| C Z O ./ | O O O ." << Cell(0, 0) << "| . X O ./ | O O O .";
        QTest::newRow("open") << "| . . X ./ | X . X O" << Cell(0, 0)
                              << "No colour encloses A19. If stones there are dead, click one of them.";
        QTest::newRow("between living groups") << "| . X . O . |/ | X X . O O |/ --" << Cell(2, 0)
                                               << "No colour encloses C2. If stones there are dead, click one of them.";
    }

    void marksTerritory() {
        QFETCH(QString, rows);
        QFETCH(Cell, cell);
        go::ToolResult marked = click(board("/ --/ " + rows), {Kind::Territory}, cell, forum);
        if (marked.diagram)
            marked.diagram = std::get<go::Diagram>(defaultFormat(Game::Go).fit(*marked.diagram).diagram);
        const QString result = outcome(marked);
        QTEST(result.startsWith("B/") ? result.section("/ ", 2) : result, "marked");
    }

    void drags() {
        const go::Diagram start = board("/ Y . .");
        QCOMPARE(outcome(stroke(start, {Kind::Drag}, {0, 0}, Cell(2, 0), forum)), "B/ . . Y");
        QCOMPARE(outcome(stroke(start, {Kind::Drag}, {0, 0}, std::nullopt, forum)), "B/ . . .");
        const go::Diagram lined = *stroke(start, {Kind::Line}, {0, 0}, Cell(2, 0), forum).diagram;
        QCOMPARE(linesOf(lined), "B/ Y . ./ {LN 1:1 3:1}");
        QCOMPARE(outcome(stroke(lined, go::Tool{Kind::Line}, {2, 0}, Cell(0, 0), forum)), "B/ Y . .");
    }

    /// Crops that keep an edge or a star point say where they came from.
    void growingUndoesCropping_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<QRect>("area");
        QTest::newRow("corner") << 19 << QRect(11, 0, 8, 7);
        QTest::newRow("corner of 13") << 13 << QRect(0, 6, 7, 7);
        QTest::newRow("whole side") << 9 << QRect(0, 0, 9, 5);
        QTest::newRow("side") << 19 << QRect(6, 0, 8, 6);
        QTest::newRow("centre") << 19 << QRect(7, 6, 6, 6);
    }
    void growingUndoesCropping() {
        QFETCH(int, size);
        QFETCH(QRect, area);
        go::Diagram whole = go::emptyBoard({size, size});
        whole.points[area.topLeft() + Cell(1, 1)] = {go::Stone::White};
        whole.lines.push_back({go::Line::Kind::Arrow, area.topLeft(), area.bottomRight()});
        const go::Diagram cropped = go::reframed(whole, area);
        QCOMPARE(cropped.points.area().size(), area.size());
        if (go::isAnchored(cropped))
            QCOMPARE(go::pointName(cropped, {1, 1}), go::pointName(whole, area.topLeft() + Cell(1, 1)));
        QCOMPARE(linesOf(go::reframed(cropped, {-50, -50, 100, 100})), linesOf(whole));
    }

    void cropsToTheStones() {
        go::Diagram diagram = go::emptyBoard({19, 19});
        QCOMPARE(go::contentArea(diagram), QRect(0, 0, 19, 19));
        diagram.points[{15, 3}] = diagram.points[{13, 5}] = {go::Stone::Black};
        QCOMPARE(go::contentArea(diagram), QRect(11, 0, 8, 8));
    }

    void resizes() {
        go::Diagram diagram = go::emptyBoard({19, 19});
        QCOMPARE(go::withBoardSize(diagram, 9), go::emptyBoard({9, 9}));
        diagram.points[{16, 2}] = {go::Stone::Black};
        QCOMPARE((go::withBoardSize(diagram, 13).value().points[{10, 2}].stone), go::Stone::Black);
        diagram.points[{0, 2}] = {go::Stone::White};
        QVERIFY(!go::withBoardSize(diagram, 13));
    }

    void turnsAndSwaps() {
        const go::Diagram corner = board("B 2 at A19/ --/ | X . A/ | . 1 ./ {AR A19 3:2}");
        QCOMPARE(linesOf(go::rotatedClockwise(corner)), "B 2 at T19/ -----/ . X |/ 1 . |/ . A |/ {AR 2:1 1:3}");
        QCOMPARE(linesOf(go::mirrored(corner, Qt::Vertical)), "B 2 at A1/ | . 1 ./ | X . A/ -------/ {AR A1 3:1}");
        QCOMPARE(linesOf(go::withColorsSwapped(corner)), "W 2 at A19/ -------/ | O . V/ | . 1 ./ {AR A19 3:2}");
    }

    void movesARectangle() {
        const go::Diagram start = board("/ X a . ./ . O . T/ {AR 1:1 2:2}");
        QCOMPARE(linesOf(withRegionMoved(start, {0, 0, 2, 2}, {1, 0}, false).value()),
                 "B/ . X a ./ . . O T/ {AR 2:1 3:2}");
        QVERIFY(!withRegionMoved(start, {0, 0, 2, 2}, {3, 0}, false));
        QCOMPARE(linesOf(withRegionCleared(start, {1, 0, 3, 2}, false)), "B/ X . . ./ . . . ./ {AR 1:1 2:2}");
    }

    void splitsALongFigure() {
        go::Diagram figure{.points = {13, 1}, .caption = "All"};
        for (int x = 0; x < 12; ++x)
            figure.points[{x, 0}] = {.stone = go::colorOfMove(figure, x + 1), .number = x + 1};
        figure.points[{12, 0}].label = U'a';
        const std::vector<go::Diagram> run = go::splitSequence(figure, {10});
        QCOMPARE(run.size(), 2);
        QCOMPARE(linesOf(run[0]), "B/ 1 2 3 4 5 6 7 8 9 0 . . .");
        QCOMPARE(linesOf(run[1]), "Bm11 All/ X O X O X O X O X O 1 2 a");
    }
};

BOARDMARK_SUITE(GoEditingTest)

} // namespace boardmark::testing::go_editing_test

#include "go_editing_test.moc"
