#include "app/editor/chess_commands.h"
#include "app/editor/editor.h"
#include "app/editor/go_commands.h"
#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/go/coordinates.h"
#include "parsers/editing/moves/writing_moves.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::following_test {
namespace {

using MakeCommand = std::function<Command(const Document&)>;

QString inTags(QString text) {
    return text.replace("/ ", "\n$$ ").replace('{', "[go]$$").replace('}', "[/go]");
}

/// The text after a command and then its losses, or the reason why it is refused.
QString after(const QString& text, const MakeCommand& make, int diagram = 0) {
    Editor editor;
    editor.document().reset({text, {}});
    editor.select(diagram);
    const Command command = make(editor.document());
    const Result<Patch> patch = editor.plan(command);
    if (!patch)
        return patch.error();
    editor.apply(*patch, command);
    QString result = editor.document().text() + (QStringList("") + patch->lossMessages()).join(" ! ");
    editor.document().history().undo();
    return editor.document().text() == text ? result : "It takes more than one undo step.";
}

MakeCommand always(const Command& command) {
    return [=](const Document&) { return command; };
}

} // namespace

/// The sixth law: what is said stays true.
class FollowingTest : public QObject {
    Q_OBJECT

private slots:
    void goProseFollows_data() {
        QTest::addColumn<QString>("actual");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const MakeCommand& make, const char* expected,
                            int diagram = 0) {
            QTest::newRow(name) << after(inTags(text), make, diagram) << inTags(expected);
        };
        const MakeCommand insert = [](const Document& d) { return commands::insertBeforeMove(d, 2, {"5:1", "7:1"}); };
        row("inserting", "{ Moves 1-3/ 1 2 3 . . . .}\nAfter :b1: :w2:, Black 03 makes 2 eyes.", insert,
            "{ Moves 1-5/ 1 4 5 . 2 . 3}\nAfter :b1: :w4:, Black 05 makes 2 eyes.");
        row("Korean", "{/ 1 2 3 . . . .}\n흑3으로 백2는 흑3이 된다.", insert,
            "{/ 1 4 5 . 2 . 3}\n흑5로 백4는 흑5가 된다.");
        row("a variation's own numbers",
            "{/ 1 2 3 . . . ./ X . . . . . .}\nAt 2.\n\n{/ X . . . . . ./ X . 1 2 . . .}\nAt 2.", insert,
            "{/ 1 4 5 . 2 . 3/ X . . . . . .}\nAt 4.\n\n{/ X . . . . . ./ X . 1 2 . . .}\nAt 2.");
        row("a doubt", "{/ 1 2 3 . . . .}\nA guess of 3.", insert,
            "{/ 1 4 5 . 2 . 3}\nA guess of 3. ! “A guess of 3.” may need to change, and is left as it is.");
        row("a quotation", "{/ 1 2 3 . . . .}\n[quote]White 2?[/quote]", insert,
            "{/ 1 4 5 . 2 . 3}\n[quote]White 2?[/quote] ! “White 2?” may need to change, and is left as it is.");
        row(
            "deleting", "{/ 1 2 3 4}\nBlack 1 is bad. White 4 lives.",
            [](const Document& d) { return commands::removeNumbered(d, 1, 2); },
            "{/ . . 1 2}\nBlack 1 is bad. White 2 lives. ! “Black 1 is bad.” names something that is removed.");
        row("renumbering", "{ Black 1 lives/ 1 2}\nAt 2.",
            always(commands::changeIfGame<go::Diagram>(
                {}, [](const go::Diagram& d) { return go::withFirstNumber(d, 11); })),
            "{m11 Black 11 lives/ 1 2}\nAt 12.");
        row("swapping", "{B Black to play/ 1 2 Y}\nAfter B1, White's stones and :bt: die.",
            always(commands::swapColors()), "{W White to play/ 1 2 Q}\nAfter W1, Black's stones and :wt: die.");
        row("moving", "{/ X .}\nSee Dia. 2.\n\n{/ O .}\nUnlike diagram 1.\n", always(commands::moveBefore(2)),
            "{/ O .}\nUnlike diagram 2.\n\n{/ X .}\nSee Dia. 1.\n");
        row("numbered captions", "{ Dia. 4/ X .}\n\n{ Dia. 5/ O .}\n\n{ Dia. 6/ . O}\nSee Dia. 6. Not Dia. 5.",
            always(commands::remove()),
            "{ Dia. 4/ X .}\n\n{ Dia. 5/ . O}\nSee Dia. 5. Not Dia. 5. ! “Not Dia. 5.” names something that is "
            "removed.",
            1);
        row("moving alone", "{/ 1 2 .}\nAt 1.\n\n{/ . 2 1}\n", always(commands::moveAlone(1)),
            "{/ . 2 1}\nAt 1.\n\n{/ 1 2 .}\n ! “At 1.” would no longer mean what it means now.");
    }

    void goProseFollows() {
        QFETCH(QString, actual);
        QFETCH(QString, expected);
        QCOMPARE(actual, expected);
    }

    /// Each sentence carries the point of its move, which tells what it must name whatever its number.
    void goMentionsNameTheSameStones() {
        constexpr int side = 19;
        for (int seed = 0; seed < rounds(40); ++seed) {
            QRandomGenerator random(seed);
            const Format& format = *formatNamed(pick(random, {u"go", u"sl", u"sgf-post", u"sgf-fence", u"goban"}));
            std::vector<go::Move> moves = randomGame(random, side, 25);
            Excerpt excerpt = readRecord(recordOfGame(moves, side))->excerpt({.moveLimit = 10});
            for (CommentedDiagram& passage : excerpt.passages) {
                const auto& diagram = std::get<go::Diagram>(passage.diagram);
                for (const go::Move& move : go::movesOf(diagram)) {
                    const QString name = pick(random, {QString(move.color == go::Stone::Black ? "Black" : "White"),
                                                       QString("The cut at"), QString("Move")});
                    if (move.cell && chance(random, 50))
                        passage.prose.add(QString("%1 %2 is worth 12 points, x%3y%4.")
                                              .arg(name)
                                              .arg(move.number)
                                              .arg(move.cell->x())
                                              .arg(move.cell->y()));
                }
            }
            Editor editor;
            editor.document().reset({markupOf(excerpt, format).text, {}});
            const int number = random.bounded(2, 24);
            const Command command = chance(random, 60)
                                        ? commands::insertBeforeMove(editor.document(), number, {"pass", "pass"})
                                        : commands::removeNumbered(editor.document(), number, number + 1);
            const Result<Patch> patch = editor.plan(command);
            if (!patch)
                continue;
            editor.apply(*patch, command);
            const QString named = patch->lossMessages().join('\n');
            const QString& text = editor.document().text();
            std::map<int, std::optional<Cell>> points;
            for (int index = 0; index < editor.document().count(); ++index) {
                for (const go::Move& move : go::movesOf(std::get<go::Diagram>(editor.document().parse(index).diagram)))
                    points[move.number] = move.cell;
            }
            int count = 0;
            for (const auto& match :
                 QRegularExpression(R"((\d+) is worth (\d+) points, x(\d+)y(\d+)\.)").globalMatch(text)) {
                const bool isTrue =
                    points[match.captured(1).toInt()] == Cell(match.captured(3).toInt(), match.captured(4).toInt());
                QVERIFY2(isTrue || named.contains(match.captured() + "” names something that is removed"),
                         qPrintable(QString("Seed %1: %2\n%3\n%4").arg(seed).arg(match.captured(), named, text)));
                QCOMPARE(match.captured(2), "12");
                ++count;
            }
            QVERIFY(count > 0);
        }
    }

    void aChessMoveIsReplaced_data() {
        QTest::addColumn<QString>("actual");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, int ply, const char* old, const char* now,
                            const char* expected) {
            QTest::newRow(name) << after(withChessDiagrams(text), always(commands::replaceChessMove(ply, old, now)))
                                << withChessDiagrams(expected);
        };
        row("diagrams", "So 1.e4 e5 2.Bc4 <e4 e5 Bc4> Then 2...Nc6. <e4 e5 Bc4 Nc6>", 2, "Bc4", "Bb5",
            "So 1.e4 e5 2.Bb5 <e4 e5 Bb5> Then 2...Nc6. <e4 e5 Bb5 Nc6>");
        row("later moves are respelled", "So 1.e4 d6 2.Nf3 c6 3.Nc3 e5 4.Ne2 <e4 d6 Nf3 c6 Nc3 e5 Ne2>", 2, "Nf3", "d4",
            "So 1.e4 d6 2.d4 c6 3.Nc3 e5 4.Nce2 <e4 d6 d4 c6 Nc3 e5 Nce2>");
        row("another game stays", "So 1.e4 e5 2.Nf3 <e4 e5 Nf3> Not 1.e4 c5.", 0, "e4", "e3",
            "So 1.e3 e5 2.Nf3 <e3 e5 Nf3> Not 1.e4 c5.");
        row("other letters", "Nach 1.e4 e5 2.Lc4 Sc6 <e4 e5 Bc4 Nc6>", 2, "Lc4", "Df3",
            "Nach 1.e4 e5 2.Df3 Sc6 <e4 e5 Qf3 Nc6>");
        row("an illegal move", "So 1.e4 e5 2.Bc4 <e4 e5 Bc4> 2...Nc6 3.Bxf7+", 2, "Bc4", "Bb5",
            "After this change, 3.Bxf7+ in line 7 would not be a legal move.");
        row("no such move", "So 1.e4 <e4>", 0, "d4", "c4", "There is no move 1.d4 in this line of play.");
        row("in a game", "See [pgn]1. e4 e5 {A} 2. Nf3[/pgn] and 2...Nc6.", 1, "e5", "c5",
            "See [pgn]1. e4 c5 {A} 2. Nf3[/pgn] and 2...Nc6.");
        row("a caption",
            "So 1.e4.\n{{Chess diagram|fen=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR|footer=After 1.e4}}", 0, "e4",
            "d4", "So 1.d4.\n{{Chess diagram|fen=rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR|footer=After 1.d4}}");
    }

    void aChessMoveIsReplaced() {
        QFETCH(QString, actual);
        QFETCH(QString, expected);
        QCOMPARE(actual, expected);
    }

    void chessDiagramsShowTheirMoves() {
        int replaced = 0;
        for (int seed = 0; seed < rounds(60); ++seed) {
            QRandomGenerator random(seed);
            const Format& format = *formatNamed(pick(random, {u"chess", u"markdown", u"shortcode", u"latex"}));
            std::vector<chess::Position> positions{chess::Position::start()};
            QStringList moves;
            Excerpt excerpt{.introduction = QString("A game.")};
            for (int diagram = 0; diagram < 3; ++diagram) {
                QString run;
                for (int count = random.bounded(2, 5); count > 0; --count) {
                    chess::Position position = positions.back();
                    const chess::Move move = pick(random, legalMoves(position));
                    moves += moveText(position, move);
                    run += ' ' + (run.isEmpty() || position.whiteToMove() ? numberPrefix(position) : "") + moves.back();
                    position.play(move);
                    positions.push_back(position);
                }
                excerpt.passages.push_back({positions.back().diagram()});
                excerpt.passages.back().leadIn.add(run,
                                                   chance(random, 50) ? Prose::Style::MainLine : Prose::Style::Plain);
            }
            const QString text = markupOf(excerpt, format).text;
            Editor editor;
            editor.document().reset({text, {}});
            const int ply = random.bounded(static_cast<int>(moves.size()));
            const chess::Move move = pick(random, legalMoves(positions[ply]));
            const Command command = commands::replaceChessMove(ply, moves[ply], moveText(positions[ply], move));
            const Result<Patch> patch = editor.plan(command);
            const QString context = QString("Seed %1:\n%2").arg(seed).arg(text);
            QVERIFY2(patch || patch.error().endsWith("would not be a legal move."),
                     qPrintable(context + patch.error()));
            if (!patch)
                continue;
            editor.apply(*patch, command);
            const Mentions& mentions = *editor.mentions().current();
            QVERIFY2(std::ssize(mentions.all) == moves.size() && mentions.problems.empty(), qPrintable(context));
            QVERIFY2(mentions.lines.moveOf(mentions.all[ply].node) == move, qPrintable(context));
            QVERIFY2(mentions.diagramNodes.back().node == mentions.all.back().node, qPrintable(context));
            QVERIFY2(mentions.chessDiagrams.lineOf(0).size() == 3, qPrintable(context));
            ++replaced;
        }
        QVERIFY(replaced > rounds(60) / 2);
    }

    /// "|" is the caret.
    void aPlayedMoveIsWritten_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the first") << "We begin|"
                                   << "e4"
                                   << "We begin 1.e4|";
        QTest::newRow("a reply") << "So **1.e4!**| wins."
                                 << "e5"
                                 << "So **1.e4! e5|** wins.";
        QTest::newRow("in its style") << "So 1. e4 e5 2. Sf3 Sc6 3. Lb5 a6|"
                                      << "Bxc6"
                                      << "So 1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lxc6|";
        QTest::newRow("after words") << "So 1. e4 (1. d4) is best. |"
                                     << "c5"
                                     << "So 1. e4 (1. d4) is best. 1... c5|";
        QTest::newRow("a variation") << "So 1.e4 e5| 2.Nf3 Nc6"
                                     << "f4"
                                     << "So 1.e4 e5 2.Nf3 (2.f4|) 2...Nc6";
        QTest::newRow("in a variation") << "So 1.e4 e5 (1...c5|) 2.Nf3"
                                        << "c3"
                                        << "So 1.e4 e5 (1...c5 2.c3|) 2.Nf3";
        QTest::newRow("the same move") << "So 1.e4| e5"
                                       << "e5"
                                       << "So 1.e4 e5|";
    }

    void aPlayedMoveIsWritten() {
        QFETCH(QString, text);
        QFETCH(QString, move);
        QFETCH(QString, expected);
        const auto caret = static_cast<int>(text.indexOf('|'));
        text.remove('|');
        const Post post{text, {}, dialectNamed(u"markdown")};
        const Mentions mentions = mentionsOf(post);
        const int node = mentions.placeBefore(caret, 0).node;
        const WrittenMove written =
            writeMoves(post, mentions, caret, node, {*readMove(mentions.lines.positionOf(node), move).move}).value();
        QCOMPARE(applied(text, written.patch.replacements()).insert(written.end, '|'), expected);
    }

    void aGameGivesAnEditableDiagram() {
        for (const char* game :
             {"[pgn]1. e4 e5[/pgn]", "```pgn\n1. e4 e5\n```", "```chessboard-pgn\nply: 2\n1. e4 e5 2. d4\n```",
              "```chesser\npgn: 1. e4 e5\n```", "{{< pgn >}}\n1. e4 e5\n{{< /pgn >}}", "[Event \"A\"]\n\n1. e4 e5 *"}) {
            const QString before = QString("See:\n\n%1\n").arg(game);
            const QString text = after(before, always(commands::nextChessDiagram()));
            const std::vector<Span> spans = scanAll(text);
            QVERIFY2(spans.size() == 2 && text.startsWith(before), qPrintable(text));
            const Parsed added = Post{text, spans}.parse(1);
            QVERIFY2(added.editable && sameShape(added.diagram, chessDiagram(before)), qPrintable(text));
            QCOMPARE(std::get<chess::Diagram>(added.diagram).squares, chessDiagram(before).squares);
        }
    }

    void playingInAGameAddsMoves() {
        const auto played = [](const QString& text, const char* moves) {
            return after("See " + text, always(commands::playChess(moves))).mid(4);
        };
        const QString puzzle = "[pgn]\n[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 16\"]\n\n%1*\n[/pgn]";
        QCOMPARE(played(puzzle.arg(""), "Ra7 h6"), puzzle.arg("16. Ra7 h6 "));
        QCOMPARE(played(puzzle.arg("16. Ra7 h6 "), "Ra8+"), puzzle.arg("16. Ra7 (16. Ra8#) 16... h6 "));
        QCOMPARE(played(puzzle.arg("16. Ra7 {A} "), "h6"), puzzle.arg("16. Ra7 {A} 16... h6 "));
        QCOMPARE(played("[pgn]1.e4 e5 $1[/pgn]", "Nf3"), "[pgn]1.e4 e5 $1 2.Nf3[/pgn]");
    }
};

BOARDMARK_SUITE(FollowingTest)

} // namespace boardmark::testing::following_test

#include "following_test.moc"
