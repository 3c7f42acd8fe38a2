#include "model/chess/fields.h"
#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/chess/overlays.h"
#include "model/chess/playing.h"
#include "model/chess/shaping.h"
#include "model/games/shaping.h"
#include "parsers/notation/moves/written_moves.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QJsonObject>
#include <QTest>

namespace boardmark::testing::annotated_chess_test {

namespace {

QString expanded(QString text) {
    return text.replace('@', "4k3/8/8/8/8/8/8/4K2R");
}

/// Its overlays by name, then "flipped" and its fields.
QString summaryOf(const chess::Diagram& diagram) {
    QStringList words;
    for (const chess::Overlay& overlay : diagram.overlays.items)
        words += chess::nameOf(overlay);
    return (words + QStringList{diagram.reversed ? "flipped" : "", diagram.fenFields}).join(' ').simplified();
}

/// "flip", "mirror", "start", "e4=kl", or the name of an overlay.
Diagram withEdit(Diagram any, const QString& edit) {
    auto& diagram = std::get<chess::Diagram>(any);
    if (edit == "flip")
        diagram.reversed = !diagram.reversed;
    else if (edit == "mirror")
        return mirrored(any, Qt::Horizontal);
    else if (edit == "start")
        return chess::withStartPosition(diagram).value();
    else if (edit.contains('='))
        return formatNamed(u"fen")
            ->withCode(any, cellNamed(any, edit.section('=', 0, 0)).value(), edit.section('=', 1))
            .value();
    else if (const std::optional<chess::Overlay> overlay = chess::overlayNamed(edit))
        return chess::withOverlayToggled(diagram, *overlay);
    else
        return chess::playWritten(edit, {&diagram, 1}).value().diagram;
    return any;
}

Cell anySquare(QRandomGenerator& random) {
    return {random.bounded(8), random.bounded(8)};
}

/// Without kings, so that no click makes it legal or illegal.
Diagram randomPosition(QRandomGenerator& random, bool flips, bool annotates) {
    chess::Diagram diagram{.reversed = flips && chance(random, 50), .fenFields = pick(random, {"", "b - - 4 20"})};
    for (int count = 0; count < 12; ++count)
        diagram.squares[anySquare(random)] =
            chess::Code::piece(pick(random, {'q', 'r', 'b', 'n', 'p'}), chance(random, 50));
    for (int count = annotates ? random.bounded(5) : 0; count > 0; --count) {
        const Cell from = anySquare(random);
        diagram.overlays.items.push_back(
            {static_cast<chess::Hue>(random.bounded(4)), from, chance(random, 50) ? from : anySquare(random)});
    }
    return diagram;
}

} // namespace

class AnnotatedChessTest : public QObject {
    Q_OBJECT

private slots:
    void laws_data() {
        QTest::addColumn<bool>("flips");
        QTest::addColumn<bool>("annotates");
        for (const char* id : {"markdown", "shortcode", "pgn", "boardimage"})
            QTest::newRow(id) << true << true;
        for (const char* id : {"chesser", "lichess-image"})
            QTest::newRow(id) << true << false;
        QTest::newRow("talkchess") << false << false;
    }

