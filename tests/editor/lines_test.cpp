#include "app/editor/editor.h"
#include "app/editor/go_commands.h"
#include "model/go/coordinates.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

namespace boardmark::testing::lines_test {

namespace {

/// Each entry is prose, or the lines of a diagram in braces.
QString postOf(const QStringList& parts) {
    QString text = parts.join("\n\n") + '\n';
    return text.replace("/ ", "\n$$ ").replace('{', "[go]$$").replace('}', "[/go]");
}

/// Returns the reason if it is refused.
QString perform(Editor& editor, const Command& command) {
    const Result<Patch> patch = editor.plan(command);
    if (patch)
        editor.apply(*patch, command);
    return patch ? QString() : patch.error();
}

void renumber(std::vector<go::Move>& moves) {
    int number = 0;
    for (go::Move& move : moves)
        move.number = ++number;
}

/// Makes a random edit in `moves`, and returns the same as a command for the first diagram.
Command randomEdit(QRandomGenerator& random, const Document& document, std::vector<go::Move>& moves, int side) {
    const int place = random.bounded(static_cast<int>(moves.size()) - 2);
    const int count = 1 + random.bounded(2);
    const auto anywhere = [&] { return Cell(random.bounded(side), random.bounded(side)); };
    const int kind = random.bounded(3);
    if (kind == 0) {
        moves.erase(moves.begin() + place, moves.begin() + place + count);
        return commands::removeNumbered(document, place + 1, place + count);
    }
    if (kind == 1) {
        moves[place].cell = anywhere();
        return commands::relocateMove(document, place + 1, *moves[place].cell);
    }
    QStringList names;
    for (int at = place; at < place + count; ++at) {
        moves.insert(moves.begin() + at, {0, at == 0 ? moves[0].color : go::opposite(moves[at - 1].color), anywhere()});
        names += go::pointName(startBoard(side), *moves[at].cell);
    }
    return commands::insertBeforeMove(document, place + 1, names);
}

} // namespace

class LinesTest : public QObject {
    Q_OBJECT

private slots:
    void editingALineGivesWhatImportingTheEditedGameDoes() {
        int done = 0;
        int refused = 0;
        for (int seed = 0; seed < rounds(60); ++seed) {
            QRandomGenerator random(seed);
            const int side = pick(random, {5, 7, 9});
            std::vector<go::Move> moves = randomGame(random, side, 18 + random.bounded(25));
            Editor editor;
            editor.document().reset({postOfGame(moves, side), {}});
            for (int step = 0; step < 6; ++step) {
                editor.select(0);
                const QString before = editor.document().text();
                // A position may come twice, and then the text cannot say which a diagram follows.
                if (std::ssize(editor.document().moveTree().lineOf(0)) != editor.document().count())
                    break;
                std::vector<go::Move> edited = moves;
                const QString refusal = perform(editor, randomEdit(random, editor.document(), edited, side));
                renumber(edited);
                const QString place = QString("seed %1, step %2: %3\n%4").arg(seed).arg(step).arg(refusal, before);
                QVERIFY2(refusal.isEmpty() == isLegal(edited, side), qPrintable(place));
                ++(refusal.isEmpty() ? done : refused);
                moves = refusal.isEmpty() ? edited : moves;
                QVERIFY2(playsIn(editor.document().text()) == playsIn(postOfGame(moves, side)),
                         qPrintable(place + "became\n" + editor.document().text()));
            }
        }
        QVERIFY2(done > rounds(100) && refused > rounds(30), qPrintable(QString("%1, %2").arg(done).arg(refused)));
    }

    void realGamesTakeAPairAndGiveItBack() {
        SKIP_WITHOUT_SHARED_FILES();
        for (const char* name :
             {"Ear-reddening_game.sgf", "trevor_42.sgf", "tg-gg.sgf", "game_050.sgf", "LS_vs_AG_-_G4_-_English.sgf"}) {
            const Input input = readRecordFile(contentsOf(sharedPath(QString("corpus/sgf/") + name)));
            Editor editor;
            editor.document().reset(
                {markupOf(input.record->excerpt({.moveLimit = 10}), defaultFormat(Game::Go)).text, {}});
            const QString before = editor.document().text();
            QCOMPARE(std::ssize(editor.document().moveTree().lineOf(0)), editor.document().count());
            QCOMPARE(perform(editor, commands::insertBeforeMove(editor.document(), 15, {"pass", "pass"})), "");
            QVERIFY(playsIn(editor.document().text()) != playsIn(before));
            QCOMPARE(perform(editor, commands::removeNumbered(editor.document(), 15, 16)), "");
            QCOMPARE(playsIn(editor.document().text()), playsIn(before));
        }
    }

