#include "app/editor/commands.h"
#include "model/chess/fields.h"
#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::chess_transform_test {

namespace {

/// "@" stands for a placement, and "§" for its mirror image.
QString expanded(QString text) {
    return text.replace('@', "4k3/8/8/8/8/8/8/4K2R").replace(u'§', "3k4/8/8/8/8/8/8/R2K4");
}

struct Outcome {
    QString text;
    QString losses;
};

Outcome after(const QString& text, const QString& action) {
    const QHash<QString, Command> named{{"mirror", commands::mirror(Qt::Horizontal)},
                                        {"flip", commands::mirror(Qt::Vertical)},
                                        {"90", commands::turn(1)},
                                        {"180", commands::turn(2)},
                                        {"270", commands::turn(3)},
                                        {"swap", commands::swapColors()},
                                        {"crop", commands::cropBetween("e1", "h8")}};
    const std::vector<Span> spans = scanAll(text);
    const Result<Patch> patch =
        named.value(action, commands::setCell(action.section('=', 0, 0), action.section('=', 1)))
            .plan({text, spans}, {0});
    if (!patch)
        return {"refused: " + patch.error()};
    return {applied(text, patch->replacements()), messagesOf(patch->losses).join(' ')};
}

QString leftBehind(const char* what) {
    return QString("“%1” in the diagram's text could not be updated for this change.").arg(what);
}

} // namespace

