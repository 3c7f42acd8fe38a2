#include "model/chess/shaping.h"
#include "parsers/markup/fen/addresses.h"
#include "parsers/markup/fen/fen_format.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::fen_test {

namespace {

/// "@" stands for a placement with two kings.
QString expanded(const char* text) {
    return QString(text).replace("@", "4k3/8/8/8/8/8/8/4K3");
}

QStringList pieceCodes() {
    return QString("kl kd ql rd bl nd pl pd cl ad").split(' ');
}

Diagram randomDiagram(QRandomGenerator& random) {
    auto diagram = chess::Diagram::empty(chess::Board::sized(random.bounded(1, 24), random.bounded(3, 13)));
    const int density = pick(random, {0, 10, 60});
    for (chess::Code& code : diagram.squares) {
        if (chance(random, density))
            code = chess::Code::of(qPrintable(pick(random, pieceCodes())));
    }
    diagram.fenFields = pick(random, {"", "b - - 4 20"});
    return diagram;
}

QString restyle(QString fen, QRandomGenerator& random) {
    switch (random.bounded(7)) {
    case 0: return "See [FEN]" + fen + "[/FEN] here.";
    case 1: return "<fen>\n" + fen + "\n</fen>";
    case 2:
        return fen.section(' ', 0, 3) + " bm Nf3; id \"a/b\"; hmvc " + fen.section(' ', -2).replace(" ", "; fmvn ") +
               ';';
    case 3: return "At https://lichess.org/analysis/standard/" + fen.replace(' ', '_') + '.';
    case 4: return "https://www.chess.com/analysis?fen=" + fen.replace(' ', '+').replace("/", "%2F") + "&tab=x";
    case 5: return "\t" + fen.replace(" ", "\u00a0\t") + "  ";
    default: return fen;
    }
}

Diagram reshape(Diagram any, QRandomGenerator& random) {
    chess::Diagram diagram = std::get<chess::Diagram>(std::move(any));
    switch (random.bounded(4)) {
    case 0: return randomDiagram(random);
    case 1: return chess::mirrored(diagram, Qt::Horizontal);
    default: diagram.squares[pick(random, diagram.board.squares())] = {}; return diagram;
    }
}

Diagram flipped(Diagram diagram) {
    std::get<chess::Diagram>(diagram).reversed ^= true;
    return diagram;
}

} // namespace

class FenTest : public QObject {
    Q_OBJECT

private slots:
    void laws() { checkLaws({&fen::format(), randomDiagram, restyle, pieceCodes(), reshape}); }