    void editsFromTheCommandLine_data() {
        QTest::addColumn<QStringList>("before");
        QTest::addColumn<QStringList>("actions");
        QTest::addColumn<QStringList>("after");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QStringList& before, const QStringList& actions,
                            const QStringList& after,
                            const char* message = "") { QTest::newRow(name) << before << actions << after << message; };
        const QStringList two{"{ One/ X 1 2 3 4 . . . .}", "First.", "{m5 Two/ X X O X O 1 2 a .}", "Second."};
        const QString full = "{/ 1 2 3 4 5 6 7 8 9 0 . . .}";
        row("play", {"{/ 1 2 3 4 5 6 7 8 . . .}", "Text."}, {"--play", "9:1 pass 10:1"},
            {"{ 10 passes/ 1 2 3 4 5 6 7 8 9 . .}", "Text.", "{Bm11/ X O X O X O X O X 1 .}"});
        row("branch", two, {"--branch", "2", "--play", "9:1"}, two + QStringList{"{Bm3/ X X O . . . . . 1}"});
        row("a follow-up", {two[0], two[1]}, {"--branch", "end"}, {two[0], two[1], "{Bm5/ X X O X O . . . .}"});
        row("out of a quotation", {"[quote]{/ X 1 2}\n{/ O O O}[/quote]"}, {"--branch", "1"},
            {"[quote]{/ X 1 2}\n{/ O O O}[/quote]", "{Wm2/ X X .}"});
        row("the author's cut stays", two, {"--remove", "2-3"},
            {"{ One/ X 1 . . 2 . . . .}", "First.", "{m3 Two/ X X . . O 1 2 a .}", "Second."});
        row("colours stay", {"{/ X 1 2 3 4}"}, {"--remove", "2"}, {"{/ X 1 . . .}", "{Bm2/ X X . 1 2}"});
        row("a caption becomes prose", {full, "{m11 The [b]end/ X O X O X O X O X O 1 2 .}"}, {"--remove", "1-2"},
            {"{/ . . 1 2 3 4 5 6 7 8 9 0 .}", "The [ b]end"});
        row("follow-ups that count from 1", {full, "{/ X O X O X O X O X O 1 . .}"}, {"--insert", "1:12:1 13:1"},
            {"{/ 3 4 5 6 7 8 9 0 . . . 1 2}", "{/ X O X O X O X O 1 2 3 X O}"});
        row("a crop widens", {"{/ --/ | 1 2 3 4 5 6 7 8 9 0 . . .}", "{m11/ --/ | X O X/ | 1 . .}"},
            {"--insert", "3:pass pass"},
            {"{ 3 passes, 4 passes/ --/ | 1 2 5 6 7 8 9 0 . . . . .}",
             "{m11/ ----------------/ | X O X O X O X O 1 2/ | 3 . . . . . . . . .}"});
        row("a mark in the way", two, {"--insert", "5:8:1 9:1"},
            {two[0], "First.", "{m5 Two/ X X O X O 3 4 1 2}", "Second."}, "Diagram 2: The mark at 8:1 is removed");
        row("a stranded variation", {two[0], "{Wm4/ X X O X . 1 . . .}"}, {"--remove", "1-2"},
            {"{ One/ X . . 1 2 . . . .}", "{Wm4/ X X O X . 1 . . .}"},
            "Diagram 2 no longer follows from this line of play.");
        row("a later move is illegal", two, {"--insert", "2:7:1 9:1"}, {},
            "Move 6 at 7:1 would be on an occupied point.");
        row("no such move", two, {"--remove", "6-7"}, {}, "There is no move 7 in this line of play.");
        row("carry", two + QStringList{"{m3/ X X O . . . 1 . .}"}, {"--carry", "--set", "1:1=.", "9:1=Q"},
            {"{ One/ . 1 2 3 4 . . . Q}", "First.", "{m5 Two/ . X O X O 1 2 a Q}", "Second.",
             "{m3/ . X O . . . 1 . Q}"});
        row("carry onto a move", two, {"--set", "6:1=O", "--carry"}, {},
            "Diagram 2: Move 5 at 6:1 would be on an occupied point.");
    }

