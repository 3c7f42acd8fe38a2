#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "parsers/api/record.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::pgn_test {

namespace {

using Kind = RecordSelection::Kind;

Excerpt excerptOf(const QString& pgn, const RecordSelection& selection = {.kind = Kind::Position}) {
    const std::shared_ptr<const Record> record = readRecord(pgn);
    return record ? record->excerpt(selection) : Excerpt{.losses = {"not a record"}};
}

chess::Diagram diagramOf(const Excerpt& excerpt) {
    return std::get<chess::Diagram>(excerpt.passages.at(0).diagram);
}

/// Each passage's move, and any prose after a colon.
QString outline(const Excerpt& excerpt) {
    QStringList parts;
    for (const CommentedDiagram& passage : excerpt.passages) {
        QString footer = std::get<chess::Diagram>(passage.diagram).footer;
        parts += footer.remove("Position after ") + (passage.prose.isEmpty() ? "" : ": " + passage.prose.text());
    }
    return parts.join(", ");
}

QString marksOf(const chess::Diagram& diagram) {
    QStringList marks;
    for (const Cell cell : diagram.board.squares()) {
        if (const chess::Code code = diagram.squares[cell]; code.markType() || code.isBoxed())
            marks += diagram.board.squareName(cell) + '=' + code.text();
    }
    return marks.join(' ');
}

} // namespace

