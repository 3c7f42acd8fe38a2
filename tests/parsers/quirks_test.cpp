#include "model/games/shaping.h"
#include "model/go/notes.h"
#include "parsers/notation/fen/placement.h"
#include "parsers/registry/conversion.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::quirks_test {
namespace {

QString placementOf(const Diagram& diagram) {
    return fen::writePlacement(std::get<chess::Diagram>(diagram).squares, fen::Digits::Number);
}

/// The messages, where none is an error.
QString warningsIn(const std::vector<Problem>& problems) {
    const bool error =
        std::any_of(problems.begin(), problems.end(), [](const Problem& p) { return p.severity == Severity::Error; });
    return (error ? "error: " : "") + messagesOf(problems).join(' ');
}

void compareWarnings(const std::vector<Problem>& problems) {
    QFETCH(QString, warning);
    const QString said = warningsIn(problems);
    QVERIFY2(!said.startsWith("error") && said.contains(warning) && said.isEmpty() == warning.isEmpty(),
             qPrintable(said));
}

void addColumns() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("result");
    QTest::addColumn<QString>("warning");
}

void row(const QString& text, const QString& result, const QString& warning = {}) {
    QTest::newRow(qPrintable(text.simplified())) << text << result << warning;
}

} // namespace

/// What other programs write and sites expect, where that departs from the standards.
class QuirksTest : public QObject {
    Q_OBJECT

private slots:
    void readsPgn_data() {
        addColumns();
        const QString knights = "r1bqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKB1R";
        const QString ending = "[FEN \"7k/P7/8/8/8/8/8/K6R b - - 0 1\"]\n";
        row("1. Sf3 Sc6", knights, "German");
        row("1. Cf3 Cc6 *", knights, "French");
        row("[Event \"a\"]\n1. Pf3 Pc6 *", knights, "Dutch");
        row("1. Pf3 Pc6 2. Pe4 *", "rnbqkbnr/pp1ppppp/2p5/8/4P3/5P2/PPPP2PP/RNBQKBNR");
        row("1. e4 e5 2. Ac4 Dh4 3. Re2 *", "rnb1kbnr/pppp1ppp/8/4p3/2B1P2q/8/PPPPKPPP/RNBQ2NR", "Spanish");
        row(ending + "1... Rg7 2. a8=D Rf6 3. Tf1+ *", "Q7/8/5k2/8/8/8/8/K4R2", "French");
        row("1. Nf3‼⇄ ⁉ Δ Nc6⩲⌓ ○ <=> *", knights);
        row("1. Nf3 <> 2. <> Nc6 *", knights);
        row("1. e4 d5 2. xd5 *", "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR");
        row("[Result \"1-0\"]\n1. Nf3 Nc6", knights, "may be cut off");
        row("[Result \"0-1\"]\n1. g4 e6 2. f4 Qh4#", "rnb1kbnr/pppp1ppp/4p3/8/5PPq/8/PPPPP2P/RNBQKBNR");
        for (const char* tags :
             {"[Site Here]\n[Annotator Me]\n[FEN 7k/8/8/8/8/8/P7/K7 w - - 0 1]",
              "[Site \"a\"]\n[FEN '7k/8/8/8/8/8/P7/K7 w - - 0 1']", "[FEN\r\n\"7k/8/8/8/8/8/P7/K7 w - - 0 1\"]",
              "[FEN \"7k/8/8/8/8/8/P7/K7 w\n- - 0 1\"]"})
            row(tags + QString("\n\n1. a4 *"), "7k/8/8/8/P7/8/8/K7");
    }
    void readsPgn() {
        QFETCH(QString, text);
        const std::shared_ptr<const Record> record = readRecord(text);
        QVERIFY(record);
        const Excerpt excerpt = record->excerpt({.kind = RecordSelection::Kind::Position});
        QTEST(placementOf(excerpt.passages.at(0).diagram), "result");
        compareWarnings(excerpt.problems);
    }

    void proseIsNoRecord() {
        for (const char* text :
             {"[White to play]\n1. e4 wins, as we saw.", "[Event of the year]\nIt was fun.", "(A[1] is black)"})
            QVERIFY2(!readRecord(text), text);
    }