class ChessTransformTest : public QObject {
    Q_OBJECT

private slots:
    void follows_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("losses");
        const auto row = [](const char* name, const char* before, const char* action, const char* result,
                            const QString& losses = {}) {
            QTest::newRow(name) << expanded(before) << action << expanded(result) << losses;
        };
        row("a mate", "[pgn][FEN \"6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1\"] 1. Rd8# {mate} (1. h3 h6) 1-0[/pgn]",
            "mirror", "[pgn][FEN \"1k6/ppp5/8/8/8/8/PPP5/1K2R3 w - - 0 1\"] 1. Re8# {mate} (1. a3 a6) 1-0[/pgn]");
        row("marks in comments", "[pgn][FEN \"@ w -\"] {[%cal Rh1h8]} 1. Th1-h7! {[%csl Ge4][%clk 0:01:00]} e8d8[/pgn]",
            "mirror", "[pgn][FEN \"§ w -\"] {[%cal Ra1a8]} 1. Ta1-a7! {[%csl Gd4][%clk 0:01:00]} d8e8[/pgn]");
        row("a board that is its own image", "[pgn][FEN \"8/8/8/8/8/8/8/R6R w -\"] 1. Rab1[/pgn]", "mirror",
            "[pgn][FEN \"8/8/8/8/8/8/8/R6R w -\"] 1. Rhg1[/pgn]");
        row("words in a comment", "[pgn][FEN \"@ w -\"] 1. Rh7 {and Ra7 next}[/pgn]", "mirror",
            "[pgn][FEN \"§ w -\"] 1. Ra7 {and Ra7 next}[/pgn]", leftBehind("Ra7"));
        row("castling", "[pgn][FEN \"@ w K\"] 1. O-O[/pgn]", "mirror", "[pgn][FEN \"§ w -\"] 1. O-O[/pgn]",
            "The castling rights “K” are lost. " + leftBehind("O-O") +
                " After this change: 1.O-O is not a legal move.");
        row("the other side's moves",
            "[pgn][White \"A\"][Black \"B\"][Result \"1-0\"][FEN \"@ w -\"] 1. Rh7 Kd8 (1... Kf8 2. Ra7) 2. Ke2 "
            "1-0[/pgn]",
            "swap",
            "[pgn][White \"B\"][Black \"A\"][Result \"0-1\"][FEN \"4K3/8/8/8/8/8/8/4k2r b -\"] 1... Rh7 2. Kd8 (2. Kf8 "
            "Ra7) 2... Ke2 0-1[/pgn]");
        row("a click that spoils a variation", "[pgn][FEN \"@ w -\"] 1. Ke2 (1. Rh7)[/pgn]",
            "h1=", "[pgn][FEN \"4k3/8/8/8/8/8/8/4K3 w -\"] 1. Ke2 (1. Rh7)[/pgn]",
            "After this change: 1.Rh7 is not a legal move.");
        row("a fault that was there", "[pgn][FEN \"@ w -\"] 1. Qa1[/pgn]",
            "h1=", "[pgn][FEN \"4k3/8/8/8/8/8/8/4K3 w -\"] 1. Qa1[/pgn]");
        row("an EPD", "@ w - - bm Rh8+; pv Rh8+ Ke7; id \"a1\";", "mirror", "§ w - - bm Ra8+; pv Ra8+ Kd7; id \"a1\";");
        row("a click in an EPD", "@ w - - bm Rh8+;", "h1=", "4k3/8/8/8/8/8/8/4K3 w - - bm Rh8+;",
            "After this change: Rh8+ is not a legal move.");
        row("en passant", "k7/8/8/8/4P3/8/8/K7 b - e3 0 9", "mirror", "7k/8/8/8/3P4/8/8/7K b - d3 0 9");
        row("en passant upside down", "k7/8/8/8/4P3/8/8/K7 b - e3 0 9", "flip", "K7/8/8/4P3/8/8/8/k7 b - - 0 9",
            "The en passant square e3 is lost.");
        row("a pocket", "@[Pn] w - - 0 1", "swap", "4K3/8/8/8/8/8/8/4k2r[pN] b - - 0 1");
        row("a fence", "```chess\nfen: @\narrows: h1->h8\nsquares: a8 e8\nlastMove: h2 h1\n```", "mirror",
            "```chess\nfen: §\narrows: a1->a8\nsquares: h8 d8\nlastMove: a2 a1\n```");
        row("badges and boxes", "```chessboard\nfen: @\nannotations: !!h1 Qe4 Ah1-h8\n```", "mirror",
            "```chessboard\nfen: §\nannotations: !!a1 Qd4 Aa1-a8\n```");
        row("an unknown key", "```chesser\nfen: @ w\ntitle: The e8 king\n```", "mirror",
            "```chesser\nfen: § w\ntitle: The e8 king\n```", leftBehind("e8"));
        row("letters on squares", "[fen cal=Rh1h8 ctl=Bad5]@ w - - 0 1[/fen]", "mirror",
            "[fen cal=Ra1a8 ctl=Bae5]§ w - - 0 1[/fen]");
        row("an address", "http://x.org/board.svg?fen=@&lastMove=h2h1&check=e8&squares=a3%2Cc3", "mirror",
            "http://x.org/board.svg?fen=§&lastMove=a2a1&check=d8&squares=h3%2Cf3");
        row("a caption", "{{Chess diagram|fen=@|footer=After 9.Rh1, in 1894}}", "mirror",
            "{{Chess diagram|fen=§|footer=After 9.Rh1, in 1894}}", leftBehind("Rh1"));
        row("a caption's side", "{{Chess diagram|fen=@|footer=White wins}}", "swap",
            "{{Chess diagram|fen=4K3/8/8/8/8/8/8/4k2r|footer=White wins}}", leftBehind("White"));

