#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"

#include <QDir>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace boardmark::testing::command_line_test {

namespace {

constexpr const char* post = "Hi\r\n\r\n[go]$$Wm31 Two\\nlines\r\n$$ ------\r\n$$ | 1 , T\r\n$$ | a ? ~\r\n$$ {AR A19 "
                             "2:2}\r\n$$ [a|Page][/go]\r\n"
                             "{{Chess diagram 2x2|tright|Head|kl|  |xx|qq|Foot}}";
constexpr const char* game = "(;SZ[5];B[aa];W[ba];B[cc];W[ab])";

QStringList words(const QString& line) {
    return line.split(' ', Qt::SkipEmptyParts);
}

} // namespace

/// What programs rely on: commands, flags, exit statuses and JSON.
class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void playLeavesAQuotationAlone_data() {
        QTest::addColumn<QByteArray>("quotation");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QByteArray>("reply");
        QTest::newRow("Go") << QByteArray("[quote][go]$$\n$$ X 1 . .[/go][/quote]") << "3:1 4:1"
                            << QByteArray("[go]$$Wm2\n$$ X X 1 2[/go]");
        QTest::newRow("chess") << QByteArray("> [fen]4k3/8/8/8/8/8/8/4K2R w - - 0 1[/fen]") << "Rh8+"
                               << QByteArray("[fen]4k2R/8/8/8/8/8/8/4K3 b - - 1 1[/fen]");
    }
    void playLeavesAQuotationAlone() {
        QFETCH(QByteArray, quotation);
        QFETCH(QString, moves);
        QFETCH(QByteArray, reply);
        QCOMPARE(Sandbox().run({"edit", "-", "--play", moves}, quotation).out.trimmed(), quotation + "\n\n" + reply);
    }

    void exitStatus_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* line, int status, const char* said) {
            QTest::newRow(line) << line << status << said;
        };
        row("--help", 0, "boardmark render FILE");
        row("--version", 0, "boardmark 0.");
        for (const char* line :
             {"check --help", "inspect --help", "edit --help", "convert -h", "render --help", "tiles --help"})
            row(line, 0, "Usage: boardmark");
        row("chekc post", 2, "“chekc” is not a command");
#ifdef Q_OS_LINUX
        row("post", 1, "needs a display");