    void laws() {
        QFETCH(bool, flips);
        QFETCH(bool, annotates);
        const auto restyle = [](QString text, QRandomGenerator& random) {
            if (chance(random, 50))
                text.replace("```", "~~~~")
                    .replace("chessboard\nfen: ", "chessboard\n")
                    .replace("[fen", "[FEN")
                    .replace("&", "&amp;");
            return chance(random, 50) ? text.replace("%20", "+").replace("[SetUp", "[Event \"A [b] c\"]\n[SetUp")
                                      : text;
        };
        const auto any = [=](QRandomGenerator& random) { return randomPosition(random, flips, annotates); };
        checkLaws({formatNamed(QString(QTest::currentDataTag())),
                   any,
                   restyle,
                   {"ql", "rd", "n"},
                   [=](const Diagram& old, QRandomGenerator& random) {
                       return chance(random, 50) ? any(random) : mirrored(old, Qt::Vertical);
                   }});
    }

    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char* name, const char* text, const char* format, const char* summary) {
            QTest::newRow(name) << expanded(text) << format << summary;
        };
        row("chessboard",
            "```chessboard\nfen: @\norientation: black\nannotations: Ah1-h8/r, He4 !!e1\nannotations: Cd5/g\n```",
            "markdown", "Yh1h8 Re4 Gd5 flipped");
        row("a bare first line", "> ~~~chessboard\r\n> @ b\r\n> ~~~", "markdown", "b");
        row("chesser", "```chesser\nid: x\nfen: \"@ w K - 0 1\"\n```", "chesser", "w K - 0 1");
        row("Obsidian Chess", "```chess\nfen: @\nflipBoard: true\n```", "chesser", "flipped");
        row("Logseq Chess", "```chess\nfen: @\narrows: h1->h8, e1->e2\nsquares: e4\n```", "chesser", "Gh1h8 Ge1e2 Ge4");
        row("Caissa", "```chess\nfen: @\narrows: h1h8\nhighlights: e4 f7-red\n```", "chesser", "Gh1h8 Ge4 Rf7");
        row("shortcode", "a [fen flip='Yes' csl=\"Ge4\" cal=Rh1h8 ctl=BAd5]<br />\n@ w - - 0 1<br />\n[/fen] b",
            "shortcode", "Ge4 Rh1h8 flipped w - - 0 1");
        row("compat", "[fen_compat align=left]@ b - - 0 0[/fen_compat]", "shortcode", "b - - 0 0");
        row("a plain tag", "[fen]@ w - - 0 1[/fen]", "fen", "w - - 0 1");
        row("TalkChess", "Look: [D] @ b - - 0 9 and more", "talkchess", "b - - 0 9");
        row("web-boardimage", "![](http://x.org/board.png?arrows=h1h8,Be4&fen=@+b&orientation=black&size=200).",
            "boardimage", "Gh1h8 Be4 flipped b");
        row("lichess image", "https://lichess1.org/export/fen.gif?fen=@%20b&color=black&lastMove=h2h1", "lichess-image",
            "Yh2h1 flipped b");
        row("PGN in prose",
            "See:\n\n[FEN \"@ w K - 0 1\"]\n[SetUp \"1\"]\n\n{a} {[%cal Rh1h8]\n\n[%csl Ge4]} 1. Rh8+ {[%cal Ga1a2]} "
            "*\n\nMore.",
            "pgn", "Rh1h8 Ge4 w K - 0 1");
        row("PGN in tags", "[pgn][FEN \"@ b\"][Orientation \"black\"] 1... Kd7[/pgn]", "pgn", "flipped b");
        row("an empty tag", "Here:\n```\n[FEN \"\"]\n[StartPly \"1\"]\n1. e4 e5\n```", "pgn", "b KQkq e3 0 1");
    }

    void reads() {
        QFETCH(QString, text);
        const Input input = classifyText(text).value();
        QCOMPARE(input.spans.size(), 1);
        const QStringView source = input.spans[0].range.in(input.document.text);
        const Parsed parsed = input.spans[0].format->parse(source);
        QTEST(input.spans[0].format->idOf(source), "format");
        QTEST(summaryOf(std::get<chess::Diagram>(parsed.diagram)), "summary");
        QCOMPARE(messagesOf(parsed.problems), QStringList());
    }

    void pgnEndsWhereItsProseBegins_data() {
        QTest::addColumn<QString>("after");
        for (const char* after :
             {"\n\n1. First we castle.", " is a study.", "\n\n* A list\n", "\n\n{{Reflist}}", "\n== Next ==\n"})
            QTest::newRow(qPrintable(QString(after).simplified())) << after;
    }

    void pgnEndsWhereItsProseBegins() {
        QFETCH(QString, after);
        for (const QString& game : {expanded("[FEN \"@\"]"), expanded("[FEN \"@\"]\n1. O-O (1. Kd1) Kd7")}) {
            const QString text = "A " + game + after;
            QCOMPARE(scanAll(text).at(0).range.in(text), game);
        }
    }

    void edits_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("undoesItself");
        const auto row = [](const char* name, const char* before, const char* edit, const char* after,
                            bool toggles = false) {
            QTest::newRow(name) << expanded(before) << edit << expanded(after) << toggles;
        };
        row("a first annotation", "> ```chessboard\n> fen: @\n> ```", "Rg1f3",
            "> ```chessboard\n> fen: @\n> annotations: Ag1-f3/r\n> ```", true);
        row("a further one", "```chessboard\n@\nannotations: !?e1  Ha1\n```", "Be4",
            "```chessboard\n@\nannotations: !?e1  Ha1  He4/b\n```", true);
        row("another colour", "```chessboard\n@\nannotations: Ce4 Ha1\n```", "Ge4",
            "```chessboard\n@\nannotations: Ce4/g Ha1\n```");
        row("no king", "```chessboard\nfen: @\n```",
            "e8=", "```chessboard\nfen: 8/8/8/8/8/8/8/4K2R\nstrict: false\n```");
        row("chesser", "```chesser\nfen: @ w\nid: 7\n```", "flip",
            "```chesser\nfen: @ w\nid: 7\norientation: black\n```", true);
        row("Chesser's side to move", "```chesser\nfen: @\n```", "h1=", "```chesser\nfen: 4k3/8/8/8/8/8/8/4K3 w\n```");
        row("a chess fence", "```chess\nfen: @\n```", "Gh1h8", "```chess\nfen: @\narrows: h1->h8\n```", true);
        row("Caissa's colours", "```chess\nfen: @\nhighlights: a1\n```", "Re4",
            "```chess\nfen: @\nhighlights: a1 e4-red\n```", true);
        row("Chesser has no arrows", "```chesser\nfen: @ w\n```", "Gh1h8",
            "refused: This markup cannot show the green arrow from h1 to h8.");
        row("shortcode", "[fen align=\"left\"]@ w - - 0 1[/fen]", "Rh1h8",
            "[fen align=\"left\" cal=\"Rh1h8\"]@ w - - 0 1[/fen]", true);
        row("six fields for WordPress", "[fen]@[/fen]", "Rh1h8", "[fen cal=Rh1h8]@ w K - 0 1[/fen]");
        row("an address", "http://x.org/board.svg?fen=@&amp;size=9", "Ge4",
            "http://x.org/board.svg?fen=@&amp;size=9&amp;arrows=Ge4", true);
        row("PGN", "A\n[FEN \"@\"]\n\n1. Rh8+ *", "Rh1h8", "A\n[FEN \"@\"]\n\n{ [%cal Rh1h8] } 1. Rh8+ *", true);
        row("PGN's comment", "[pgn][FEN \"@\"] {Go! [%clk 1] [%cal Ga1a2]}[/pgn]", "Ge4",
            "[pgn][FEN \"@\"] {Go! [%clk 1] [%cal Ga1a2][%csl Ge4]}[/pgn]", true);
        row("the wiki's marks", "{{Chess diagram 1x3|||rl|  |  |}}", "Ra8c8", "{{Chess diagram 1x3|||rl|ra|ra|}}",
            true);
        row("a knight's arrow on the wiki", "{{Chess diagram}}", "Gg1f3",
            "refused: This markup cannot show the green arrow from g1 to f3.");

        row("the rook goes", "@ w K - 0 1", "h1=", "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
        row("mirrored rights", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "mirror", "r2k3r/8/8/8/8/8/8/R2K3R w - - 0 1");
        row("the pawn goes", "[fen]4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9[/fen]",
            "e4=", "[fen]4k3/8/8/8/8/8/8/4K3 b - - 0 9[/fen]");
        row("the start", "@ b Kq e3 0 23", "start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
        row("a move in an address", "https://lichess.org/editor/@?color=black", "O-O",
            "https://lichess.org/editor/4k3/8/8/8/8/8/8/5RK1_b_-_-_1_1?color=black");
        row("a move in an EPD", "@ b K - id \"x\"; fmvn 7;", "Kd7",
            "8/3k4/8/8/8/8/8/4K2R w K - hmvc 1; id \"x\"; fmvn 8;");
        row("a move in a template's FEN", "{{Chess diagram|fen=@ w K}}", "1.Rh2",
            "{{Chess diagram|fen=4k3/8/8/8/8/8/7R/4K3 b - - 1 1}}");
    }

    void edits() {
        QFETCH(QString, before);
        QFETCH(QString, edit);
        QFETCH(bool, undoesItself);
        const auto change = [&](const Diagram& diagram) { return withEdit(diagram, edit); };
        const QString after = edited(before, change);
        QTEST(after, "after");
        if (undoesItself)
            QCOMPARE(edited(after, change), before);
    }

    void impossibleFieldsHaveAFix_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("mended");
        QTest::newRow("castling") << "@ w KQk - 0 1"
                                  << "@ w K - 0 1";
        QTest::newRow("en passant") << "@ w - e6 0 1"
                                    << "@ w - - 0 1";
        QTest::newRow("check") << "4k2R/8/8/8/8/8/8/4K3 w - - 0 1"
                               << "4k2R/8/8/8/8/8/8/4K3 b - - 0 1";
    }

    void impossibleFieldsHaveAFix() {
        QFETCH(QString, fen);
        QFETCH(QString, mended);
        QCOMPARE(fixed(expanded(fen)), expanded(mended));
        QVERIFY(parseFirst(expanded(mended)).problems.empty());
        QVERIFY(parseFirst("rkr5/8/8/8/8/8/8/RKR5 w KQca - 0 1").problems.empty());
    }

    void aCaptionTellsTheTurn_data() {
        QTest::addColumn<QString>("fields");
        QTest::newRow("Position after 3.Bb5") << "b KQkq - 0 3";
        QTest::newRow("'''1.e4 e5 2.Nf3 Nc6 3.Bb5'''") << "b KQkq - 0 3";
        QTest::newRow("Black to play") << "b";
        QTest::newRow("The reply 3...a6 is best") << "b KQkq - 0 3";
        QTest::newRow("Lasker v. Steinitz, 1894") << "";
    }

    void aCaptionTellsTheTurn() {
        const chess::Diagram start = chess::Position::start().diagram();
        chess::Diagram diagram = chess::playWritten(u"e4 e5 Nf3 Nc6 Bb5", {&start, 1}).value().diagram;
        diagram.footer = QTest::currentDataTag();
        diagram.fenFields.clear();
        const Format& wiki = *formatNamed(u"chess");
        QTEST(chess::withInferredFields(chessDiagram(wiki.write(diagram))).fenFields, "fields");
    }

    void theLossOfFieldsIsNamed() {
        const Format& wiki = *formatNamed(u"chess");
        QVERIFY(wiki.convert(chessDiagram(expanded("@ b K - 0 9"))).losses.join("").contains("b K - 0 9"));
        QCOMPARE(wiki.convert(chessDiagram(expanded("@ w K - 0 1"))).losses, QStringList());
    }

    void readsMovesInProse_data() {
        QTest::addColumn<QString>("outcome");
        const char* ruy = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3";
        for (const char* moves :
             {"1.e4 e5 2.Nf3 Nc6 3.Bb5",
              "'''1. [[King's Pawn|e4]] [[e5]]''', 2.&nbsp;Nf3<ref>Or 2.f4</ref> Nc6 (2...d6) and 3.Bb5!?.",
              "**1.e4** 1...e5 2.[♘f3](http://x.org/a1) 2…♞c6; 3.♗b5", "[b]1. e4 e5[/b] 2. Sf3 Sc6 3. Lb5",
              "1.е4 е5 2.Кf3 Кс6 3.Сb5", "e2-e4 e7e5 Ng1-f3 Nc6 Bb5"})
            QTest::newRow(moves) << ruy;
        QTest::newRow("1.e4 e5 2.Nf4 Nc6") << "2.Nf4: 2.Nf4 is not a legal move.";
        QTest::newRow("1.e4 2.Nf3") << "2.Nf3: 2.Nf3 is out of turn: 1... comes next.";
        QTest::newRow("1.e4 e5 2.Zz9") << "2.Zz9: 2.Zz9 cannot be read as a move.";
    }

    void readsMovesInProse() {
        const QString text = QTest::currentDataTag();
        const chess::Diagram start = chess::Position::start().diagram();
        const auto played = chess::playWritten(text, {&start, 1});
        QTEST(played ? chess::fenOf(played->diagram).value()
                     : played.error().range.in(text).toString() + ": " + played.error().message,
              "outcome");
    }

    /// The rules themselves are held to perft counts in their own suite.
    void theFieldsFollowRandomGames() {
        for (int seed = 0; seed < rounds(12); ++seed) {
            QRandomGenerator random(seed);
            chess::Position position = chess::Position::start();
            const Format& format = *formatNamed(pick(random, {u"fen", u"markdown", u"pgn", u"boardimage"}));
            QString text = format.write(format.fit(position.diagram()).diagram);
            for (int ply = 0; ply < 120 && !chess::legalMoves(position).empty(); ++ply) {
                const chess::Move move = pick(random, chess::legalMoves(position));
                text = edited(text, [&](const Diagram& diagram) {
                    const chess::ToolResult result =
                        chess::playMove(std::get<chess::Diagram>(diagram), move.from, move.to, {});
                    const auto promoted =
                        std::find_if(result.choices.begin(), result.choices.end(), [&](const auto& choice) {
                            return choice.diagram.squares[move.to].first == move.promotion;
                        });
                    return Diagram(move.promotion ? promoted->diagram : result.diagram.value());
                });
                position.play(move);
                QCOMPARE(chess::fenOf(chessDiagram(text)), chess::fenOf(position.diagram()));
                QCOMPARE(messagesOf(parseFirst(text).problems), QStringList());
            }
        }
    }

    void realNotesAndStudiesAreRead() {
        SKIP_WITHOUT_SHARED_FILES();
        for (const auto& [name, count] : {std::pair("domasb-caro-kann.md", 4),
                                          {"vault-weak-squares.md", 28},
                                          {"study-rook-endgames.pgn", 5},
                                          {"study-rook-pawn.pgn", 9}}) {
            const QString text =
                "Notes\n\n" + QString::fromUtf8(contentsOf(sharedPath(QString("corpus/markups/") + name)));
            QCOMPARE(scanAll(text).size(), count);
            for (const Span& span : scanAll(text)) {
                const QString source = span.range.in(text).toString();
                const auto overlays = std::get<chess::Diagram>(parseFirst(source).diagram).overlays.items;
                const auto highlightsF4 = [](const chess::Overlay& one) { return chess::nameOf(one).mid(1) == "f4"; };
                const QString square = std::ranges::any_of(overlays, highlightsF4) ? "Yh2" : "Yf4";
                const auto mark = [&](const Diagram& diagram) { return withEdit(withEdit(diagram, "Ba3c4"), square); };
                QVERIFY(edited(source, mark).contains(QRegularExpression("a3-?c4")));
                QCOMPARE(edited(edited(source, mark), mark), QString(source).replace("annotations:\n", ""));
            }
        }
    }
};

BOARDMARK_SUITE(AnnotatedChessTest)

} // namespace boardmark::testing::annotated_chess_test

#include "annotated_chess_test.moc"