        row("LaTeX's marks",
            "\\chessboard[setfen=@, emphfields={h1}, pgfstyle=text, text=A, markfields={h8}, pgfstyle=knightmove, "
            "color=teal, markmoves={h1-g3}]",
            "mirror",
            "\\chessboard[setfen=§, emphfields={a1}, pgfstyle=text, text=A, markfields={a8}, pgfstyle=knightmove, "
            "color=teal, markmoves={a1-b3}]");
        row("what LaTeX hides", "\\chessboard[setfen=@, hideranks={8}, clearfile=h, emphareas={a1-b3}]", "90",
            "\\chessboard[setfen=8/8/8/8/K6k/8/8/R7, hidefiles={h}, clearrank=1, emphareas={a7-c8}]");
        row("LaTeX's colours", "\\chessboard[language=german, setwhite={Ke1}, addpieces={be7}, hideblack]", "swap",
            "\\chessboard[language=german, setblack={Ke1}, addpieces={Be7}, hidewhite]");
        row("a crop keeps LaTeX's names", "\\chessboard[setfen=@, emphfields=h1]", "crop",
            "\\chessboard[setfen=@, emphfields=h1, printarea=e1-h8]");
        row("LaTeX's defaults", "\\setchessboard{emphfields=h1}\\chessboard[setfen=@]", "mirror",
            "\\setchessboard{emphfields=h1}\\chessboard[setfen=§]", leftBehind("emphfields=h1"));
        row("skak's arrow", "\\fenboard{@ w - - 0 1}\\showboard\\printarrow{h1}{h8}", "mirror",
            "\\fenboard{§ w - - 0 1}\\showboard\\printarrow{h1}{h8}", leftBehind("\\printarrow{h1}{h8}"));
    }
    void follows() {
        QFETCH(QString, before);
        QFETCH(QString, action);
        const Outcome outcome = after(before, action);
        QTEST(outcome.text, "result");
        QTEST(outcome.losses, "losses");
    }

    void aCropRenamesWhatStays() {
        const Outcome outcome = after(expanded("[fen ctl=BAf5,BBa1]@ w - - 0 1[/fen]"), "crop");
        QCOMPARE(outcome.text, "[fen ctl=BAb5,BBa1]k3/4/4/4/4/4/4/K2R w - - 0 1[/fen]");
        QVERIFY(outcome.losses.contains(leftBehind("a1")) && outcome.losses.contains("RPB Chessboard"));
    }

    /// Without pawns and castling, chess is the same from every side.
    void aGameWithoutPawnsSurvivesEveryTransform() {
        const QString fen = "rn2k1nr/8/1q6/8/8/6B1/8/RN2K1NR w - - 0 1";
        for (int seed = 0; seed < rounds(10); ++seed) {
            QRandomGenerator random(seed);
            chess::Position position = chess::Position::fromFen(fen).value();
            QString game = "[pgn][FEN \"" + fen + "\"]";
            for (int ply = 0; ply < 40 && !chess::legalMoves(position).empty(); ++ply) {
                const chess::Move move = pick(random, chess::legalMoves(position));
                game +=
                    u' ' + (ply % 2 == 0 ? chess::numberPrefix(position) : QString()) + chess::moveText(position, move);
                position.play(move);
            }
            game += "[/pgn]";
            for (const auto& [there, back] :
                 {std::pair("mirror", "mirror"), {"flip", "flip"}, {"90", "270"}, {"180", "180"}}) {
                const Outcome outcome = after(game, there);
                QCOMPARE(outcome.losses, QString());
                QCOMPARE(messagesOf(parseFirst(outcome.text).problems), QStringList());
                QCOMPARE(after(outcome.text, back).text, game);
            }
            QCOMPARE(messagesOf(parseFirst(after(game, "swap").text).problems), QStringList());
        }
    }

    void whatASiteWillRefuseIsNamedOnce() {
        const Outcome kingless = after(expanded("```chesser\nfen: @ w\n```"), "e8=");
        QVERIFY(kingless.losses.startsWith("Chesser refuses"));
        QCOMPARE(after(kingless.text, "a1=Q").losses, QString());
        QCOMPARE(after(expanded("```chessboard\nfen: @\n```"), "e8=").losses, QString());
        QVERIFY(after(expanded("```chessboard\nfen: @\n```"), "a8=k").losses.contains("only one king"));
        QVERIFY(after(expanded("[fen]@ w - - 0 1[/fen]"), "a8=c").losses.startsWith("RPB Chessboard"));
    }
};

BOARDMARK_SUITE(ChessTransformTest)

} // namespace boardmark::testing::chess_transform_test

#include "chess_transform_test.moc"