    void editsFromTheCommandLine() {
        QFETCH(QStringList, before);
        QFETCH(QStringList, actions);
        QFETCH(QStringList, after);
        QFETCH(QString, message);
        const Sandbox::Run run = Sandbox().run(QStringList{"edit", "-"} + actions, postOf(before).toUtf8());
        QVERIFY2(message.isEmpty() ? run.errors.isEmpty() : run.errors.contains(message), qPrintable(run.errors));
        QCOMPARE(run.out, after.isEmpty() ? QString() : postOf(after));
    }

    void inspectAndCheckKnowWhatFollows() {
        const QByteArray post = postOf({"{/ X 1 2 3 .}", "{m3/ X X O . 1}", "{Wm4/ O X O X 1}"}).toUtf8();
        const QJsonArray diagrams = Sandbox().run({"inspect", "-"}, post).json()["diagrams"].toArray();
        QVERIFY(!diagrams[0].toObject().contains("follows"));
        QCOMPARE(diagrams[1]["follows"], (QJsonObject{{"diagram", 1}, {"after", 2}}));
        const Sandbox::Run check = Sandbox().run({"check", "-"}, post);
        QCOMPARE(check.out, "-:8:4: warning: This would follow from diagram 1, but differs from it at 1:1.\n");
        QCOMPARE(check.status, 0);
    }

    void aPostBecomesOneSgfAndBack() {
        const QString top = "/ -----------/ | ";
        const QString rest = QString(" |/ | . . . .").repeated(3) + " |/ -----------}";
        const QString post = postOf({"[b]Hello[/b].", "{ Main" + top + "X 1 2 3" + rest, "Good.",
                                     "Or else:", "{Wm2" + top + "X X a 1" + rest, "Bad ]."});
        const QByteArray sgf = Sandbox().run({"convert", "-", "--to", "sgf-tree"}, post.toUtf8()).out;
        QCOMPARE(QByteArray(sgf).replace('\n', ""),
                 "(;FF[4]GM[1]CA[UTF-8]SZ[4]AB[aa]C[Hello.]FG[518:Main];B[ba](;W[ca];B[da]C[MainGood.])"
                 "(;W[da]C[Or else:Bad \\].]FG[518:]LB[ca:a]))");
        const QString back = Sandbox().run({"convert", "-", "--to", "go", "--variation", "all", "--comments"}, sgf).out;
        QCOMPARE(playsIn(back), playsIn(post));
        QVERIFY2(back.count("Main") == 1 && back.contains("Bad ]."), qPrintable(back));
    }

    void everyVariationOfARealRecordComesBack() {
        SKIP_WITHOUT_SHARED_FILES();
        const Sandbox sandbox;
        const QStringList asPost{"--to", "go", "--variation", "all"};
        for (const char* name : {"ggg-easy-02.sgf", "problem9.sgf", "LS_vs_AG_-_G4_-_English.sgf"}) {
            const QByteArray post =
                sandbox.run(QStringList{"convert", sharedPath(QString("corpus/sgf/") + name)} + asPost).out;
            QCOMPARE(sandbox.run({"check", "-"}, post).out, "");
            const QByteArray sgf = sandbox.run({"convert", "-", "--to", "sgf-tree"}, post).out;
            const auto endsOf = [&](const QString& text) {
                QStringList ends;
                for (const Span& span : scanAll(text))
                    ends += linesOf(go::followUp(goDiagram(span.range.in(text).toString())));
                ends.sort();
                return ends;
            };
            QVERIFY(endsOf(post).size() > 1);
            QCOMPARE(endsOf(sandbox.run(QStringList{"convert", "-"} + asPost, sgf).out), endsOf(post));
        }
    }
};

BOARDMARK_SUITE(LinesTest)

} // namespace boardmark::testing::lines_test

#include "lines_test.moc"