class PgnTest : public QObject {
    Q_OBJECT

private slots:
    void readsMoves_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("spellings");
        QTest::addColumn<QString>("move");
        const char* open = "r3k2r/1P6/8/3pP3/2p5/1P1B4/8/RN2K2R w KQkq d6 0 9";
        QTest::newRow("piece") << open << "Nc3 nc3 NC3 Nbc3 N1c3 Nb1-c3 b1c3 Nxc3 ♘c3 Nc3!? Nc3+ Nc3$1"
                               << "9.Nc3";
        QTest::newRow("pawn") << open << "e6 E6 Pe6 e5-e6 e5e6"
                              << "9.e6";
        QTest::newRow("en passant") << open << "exd6 ed6 ed e:d6 exd6e.p. e5d6"
                                    << "9.exd6";
        QTest::newRow("small b") << open << "bxc4 bc4 bc b3c4"
                                 << "9.bxc4";
        QTest::newRow("capital B") << open << "Bxc4 Bc4 BXC4 d3c4"
                                   << "9.Bxc4";
        QTest::newRow("only a bishop can") << open << "be4"
                                           << "9.Be4";
        QTest::newRow("promotion") << open << "b8=Q b8Q b8/Q b7b8q b8=q+"
                                   << "9.b8Q+";
        QTest::newRow("underpromotion") << open << "bxa8=B b7a8b"
                                        << "9.bxa8B";
        QTest::newRow("short castling") << open << "O-O 0-0 o-o OO O–O e1g1 e1h1 Ke1-g1"
                                        << "9.O-O";
        QTest::newRow("long castling") << "4k3/8/8/8/8/8/8/R3K3 w Q - 0 9"
                                       << "O-O-O 0-0-0+ e1c1"
                                       << "9.O-O-O";
        QTest::newRow("null") << open << "-- Z0 0000"
                              << "9.--";
        QTest::newRow("pinned rival") << "4r2k/8/8/8/8/8/4N3/1N2K3 w - -"
                                      << "Nc3"
                                      << "1.Nc3";
        QTest::newRow("rival on the file") << "7k/8/8/R7/8/8/8/R3K3 w - -"
                                           << "R1a3 a1a3"
                                           << "1.R1a3";
        QTest::newRow("mate") << "k7/8/8/8/8/1r6/r7/7K b - - 0 40"
                              << "Rb1 Rb1++"
                              << "40...Rb1#";
        QTest::newRow("960") << "4k3/8/8/8/8/8/8/RK5R w KQ -"
                             << "O-O-O b1a1"
                             << "1.O-O-O";
        QTest::newRow("960 king step") << "4k3/8/8/8/8/8/8/RK5R w KQ -"
                                       << "Kc1 b1c1"
                                       << "1.Kc1";
    }
    void readsMoves() {
        QFETCH(QString, fen);
        QFETCH(QString, spellings);
        for (const QString& spelling : spellings.split(' '))
            QTEST(outline(excerptOf("[FEN \"" + fen + "\"]\n" + spelling + " *")), "move");
    }

    void writtenMovesReadBack() {
        for (quint32 seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            chess::Position position = chess::Position::start();
            for (int ply = 0; ply < 200 && !chess::legalMoves(position).empty(); ++ply) {
                const chess::Move move = pick(random, chess::legalMoves(position));
                const QString text = chess::moveText(position, move);
                const chess::ReadMove read = chess::readMove(position, text);
                QVERIFY2(read.outcome == chess::ReadMove::Outcome::Legal && read.move == move, qPrintable(text));
                position.play(move);
            }
        }
    }

    void givesAPosition() {
        const chess::Diagram diagram = diagramOf(excerptOf("1.e4 c5 2.Nf3 *", {.kind = Kind::Position, .last = 2}));
        QCOMPARE(diagram.alignment, "tright");
        QCOMPARE(diagram.footer, "Position after 1...c5");
        QCOMPARE(diagram.fenFields, "w KQkq c6 0 2");
        QCOMPARE(diagram.squares,
                 chess::Position::fromFen(u"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR")->diagram().squares);
    }

    void givesARunOfDiagrams() {
        const QString pgn =
            "[White \"A \\\"B\\\"\"]\r[Black \"C\"]\r[Date \"2001.?\?.?\?\"]\r%escaped\r{Intro} 1. e4 $1 +- e5 "
            "{Wrapped\rline [%clk 1:00]} 2. Nf3 ; to the end\r2... Nc6 3. Bb5 1-0";
        QCOMPARE(outline(excerptOf(pgn, {.first = 2, .last = 4})), "1...e5, 2.Nf3, 2...Nc6");
        const Excerpt commented = excerptOf(pgn, {.withComments = true});
        QCOMPARE(outline(commented), "1...e5: Wrapped line, 2.Nf3: to the end, 3.Bb5");
        QCOMPARE(commented.introduction.text(), "A \"B\" – C, 2001\n\nIntro");
        QCOMPARE(outline(excerptOf("[Event \"x\"] *", {})), "White to move");
    }

    void drawsMarks_data() {
        QTest::addColumn<QString>("pgn");
        QTest::addColumn<int>("ply");
        QTest::addColumn<QString>("marks");
        QTest::addColumn<QString>("losses");
        const QString colours = "Arrows and highlights become the template's own marks, without colours.";
        QTest::newRow("empty list") << "1. e4 {[%csl ][%cal Re2e4]} *" << 1 << "e3=ua e2=ua" << colours;
        QTest::newRow("start") << "{[%cal Ga1a8]} 1. e4 *" << 0 << "a6=ua a5=ua a4=ua a3=ua" << colours;
        QTest::newRow("not later") << "{[%cal Ga1a8]} 1. e4 *" << 1 << ""
                                   << "";
        QTest::newRow("squares") << "1. e4 {[%csl Rd5, Gd4,\nYe4]} *" << 1 << "d5=xx d4=oo e4=pL" << colours;
        QTest::newRow("lost")
            << "1. e4 {[%cal Gg1f3,Gz9a1]} *" << 1 << ""
            << "1.e4: The mark “Gz9a1” is not shown. This markup cannot show the green arrow from g1 to f3.";
    }
    void drawsMarks() {
        QFETCH(QString, pgn);
        QFETCH(int, ply);
        const Excerpt excerpt = excerptOf(pgn, {.kind = Kind::Position, .last = ply});
        // The wiki's own marks stand in for them.
        const Format& wiki = defaultFormat(Game::Chess);
        QTEST(marksOf(std::get<chess::Diagram>(wiki.fit(diagramOf(excerpt)).diagram)), "marks");
        QTEST(markupOf(excerpt, wiki).losses.join(' '), "losses");
    }

    void listsGamesAndVariations() {
        const auto record =
            readRecord("1. e4 (1. d4 d5 (1... Nf6 2. c4 Ke6)) e5 ({Or} 1... c5) 2. Nf3 * {Last word}\n"
                       "1. c4 1-0\n[Event \"Cut\"]\n1. d4 {oh\n[Event \"Whole\"]\n1. f4 0-1\nA signature");
        QCOMPARE(record->gameCount(), 4);
        QCOMPARE(record->gameTitle(3), "Whole");
        QStringList listed;
        for (const Variation& variation : record->variations(0))
            listed += variation.title + " = " + QString::number(variation.moveCount);
        QCOMPARE(listed, QStringList({"Main line = 3", "1.d4 = 2", "1...Nf6 = 3", "1...c5 = 2"}));
        QCOMPARE(outline(record->excerpt({.withComments = true})), "2.Nf3: Last word");
        QCOMPARE(outline(record->excerpt({.variation = 3, .withComments = true})), "1...c5: Or");
        QCOMPARE(outline(record->excerpt({.game = 3})), "1.f4");
        QCOMPARE(record->excerpt({.game = 3}).problems.size(), 0);
    }

    void namesFaults_data() {
        QTest::addColumn<QString>("pgn");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("end");
        QTest::newRow("illegal") << "1. e4 e5\n2. Ke3 Nc6 *"
                                 << "2: 2.Ke3 is not a legal move."
                                 << "1...e5";
        QTest::newRow("unreadable") << "1. e4 e5\r2. Nf3 Zz9 *"
                                    << "2: 2...Zz9 cannot be read as a move."
                                    << "2.Nf3";
        QTest::newRow("ambiguous") << "1. d4 d5 2. Nf3 Nf6\n3. Nd2 *"
                                   << "2: 3.Nd2 could be more than one move."
                                   << "2...Nf6";
        QTest::newRow("null in check") << "1. e4 f5 2. Qh5+ -- *"
                                       << "1: 2...-- is not a legal move."
                                       << "2.Qh5+";
        QTest::newRow("cut in a move") << "1. e4 e5\n2. Nf"
                                       << "2: 2.Nf cannot be read as a move."
                                       << "1...e5";
        QTest::newRow("no result") << "[Result \"1-0\"]\n1. e4 e5\n2.\n"
                                   << "3: The record is cut off after 1...e5."
                                   << "1...e5";
        QTest::newRow("open comment") << "[Event \"\"]\n1. e4 {a\nb"
                                      << "2: The record is cut off after 1.e4."
                                      << "1.e4";
        QTest::newRow("open tag") << "[Event \"\"]\n[Site \"a"
                                  << "2: The record is cut off before the first move."
                                  << "White to move";
        QTest::newRow("variant") << "[Event \"\"]\n[Variant \"Atomic\"]\n1. e4 *"
                                 << "2: Only chess and Chess960 can be read, not “Atomic”."
                                 << "";
        QTest::newRow("FEN") << "[FEN \"8/8\"] *"
                             << "1: The FEN tag is not a chess position."
                             << "";
    }
    void namesFaults() {
        QFETCH(QString, pgn);
        const Excerpt excerpt = excerptOf(pgn);
        QCOMPARE(excerpt.problems.size(), 1);
        const Problem& problem = excerpt.problems.front();
        QCOMPARE(problem.severity, Severity::Error);
        QTEST(QString::number(LineColumnFinder(pgn).placeOf(problem.range.begin).line) + ": " + problem.message,
              "problem");
        QTEST(outline(excerpt), "end");
    }

    void anEndlessGameStops() {
        QCOMPARE(excerptOf(QString("Nf3 Nf6 Ng1 Ng8 ").repeated(600), {}).losses,
                 QStringList("1000...Ng8: The diagrams stop here: there are too many."));
    }

    void readsAnyDepth() {
        constexpr int depth = 100000;
        const auto record = readRecord("[Event \"\"] e4" + QString("(d4").repeated(depth));
        QCOMPARE(record->variations(0).size(), depth + 1);
        QCOMPARE(outline(record->excerpt({.variation = depth})), "1.d4");
    }
};

BOARDMARK_SUITE(PgnTest)

} // namespace boardmark::testing::pgn_test

#include "pgn_test.moc"