    void readsSgf_data() {
        addColumns();
        row("(;SZ[2]AW[aa];B[aa];W[bb])", "B/ -------/ | 1 . |/ | . 2 |/ -------", "replaces the stone");
        row("(PW[Me]\nSZ[2];B[aa])", "B/ -------/ | 1 . |/ | . . |/ -------");
        row("(;SZ[2]HA[2];W[aa])", "W/ -------/ | 1 . |/ | . . |/ -------", "handicap is 2");
        row("(;SZ[2]HA[2];AB[aa][bb])", "B/ -------/ | X . |/ | . X |/ -------");
    }
    void readsSgf() {
        QFETCH(QString, text);
        const Excerpt excerpt = readRecord(text)->excerpt({});
        QTEST(linesOf(excerpt.passages.at(0).diagram), "result");
        compareWarnings(excerpt.problems);
    }

    void commentsNeverBecomeDiagrams() {
        const QString comment =
            "[go]$$\n$$ X[/go]\n$$\n$$ O .\n\n7k/8/8/8/8/8/8/K7 w - - 0 1\n<fen>7k/8/K7</fen> {{Chess diagram}}\n"
            "https://lichess.org/editor/7k%2F8%2FK7 <img src=B__.gif><img src=W__.gif><br><img src=B__.gif>\n<!-- "
            "[baduk]";
        for (const QString& text :
             {"(;SZ[3]C[%1];B[aa]C[%1];W[bb]C[%1])" + QString(), QString("1. e4 {%1} e5 {%1} *")}) {
            const bool sgf = text.startsWith('(');
            const Excerpt excerpt =
                readRecord(text.arg(sgf ? QString(comment).replace("]", "\\]") : QString(comment).remove('}')))
                    ->excerpt({.withComments = true});
            for (const Format* format : allFormats()) {
                if (format->game() == gameOf(excerpt.passages.at(0).diagram))
                    QVERIFY2(scanAll(markupOf(excerpt, *format).text).size() == 2,
                             qPrintable(markupOf(excerpt, *format).text));
            }
        }
    }

    void readsFens_data() {
        addColumns();
        const QString board = "7k/8/8/8/8/8/8/KQ6";
        for (const char* frame :
             {"%1[Pnn] w - - 0 9", "%1[] w - -", "%1/qR w - - 0 9", "%1/ w - - 0 9", "[fen]%1[N] b[/fen]",
              "https://lichess.org/analysis/crazyhouse/%1%5BPn%5D_w", "https://lichess.org/analysis/kingOfTheHill/%1_w",
              "%1 w - - bm Qb8", "%1 w - - 0 1 id \"a\""})
            row(QString(frame).replace("%1", board), board);
        row("7k/8/8/8/8/8/8/KQ~6 w - - 0 1", board);
        row("q~6k/8/8/8/8/8/8/KQ6", "q6k/8/8/8/8/8/8/KQ6");
        row(board + "/PPPPpppp w - - 0 1", board, "pieces in hand");
        row(board + "/PPPPpppp[] w - - 0 1", board + "/PPPPpppp");
    }
    void readsFens() {
        QFETCH(QString, text);
        const Parsed parsed = parseFirst(text);
        QTEST(placementOf(parsed.diagram), "result");
        compareWarnings(parsed.problems);
    }

    void aPocketStaysInEditsAndIsNamedInConversions() {
        const QString text = "7k/8/8/8/8/8/8/KQ~6[Pn] w - - 0 9";
        QCOMPARE(withCode(text, "h1", "rl"), "7k/8/8/8/8/8/8/KQ~5R[Pn] w - - 0 9");
        QCOMPARE(formatNamed(u"fen")->tidied(text), text);
        QCOMPARE(formatNamed(u"fen")->extras(text), (QStringList{"[Pn]", "~"}));
    }

    void epdCountersAreTheFens() {
        const Format& fen = *formatNamed(u"fen");
        const Markup markup = markupOf(u"7k/8/8/8/8/8/8/K7 b - - fmvn 41; hmvc 7;", fen, fen);
        QCOMPARE(markup.text, "7k/8/8/8/8/8/8/K7 b - - 7 41");
        QCOMPARE(markup.losses, QStringList());
    }

