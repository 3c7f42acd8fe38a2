#include "model/chess/shaping.h"
#include "model/games/tool.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::chess_editing_test {
using chess::Board;
using chess::Family;

namespace {

/// From "e1=kl e8=kd".
chess::Diagram position(const QString& pieces, Board board = {}) {
    chess::Diagram diagram = chess::Diagram::empty(board);
    for (const QString& piece : pieces.split(' ', Qt::SkipEmptyParts))
        diagram.squares[board.squareNamed(piece.section('=', 0, 0)).value()] =
            chess::Code::of(qPrintable(piece.right(2)));
    return diagram;
}

QString listed(const Diagram& any) {
    const auto& diagram = std::get<chess::Diagram>(any);
    QStringList pieces;
    for (const Cell cell : diagram.board.squares()) {
        if (!diagram.squares[cell].empty())
            pieces += diagram.board.squareName(cell) + '=' + diagram.squares[cell].text();
    }
    pieces.sort();
    return pieces.join(' ');
}

Cell square(QStringView name) {
    return Board().squareNamed(name).value();
}

} // namespace

class ChessEditingTest : public QObject {
    Q_OBJECT

private slots:
    void coloursSquares() {
        const auto isDark = [](Board board, QStringView name) { return board.isDark(board.squareNamed(name).value()); };
        for (const Board board : {Board(), Board::sized(10, 8), Board::sized(5, 5)})
            QVERIFY(isDark(board, u"a1") && !isDark(board, u"b1"));
        const Board omega = Board::of(Family::Omega);
        QVERIFY(!isDark(omega, u"a0") && !isDark(omega, u"w1") && isDark(omega, u"w2"));
        QCOMPARE(omega.squares().size(), 104);
        const Board cube = Board::of(Family::Raumschach);
        QVERIFY(isDark(cube, u"Aa1") && !isDark(cube, u"Ba1") && isDark(cube, u"Ce5") && isDark(cube, u"Ea5"));
    }

    void placesAndRemoves() {
        const chess::Tool knight{chess::Tool::Kind::Piece, chess::Code::of("nl")};
        QCOMPARE(listed(*click(position("d4=pd"), knight, square(u"d4"), {}).diagram), "d4=nl");
        QCOMPARE(listed(*click(position("d4=nl"), knight, square(u"d4"), {.alternate = true}).diagram), "d4=nd");
        QCOMPARE(listed(*click(position("d4=nl"), knight, square(u"d4"), {}).diagram), "");
        QCOMPARE(listed(*click(position("d4=Ud"), {chess::Tool::Kind::Box}, square(u"d4"), {}).diagram), "d4=UD");
    }

    void arrowsFillTheEmptySquaresOnTheWay() {
        const auto drawn = [](const chess::Diagram& start, QStringView to, bool both) {
            const chess::ToolResult result =
                stroke(start, {chess::Tool::Kind::Arrow}, square(u"a1"), square(to), {.alternate = both});
            return result.diagram ? listed(*result.diagram) : result.hint;
        };
        chess::Diagram start = position("a1=ql c3=pd");
        QCOMPARE(drawn(start, u"d4", false), "a1=ql b2=ur c3=pd d4=ur");
        QCOMPARE(drawn(start, u"b1", true), "a1=ql b1=lr c3=pd");
        QCOMPARE(drawn(position("a1=ql a2=ua"), u"a2", false), "a1=ql");
        QVERIFY(drawn(start, u"b3", false).startsWith("Arrows run"));
        start.reversed = true;
        QCOMPARE(drawn(start, u"a2", false), "a1=ql a2=da c3=pd");
    }

    void turnsAndSwaps() {
        const chess::Diagram start = position("a1=kl b1=ra c2=xo d4=nD e5=db");
        QCOMPARE(listed(chess::mirrored(start, Qt::Horizontal)), "d5=dw e4=nD f2=xo g1=la h1=kl");
        QCOMPARE(listed(chess::rotatedClockwise(start).value()), "a7=da a8=kl b6=xo d5=nD e4=dw");
        QCOMPARE(listed(chess::withColorsSwapped(start)), "a1=kd b1=ra c2=oo d4=nL e5=db");
        QCOMPARE(listed(chess::mirrored(position("Da1=pl", Board::of(Family::Raumschach)), Qt::Vertical)), "Da5=pl");
        QCOMPARE(listed(chess::mirrored(position("w1=wl", Board::of(Family::Omega)), Qt::Horizontal)), "w2=wl");
        QVERIFY(!chess::rotatedClockwise(position("", Board::sized(10, 8))));
    }

    void changesTheBoard() {
        QCOMPARE(listed(chess::withBoard(position("a1=kl h8=kd"), Board::of(Family::Omega)).value()), "a0=kl h7=kd");
        QCOMPARE(listed(chess::withBoard(position("a1=kl"), Board::of(Family::Alice)).value()), "Aa1=kl");
        QVERIFY(!chess::withBoard(position("h8=kd"), Board::sized(6, 6)));
    }

    void setsUpTheStartPosition() {
        QCOMPARE(formatNamed(u"fen")->write(chess::withStartPosition({}).value()),
                 "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
        QVERIFY(!chess::withStartPosition(position("", Board::sized(3, 7))));
    }
};

BOARDMARK_SUITE(ChessEditingTest)

} // namespace boardmark::testing::chess_editing_test

#include "chess_editing_test.moc"