    void readsEveryForm_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* text, const char* written) {
            QTest::newRow(text) << expanded(text) << expanded(written);
        };
        row("@", "@ w - - 0 1");
        row("8/8/8/3N4/8/8/8/P7 w - - 0 1", "8/8/8/3N4/8/8/8/P7 w - - 0 1");
        row("r3k3/8/8/8/8/8/8/R3K2R", "r3k3/8/8/8/8/8/8/R3K2R w KQq - 0 1");
        row("r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 5 9", "r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 5 9");
        row("Text\r  @ b - - bm Kd7; id \"1\";\rText", "@ b - - 0 1");
        row("a [fen] @ b - - 0 1 [/fen] b", "@ b - - 0 1");
        row("<FEN>@</FEN>", "@ w - - 0 1");
        row("[url=https://lichess.org/editor/@_b_-_-_2_3]x[/url]", "@ b - - 2 3");
        row("lichess.org/editor?fen=@+b", "@ b - - 0 1");
        row("https://www.chess.com/analysis?a=b&fen=@%20b%20-%20-%202%203&c=d", "@ b - - 2 3");
        row("k9/10/10/10/10/10/10/9K", "k9/10/10/10/10/10/10/9K w - - 0 1");
        row("k111/1111/111K", "k3/4/3K w - - 0 1");
    }
    void readsEveryForm() {
        QFETCH(QString, text);
        QCOMPARE(messagesOf(parseFirst(text).problems), QStringList());
        QTEST(fen::format().write(parseFirst(text).diagram), "written");
    }

    void readsPiecesOntoTheirSquares() {
        auto expected = chess::Diagram::empty({});
        expected.squares[{3, 3}] = chess::Code::of("nl");
        expected.squares[{0, 7}] = chess::Code::of("pl");
        expected.alignment = chess::usualAlignment;
        QVERIFY(chessDiagram("8/8/8/3N4/8/8/8/P7 w - - 0 1") == expected);
    }

    void leavesProseAlone() {
        for (const char* text : {"1/2", "12/12/12", "2024/01/02", "and/or", "1/2/3/4/5/6/7/8", "10/10/10/10/10",
                                 "a/b w", "usr/lib/x86/bin/qt6/app/src/a", "games/pages/tests/parts/specs", "/8/8/8",
                                 "24/7 b", "https://lichess.org/analysis/pgn/e4_e5", "[d]a/b"})
            QVERIFY2(scanAll(expanded(text)).empty(), text);
    }

    void aBadRankIsNamedAndBlocksEdits() {
        const QString text = "k6/K7/8/8/8/8/8/8";
        const Problem problem{{0, 2}, Severity::Error, "Rank 8 has 7 squares instead of 8."};
        QVERIFY(parseFirst(text).problems == std::vector{problem});
        QCOMPARE(withCode(text, "a1", "ql"), "refused: " + problem.message);
    }

    void namesOtherProblems() {
        const auto first = [](const QString& text) { return messagesOf(parseFirst(text).problems).value(0); };
        QCOMPARE(first("8/8/8/3?4/8/8/8/8"), "“?” is not a piece.");
        QCOMPARE(first(expanded("@ x - - 0 1")), "A FEN ends with fields such as “w KQkq - 0 1”.");
        QCOMPARE(first("[fen]99999999999999/999999999999999[/fen]"), "The diagram is larger than 100 by 100 cells.");
        QCOMPARE(fixed(expanded("[fen]@ w and so on")), expanded("[fen]@ w[/fen] and so on"));
        QCOMPARE(withCode("[fen]x1/2[/fen]", "a1", "Q"), "[fen]x1/Q1[/fen]");
    }

    void editsOnlyTheChangedRank() {
        const QString text = expanded("@  b KQkq - 7 9");
        const QString placed = withCode(text, "c8", "ql");
        QCOMPARE(placed, "2Q1k3/8/8/8/8/8/8/4K3  b KQkq - 7 9");
        QCOMPARE(withCode(placed, "c8", "__"), text);
        QCOMPARE(withCode("k2/3/2K", "a3", "__"), "3/3/2K w - - 0 1");
    }

    void onlyALinkHoldsTheView() {
        QCOMPARE(edited(expanded("@"), flipped), "refused: FEN cannot show the board from Black's side.");
        QCOMPARE(edited(expanded("lichess.org/editor/@?color=black&"), flipped), expanded("lichess.org/editor/@&"));
        for (const auto& [white, black] :
             {std::pair("https://lichess.org/editor/@_w#1", "https://lichess.org/editor/@_w?color=black#1"),
              std::pair("chess.com/analysis?fen=@", "chess.com/analysis?fen=@&flip=true")}) {
            QCOMPARE(edited(expanded(white), flipped), expanded(black));
            QCOMPARE(edited(expanded(black), flipped), expanded(white));
        }
        QCOMPARE(fen::addressFormat(fen::Form::Lichess).write(chessDiagram(expanded("@"))),
                 expanded("https://lichess.org/editor/@_w_-_-_0_1"));
    }

    void namesWhatItCannotHold() {
        const auto losses = [](const char* text) { return fen::format().convert(chessDiagram(text)).losses; };
        QCOMPARE(losses("{{Chess diagram|tright||kl}}"), QStringList());
        QCOMPARE(losses("{{Chess diagram||Title|kL|xx|Ul}}"),
                 (QStringList{"a8: FEN cannot put a box around a piece.", "b8: FEN holds pieces only, not marks.",
                              "c8: FEN has no letter for this piece.", "FEN has no captions."}));
        QVERIFY(losses("{{Alice chess diagram|67=kl}}").contains("Ba8: FEN holds one plain rectangular board."));
    }
};

BOARDMARK_SUITE(FenTest)

} // namespace boardmark::testing::fen_test

#include "fen_test.moc"
