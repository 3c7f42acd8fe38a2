#include "model/chess/fields.h"
#include "parsers/editing/rewriting.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::chess_sites_test {

namespace {

QString expanded(QString text) {
    return text.replace('@', "4k3/8/8/8/8/8/8/4K2R");
}

QString tidied(const QString& text) {
    const std::vector<Span> spans = scanAll(text);
    const Result<Patch> patch = tidyDiagrams({text, spans}, {0});
    return patch ? applied(text, patch->replacements()) : patch.error();
}

Markup converted(const QString& text, QStringView format) {
    return formatNamed(format)->convert(parseFirst(expanded(text)).diagram);
}

constexpr const char* xiangqi = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

} // namespace

class ChessSitesTest : public QObject {
    Q_OBJECT

private slots:
    void whatASiteRefusesHasAFix_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("mended");
        const auto row = [](const char* name, const char* text, const char* mended) {
            QTest::newRow(name) << expanded(text) << expanded(mended);
        };
        row("move 0", "```chessboard\nfen: @ w - - 0 0\n```", "```chessboard\nfen: @ w - - 0 1\n```");
        row("castling by file", "```chessboard\nfen: @ w H - 0 1\n```", "```chessboard\nfen: @ w K - 0 1\n```");
        row("no kings", "```chessboard\nfen: 8/8/8/8/8/8/8/7R\n```",
            "```chessboard\nfen: 8/8/8/8/8/8/8/7R\nstrict: false\n```");
        row("quotation marks", "```chessboard\nfen: \"@\"\n```", "```chessboard\nfen: @\n```");
        row("no space", "```chessboard\nFEN:@\n```", "```chessboard\nfen: @\n```");
        row("a later line", "> ```chessboard\n> orientation: black\n> fen: @\n> ```",
            "> ```chessboard\n> fen: @\n> orientation: black\n> ```");
        row("a capital", "```chessboard\nfen: @\nOrientation: black\n```",
            "```chessboard\nfen: @\norientation: black\n```");
        row("indented", "  ```chessboard\n  fen: @\n    annotations: Ah1-h8\n  ```",
            "  ```chessboard\n  fen: @\n  annotations: Ah1-h8\n  ```");
        row("Chesser's side", "```chesser\nfen: @\n```", "```chesser\nfen: @ w\n```");
        row("Chesser's game", "```chesser\nfen: @ w\npgn: |\n  1. e4\n  e5\nid: x\n```",
            "```chesser\nfen: @ w\nid: x\n```");
        row("Chesser's view", "```chesser\nfen: @ w\nflipBoard: true\n```",
            "```chesser\nfen: @ w\norientation: black\n```");
        row("Chesser's kings", "```chesser\nfen: 8/8/8/8/8/8/8/7R w\n```",
            "```chessboard\nfen: 8/8/8/8/8/8/8/7R w\nstrict: false\n```");
        row("RPB's fields", "[fen]@ b[/fen]", "[fen]@ b K - 0 1[/fen]");
        row("RPB's colours", "[fen csl=ge5]@ w - - 0 0[/fen]", "[fen csl=Ge5]@ w - - 0 0[/fen]");
    }
    void whatASiteRefusesHasAFix() {
        QFETCH(QString, text);
        QFETCH(QString, mended);
        QCOMPARE(parseFirst(text).problems.size(), 1);
        QCOMPARE(fixed(text), mended);
        QCOMPARE(messagesOf(parseFirst(mended).problems), QStringList());
    }

    void showsWhatTheSiteShows() {
        const chess::Diagram ignored =
            chessDiagram(expanded("```chessboard\n@\nOrientation: black\n annotations: Ha1\n```"));
        QVERIFY(!ignored.reversed && ignored.overlays.items.empty());
        QVERIFY(chessDiagram(expanded("[fen csl=e4 cal=Ge5]@[/fen]")).overlays.items.empty());
        const Parsed game = parseFirst(expanded("```chesser\nfen: @ w\npgn: 1. e4 e5\n```"));
        QCOMPARE(chess::fenOf(std::get<chess::Diagram>(game.diagram)).value().section(' ', 0, 0),
                 "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR");
        QVERIFY(!game.editable && game.explicitPositionEdit);
    }

    void writesWhatTheSiteTakes() {
        QCOMPARE(converted("@ b H - 0 0", u"chesser").text, expanded("```chesser\nfen: @ b K - 0 1\n```"));
        QCOMPARE(converted("@ b - - 0 0", u"markdown").text,
                 expanded("```chessboard\nfen: @ b - - 0 0\nstrict: false\n```"));
        const QString refused = expanded("```chesser\nfen: @ w - - 0 0\n```");
        QCOMPARE(edited(refused, std::identity()), refused);
        QCOMPARE(withCode(refused, "h1", ""), "```chesser\nfen: 4k3/8/8/8/8/8/8/4K3 w - - 0 1\n```");
        QCOMPARE(converted("@ b", u"shortcode").text, expanded("[fen]@ b K - 0 1[/fen]"));
        QVERIFY(converted("8/8/8/8/8/8/8/7R w", u"chesser").losses.join(' ').startsWith("Chesser refuses"));
        QVERIFY(converted("k3/4/3K w - - 0 1", u"shortcode").losses.join(' ').startsWith("RPB Chessboard"));
    }

    void tidyAddsNoFacts() {
        for (const char* text : {"@", "@ b", "```chessboard\nfen: @\n```", "```chesser\nfen: @\n```", "[fen]@[/fen]",
                                 "[d]@ w", "[pgn][FEN \"@\"][/pgn]", "[pgn][FEN \"\"] 1. e4[/pgn]",
                                 "\\chessboard[setfen=@]", "http://x.org/board.svg?fen=@"})
            QCOMPARE(tidied(expanded(text)), expanded(text));
        QCOMPARE(tidied("1111k3/8/8/8/8/8/8/4K2R   b  -"), expanded("@ b -"));
    }

    void aConversionAddsNoFactsUnsaid() {
        for (const QStringView format : {u"markdown", u"boardimage", u"lichess-image", u"latex"}) {
            QCOMPARE(chessDiagram(converted("@", format).text).fenFields, "");
            QCOMPARE(chessDiagram(converted("{{Chess diagram|fen=@|footer=Black to move}}", format).text).fenFields,
                     "b");
        }
        for (const QStringView format : {u"chesser", u"shortcode", u"talkchess", u"pgn"}) {
            QVERIFY(converted("@", format).losses.join(' ').startsWith("The side to move is not known"));
            QCOMPARE(converted("@ w - - 0 1", format).losses, QStringList());
        }
    }

    void otherGamesAreNamed_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow(qPrintable(QString(xiangqi) + " w - - 0 1")) << "xiangqi";
        QTest::newRow("3k5/4a4/4e4/9/9/9/9/9/4H4/4K4 r") << "xiangqi";
        QTest::newRow("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1") << "shogi";
        QTest::newRow("+R3k4/9/4P4/9/9/9/9/9/9 b G2p 1") << "shogi";
        QTest::newRow("4k4/9/4P4/9/9/9/9/9/9 b G 1") << "shogi";
        QTest::newRow("rbsgk/4p/5/P4/KGSBR b - 1") << "shogi";
    }
    void otherGamesAreNamed() {
        QFETCH(QString, game);
        const QString fen = QTest::currentDataTag();
        QStringList texts{"https://lichess.org/editor/" + QString(fen).replace(' ', '_'),
                          "http://x.org/board.svg?fen=" +
                              QString(fen).replace('+', "%2B").replace(' ', "%20").replace('/', "%2F")};
        for (const QString wrapper :
             {"%1", "a [fen]%1[/fen]", "<fen>%1</fen>", "[d]%1", "```chessboard\n%1\n```", "```chess\nfen: %1\n```",
              "[pgn][FEN \"%1\"] *[/pgn]", "[Event \"a\"]\n[FEN \"%1\"]\n\n*", "\\chessboard[setfen=%1]",
              "{{Chess diagram 10x9|fen=%1}}"})
            texts += wrapper.arg(fen);
        for (const QString& text : texts) {
            const Input input = classifyText(text).value();
            QVERIFY2(input.spans.empty() && !input.record && input.found.excerpt.problems.size() == 1,
                     qPrintable(text));
            QVERIFY(input.found.excerpt.problems.front().message.contains(game));
        }
    }

    void anotherGameBesideADiagramIsAWarning() {
        const Input input = classifyText(expanded("@\n\n") + xiangqi).value();
        QCOMPARE(input.spans.size(), 1);
        QCOMPARE(input.found.excerpt.problems.at(0).severity, Severity::Warning);
    }

    void fairyChessIsStillRead() {
        for (const char* fen :
             {"rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1",
              "rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1",
              "rnbqkanbr/ppppppppp/9/9/9/9/9/9/PPPPPPPPP/RNBQKANBR w - - 0 1", "k8/9/4g4/9/9/2S6/9/9/8K w - - 0 1",
              "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1", "k8/9/9/9/9/9/9/9/2A6/8K"}) {
            const Input input = classifyText(fen).value();
            QVERIFY2(input.spans.size() == 1 && input.found.excerpt.problems.empty(), fen);
        }
    }
};

BOARDMARK_SUITE(ChessSitesTest)

} // namespace boardmark::testing::chess_sites_test

#include "chess_sites_test.moc"