#endif
        row("check", 2, "FILE is required");
        row("check --loud post", 2, "loud");
        row("check post", 0, "post:6:10: warning: “~” is not a diagram symbol.");
        row("check bad post", 1, "bad:1:1: error: ");
        row("check prose", 1, "prose:1:1: error: There is no diagram");
        row("check absent", 1, "Cannot read absent");
        row("check cut", 1, "cut:1:");
        row("edit post", 2, "--set is required");
        row("edit ascii --set 1:1=X --in-place", 1, "ascii has a board in plain text");
        row("edit post --set X", 2, "PLACE=CODE");
        row("edit post --set T1=X --in-place", 1, "“T1” is not on this board");
        row("edit post --set 1:1=XX --in-place", 1, "“XX” is not a diagram symbol");
        row("edit post --set 1:1=X --diagram 3", 1, "no diagram 3");
        row("edit post --set 1:1=X --diagram zero", 2, "--diagram cannot be “zero”");
        row("edit post --set 1:1=X -o out --in-place", 2, "cannot be used together");
        row("edit bad --set a1=kl --in-place", 1, "error");
        row("edit post --mirror --move-to 3 --in-place", 1, "There is no diagram 3; the last is 2.");
        row("edit post --diagram all --move-to 1", 2, "cannot be used together");
        row("edit post --turn 45", 2, "90, 180, 270");
        row("edit post --crop A19", 2, "A19:K10");
        row("edit post --crop A19:T1 --in-place", 1, "“T1” is not on this board");
        row("edit post --to sgf-tree", 2, "go, sl, sgf-post, sgf-fence, tiles, goban, igo, psgo, chess");
        row("edit post --diagram 2 --to fen --strict --in-place", 1, "post:9:1: error: ");
        row("edit post --diagram all --delete --tidy --in-place", 1, "--tidy: There is no diagram");
        row("convert post --to pdf", 2, "pgn, latex, pgn-tree, sgf, sgf-tree");
        row("convert post --to fen --diagram 2 --strict -o out", 1, "error: a1: FEN holds pieces only");
        row("convert post --to fen --diagram 1", 1, "no diagram that can be written");
        row("convert post --to go --at 3", 2, "for game records");
        row("convert game --to go --game 2", 1, "no game 2");
        row("convert game --to go --at 9", 1, "no move 9");
        row("convert game --to go -o game", 1, "never overwritten");
        row("convert cut --to sl", 1, "$$ | 1 . . |");
        row("convert cut --to sl -o out", 1, "error");
        row("convert cut --to sl --at 1", 0, "warning");
        row("render post -o out.png", 2, "--diagram N, or put {n}");
        row("render post -o out.bmp", 2, "*.png");
        row("render post -o {n}.png --theme pink", 2, "wood, shaded, book, dark");
        row("render post -o absent/{n}.png", 1, "Cannot write absent");
        row("render post --diagram 1 -o absent/a.pdf", 1,
            qPrintable(QDir::toNativeSeparators("Cannot write absent/a.pdf")));
        row("render post -o {n}.png --cell 6000", 1, "the limit is 16384");
        row("render post -o a.pdf --cell 6000", 1, "the limit is 16384");
        row("render post -o a.gif --pieces .", 1, "no pieces named");
        row("render bad -o a.svg", 1, "error");
        row("tiles post", 1, "Cannot create the folder");
    }
    void exitStatus() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, said);
        const Sandbox box;
        const QMap<QString, QByteArray> files{{"ascii", "   A B C\n 3 . . . 3\n 2 . X . 2\n 1 . . O 1\n   A B C\n"},
                                              {"bad", "k6/K7/8/8/8/8/8/8"},
                                              {"cut", "(;SZ[3];B[aa];W[b"},
                                              {"game", game},
                                              {"post", post},
                                              {"prose", "Costs $$"}};
        for (const QString& name : files.keys())
            box.write(name, files[name]);
        const Sandbox::Run run = box.run(words(line));
        QVERIFY2((run.out + run.errors).contains(said), qPrintable(run.out + run.errors));
        QCOMPARE(run.status, status);
        QCOMPARE(box.files(), files.keys());
        for (const QString& name : files.keys())
            QCOMPARE(box.read(name), files[name]);
    }

    void inspects() {
        const Sandbox::Run run = Sandbox().run({"inspect", "-"}, post);
        const QByteArray expected = R"({"diagrams": [
            {"game": "go", "format": "go", "line": 3, "caption": "Two\nlines", "columns": 3, "rows": 2, "edges": ["top", "left"],
             "points": [{"x": 1, "y": 1, "name": "A19", "stone": "white", "number": 31}, {"x": 2, "y": 1, "name": "B19", "star": true},
                        {"x": 3, "y": 1, "name": "C19", "mark": "triangle"}, {"x": 1, "y": 2, "name": "A18", "label": "a", "link": "Page"},
                        {"x": 2, "y": 2, "name": "B18", "shaded": true}, {"x": 3, "y": 2, "name": "C18", "unknown": "~"}],
             "lines": [{"kind": "arrow", "from": [1, 1], "to": [2, 2]}]},
            {"game": "chess", "format": "chess", "line": 9, "header": "Head", "footer": "Foot", "columns": 2, "rows": 2,
             "squares": {"a2": "kl", "a1": "xx", "b1": "qq"}}],
            "problems": [{"line": 6, "column": 10, "severity": "warning", "message": "“~” is not a diagram symbol."},
                         {"line": 9, "column": 42, "severity": "warning", "message": "“qq” is not a piece or mark."}],
            "prose": "wikitext"})";
        QCOMPARE(QJsonDocument(run.json()).toJson(), QJsonDocument::fromJson(expected).toJson());
        QCOMPARE(run.status, 0);
    }

    void inspectPrintsJsonEvenWhenItFails() {
        for (const char* file : {"-", "absent"}) {
            const Sandbox::Run run = Sandbox().run({"inspect", file}, "no diagram");
            QCOMPARE(run.status, 1);
            QCOMPARE(QJsonValue(run.json()["diagrams"]), QJsonValue(QJsonArray()));
        }
    }

    void messagesFollowTheLanguageAndJsonDoesNot() {
#ifdef Q_OS_WIN
        QSKIP("The language is a setting of the system, so tests/systems/wine checks this.");
#endif
        const Sandbox english;
        for (const char* language : {"de", "fr", "ja", "zh_CN"}) {
            Sandbox box;
            box.environment.insert("LANGUAGE", language);
            const Sandbox::Run checked = box.run({"check", "-"}, post);
            QVERIFY2(checked.out.startsWith("-:6:10: warning: ") && !checked.out.contains("is not a"), checked.out);
            QCOMPARE(box.run({"inspect", "-"}, post).out, english.run({"inspect", "-"}, post).out);
        }
    }

    void edits() {
        const Sandbox box;
        QCOMPARE(box.run(words("edit - --set b19=X --set 1:2=."), post).out,
                 QByteArray(post).replace("1 ,", "1 X").replace("a ?", ". ?"));
        box.write("post", post);
        QCOMPARE(box.run(words("edit post --diagram 2 --set b2=nd a2=__ --in-place")).status, 0);
        QCOMPARE(box.read("post"), QByteArray(post).replace("kl|  ", "  |nd"));
    }

    void runsActionsInOrder_data() {
        QTest::addColumn<QString>("actions");
        QTest::addColumn<QString>("output");
        const auto row = [](const char* actions, const char* output) { QTest::newRow(actions) << actions << output; };
        row("--set 1:1=X 1:1=O --set 1:1=T", "> $$\n> $$ T.\nOne.\n\n[go]$$\n$$ O[/go]\nTwo.\n");
        row("--tidy", "> $$B\n> $$ X .\nOne.\n\n[go]$$\n$$ O[/go]\nTwo.\n");
        row("--delete", "One.\n\n[go]$$\n$$ O[/go]\nTwo.\n");
        row("--diagram 2 --duplicate --set 1:1=a",
            "> $$\n> $$ X.\nOne.\n\n[go]$$\n$$ O[/go]\nTwo.\n\n[go]$$\n$$ a[/go]\n");
        row("--move-to 2 --mirror", "[go]$$\n$$ O[/go]\nTwo.\n\n> $$\n> $$ .X\nOne.\n");
        row("--turn 90", "> $$\n> $$ X\n> $$ .\nOne.\n\n[go]$$\n$$ O[/go]\nTwo.\n");
        row("--crop 2:1:2:1", "> $$\n> $$ .\nOne.\n\n[go]$$\n$$ O[/go]\nTwo.\n");
        row("--diagram all --to sl --swap-colors", "> $$W\n> $$ O.\nOne.\n\n$$W\n$$ X\nTwo.\n");
    }
    void runsActionsInOrder() {
        QFETCH(QString, actions);
        const Sandbox::Run run =
            Sandbox().run(words("edit - " + actions), "> $$\n> $$ X.\nOne.\n\n[go]$$\n$$ O[/go]\nTwo.\n");
        QCOMPARE(run.errors, "");
        QTEST(QString(run.out), "output");
    }

    void convertingNamesWhatIsNotPartOfTheDiagram() {
        for (const char* extra : {"<!--why-->", "|clear=both"}) {
            const QByteArray call = QByteArray("{{Chess diagram 2x2|tright||kl||||") + extra + "}}";
            for (const char* target : {"chess", "fen"}) {
                const Sandbox::Run run = Sandbox().run({"convert", "-", "--to", target, "--strict"}, call);
                QVERIFY2(run.errors.contains(QString(extra).remove('|')), qPrintable(run.errors));
                QCOMPARE(run.status, 1);
            }
        }
    }

    void aWrongOptionIsWrongUsageInEveryCommand() {
        const Sandbox box;
        for (const QString command :
             {"check -", "inspect -", "edit - --mirror", "convert - --to sl", "render - -o a.png"})
            QCOMPARE(box.run(command.split(' ') << "--prose"
                                                << "zz",
                             "$$\n$$ X")
                         .status,
                     2);
    }

    void aLossOnManyPointsIsNamedOnce() {
        const Sandbox::Run run = Sandbox().run({"convert", "-", "--to", "igo"}, "$$\n$$ X ? ? ? ? ?");
        QVERIFY2(run.errors.count("(5 times)") == 1 && run.errors.count('\n') < 4, qPrintable(run.errors));
    }

    void aGameInAPostIsEditedWithoutFalseAlarms() {
        const QByteArray puzzle = "See\n\n[pgn][FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"]\n\n1. Rh8+ Kd7 *[/pgn]\n";
        const Sandbox box;
        QCOMPARE(box.run({"edit", "-", "--swap-colors", "--strict"}, puzzle).errors, "");
        QVERIFY(box.run({"edit", "-", "--play", "2.Kd2"}, puzzle).out.contains("Kd7 2. Kd2 *"));
        QVERIFY(box.run({"edit", "-", "--play", "Kd2"}, puzzle).out.contains("(1. Kd2)"));
    }

    void anotherGameBesideADiagramIsNamed() {
        const Sandbox sandbox;
        const QByteArray text = "4k3/8/8/8/8/8/8/4K3 w - - 0 1\n\n3k5/4a4/4e4/9/9/9/9/9/4H4/4K4 r\n";
        for (const QString& command : {QString("check -"), QString("inspect -"), QString("convert - --to chess"),
                                       QString("edit - --tidy"), "render - -o " + sandbox.path("a.svg")}) {
            const Sandbox::Run run = sandbox.run(words(command), text);
            QVERIFY2((run.errors + run.out).count("is a position of xiangqi") == 1, qPrintable(command + run.errors));
        }
    }

    void converts_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("output");
        const auto row = [](const char* name, const char* input, const char* options, const char* output) {
            QTest::newRow(name) << QByteArray(input) << options << output;
        };
        row("to tags", "Text\n> $$ Hi\n> $$ |X.", "--to go", "[go]$$B Hi\n$$ | X .[/go]\n");
        row("to bare", "[go]$$\n$$X[/go] [go]$$W\n$$1[/go]", "--to sl", "$$B\n$$ X\n\n$$W\n$$ 1\n");
        row("FENs, one a line", "4k3/8/8/8/8/8/8/4K3\n\n[fen]8/8/8/3N4/8/8/8/P7 b - - 0 1[/fen]", "--to fen",
            "4k3/8/8/8/8/8/8/4K3 w - - 0 1\n8/8/8/3N4/8/8/8/P7 b - - 0 1\n");
        row("a position", "(;SZ[2];B[aa];W[ba];B[];W[ab])", "--to sl --at 2",
            "$$B\n$$ -------\n$$ | X O |\n$$ | . . |\n$$ -------\n");
        row("some moves", "(;SZ[2];B[aa];W[bb])", "--to sl --moves 2-2",
            "$$Wm2\n$$ -------\n$$ | X . |\n$$ | . 1 |\n$$ -------\n");
        row("a PGN's last position", "1. e4 *", "--to fen", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq");
        row("a FEN as a template", "4k3/8/8/8/8/8/8/4K3", "--to chess", "{{Chess diagram|tright|\n|-= a  b");
        row("comments as prose", "(;SZ[2];B[aa]C[Why?])", "--to sl --comments", "$$ -------\n\nWhy?\n");
    }
    void converts() {
        QFETCH(QByteArray, input);
        QFETCH(QString, options);
        QFETCH(QString, output);
        const Sandbox::Run run = Sandbox().run(words("convert - " + options), input);
        QVERIFY2(QString(run.out).contains(output), run.out);
        QCOMPARE(run.errors, "");
        QCOMPARE(run.status, 0);
    }

    void rendersEveryType() {
        const Sandbox box;
        box.write("post", post);
        box.write("game", game);
        for (const char* line :
             {"render post -o d{n}.png --width 301", "render post -o d.jpg --diagram 2 --mm 25.4 --dpi 200",
              "render post -o all.pdf", "render game -o moves.gif",
              "render game -o sheet.pdf --split 2 --solutions --title <Week>&1 --grid 1x1 --paper letter"})
            QCOMPARE(box.run(words(line)).status, 0);
        QCOMPARE(QImage(box.path("d1.png")).width(), 301);
        QCOMPARE(QImage(box.path("d2.png")).width(), 301);
        QCOMPARE(QImage(box.path("d.jpg"), "jpeg").width(), 200);
        QCOMPARE(box.runTool("pdftotext", {"all.pdf", "-"}).out.count('\f'), 2);
        const QStringList pages =
            QString(box.runTool("pdftotext", {"sheet.pdf", "-"}).out).simplified().split("<Week>&1");
        QCOMPARE(pages, (QStringList{"", " 1 Black to play 1/2 ", ": solutions 1a 1 1b 2 4 3 2/2"}));
        QVERIFY(box.runTool("pdfinfo", {"sheet.pdf"}).out.contains("(letter)"));

        // The corner stone is captured by the last of four moves.
        QImageReader frames(box.path("moves.gif"));
        QString corner;
        for (QImage frame = frames.read(); !frame.isNull(); frame = frames.read())
            corner += qGray(frame.pixel(13, 15)) < 40 ? 'X' : '.';
        QCOMPARE(corner, ".XXX.");
    }

    void imagesOpenAgainWithoutTheirProse() {
        const Sandbox box;
        const QByteArray source = "[GO]$$ 碁 \r\n$$\tX\u00a0.[/GO]";
        for (const QString name : {"a.png", "a.svg"}) {
            QCOMPARE(box.run({"render", "-", "-o", name}, "Secret\r\n" + source + "\r\nSecret").status, 0);
            QCOMPARE(box.run({"edit", name, "--set", "2:1=O"}).out, QByteArray(source).replace(".[", "O["));
            QCOMPARE(box.run({"edit", name, "--set", "2:1=O", "--in-place"}).status, 1);
            QCOMPARE(box.run({"render", name, "-o", "bare-" + name, "--no-source"}).status, 0);
            QVERIFY(box.run({"check", "bare-" + name}).errors.contains("does not carry"));
        }
    }
};

BOARDMARK_SUITE(CommandLineTest)

} // namespace boardmark::testing::command_line_test

#include "command_line_test.moc"