    void namesTheLimit() {
        const QString limit = "The diagram is larger than 100 by 100 cells.";
        for (const QString& text :
             {QString(". X " + QString(". ").repeated(150) + '\n').repeated(4), QString(". X . O\n").repeated(150)})
            QCOMPARE(messagesOf(classifyText(text).value().found.excerpt.problems), QStringList{limit});
        QCOMPARE(messagesOf(parseFirst("k119/120/120/K119").problems).value(0), limit);
    }

    void emptyTags() {
        QCOMPARE(scanAll(u"Put it in [go] [/go] tags.").size(), 0);
        QCOMPARE(scanAll(u"Here:\n> [go][/go]\n").size(), 1);
        QCOMPARE(messagesOf(parseFirst("[go]$$Wc Soon[/go]").problems),
                 QStringList{"The diagram has a header, but no rows."});
    }

    void aFloodOfUnclosedCallsHidesNoDiagram() {
        const std::vector<Span> spans =
            scanAll(QString(QString("{{Chess diagram|\n").repeated(3000) + "{{Chess diagram}}"));
        QCOMPARE(spans.size(), 1001);
        QCOMPARE(spans.back().range.length(), 17);
        QVERIFY(classifyText(QString("[go]$$\n").repeated(100001)).error().contains("faulty diagrams"));
    }

    void aRepeatedFaultIsOneProblem() {
        const QString text = "[go]$$\n$$ ● ● ~\n$$ ● ● ●[/go]";
        const std::vector<Problem> merged = withRepeatsMerged(parseFirst(text).problems);
        QCOMPARE(messagesOf(merged), QStringList{"“●” is not a diagram symbol. (5 times)"});
        QCOMPARE(applied(text, merged[0].fix.value().replacements), "[go]$$\n$$ X X ~\n$$ X X X[/go]");
    }

    void warnsOfWhatTheForumShowsDifferently_data() {
        addColumns();
        const auto tagged = [](const QString& lines) {
            return "[go]$$" + QString(lines).replace("/", "\n$$") + "[/go]";
        };
        row(tagged("/ --/ . . |/ {AR S19 T19}"), tagged("/ --/ . . |/ {AR 1:1 2:1}"), "too far right");
        row(tagged("/ . ./ {ln 1:1 2:1}"), tagged("/ . ./ {LN 1:1 2:1}"), "capitals");
        row(tagged("/ X B X/ [X|a]"), tagged("/ # B #/ [#|a]"), "ignores a link");
        row(tagged(" a\\n3 at B19/ --/ | 1 2"), tagged(" a\\n3 at point B19/ --/ | 1 2"), "number of a move");
    }
    void warnsOfWhatTheForumShowsDifferently() {
        QFETCH(QString, text);
        compareWarnings(parseFirst(text).problems);
        QTEST(fixed(text), "result");
        QCOMPARE(messagesOf(parseFirst(fixed(text)).problems), QStringList());
    }

    void arrowsInARightHandCornerAreCounted() {
        const QString text = "[go]$$\n$$ ---\n$$ | . .\n$$ {AR A19 B19}[/go]";
        const QString flipped = edited(text, [](const Diagram& diagram) { return mirrored(diagram, Qt::Horizontal); });
        QVERIFY2(flipped.contains("{AR 2:1 1:1}"), qPrintable(flipped));
    }

    void aColourBeforeANumberNamesAMove() {
        go::Diagram diagram = board(" W6 at B1, 7 at W2/ ---/ | 1 2/ | . ./ ---");
        const std::vector<go::Note> notes = go::notesOf(diagram);
        QCOMPARE(notes.size(), 2);
        QCOMPARE(notes[0].cell, Cell(0, 0));
        QCOMPARE(notes[1].cell, Cell(1, 0));
        go::renumberNotes(diagram, 2);
        QCOMPARE(diagram.caption, "W8 at B3, 9 at W4");
    }
};

BOARDMARK_SUITE(QuirksTest)

} // namespace boardmark::testing::quirks_test

#include "quirks_test.moc"
