#include "parsers/api/record.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/registry.h"
#include "tests/fuzz/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace boardmark::testing::hostile_test {

namespace {

/// Enough to try every code on every cell of a small diagram.
constexpr int trials = 300;

/// Keeps zero bytes.
template <size_t size>
void addInput(const char* name, const char* target, const char (&bytes)[size]) {
    QTest::newRow(name) << target << QByteArray(bytes, size - 1);
}

} // namespace

class HostileTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheLaws_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("bytes");
        addInput("zero as a symbol", "forum", "$$\n$$.\n$$\0");
        addInput("edit that wakes a tag below", "forum", "$$\n$$.\n$$<img src\n<img src=\n$$\n$$.\n><img src=GMD.gif>");
        addInput("edges without points", "forum", "$$-\n$$-");
        addInput("closing tag in other tags", "forum", "[diagram]$$[/go]\n$$ .[/diagram]");
        addInput("edit that joins the row above", "tiles",
                 "<img src=GN_.gif><img src=t><br><img src=\"<r><td><img src=W__.gif>");
        addInput("edit that lets a comment hide a call", "wiki", "{{Chess diagram 2x2|||<!--|}}<!--{{Chess diagram");
        addInput("edit that closes a link far above", "latex", "{{Chess diagram|[[}}\\chessboard\\chessboard]");
        addInput("edit that names an argument of an unclosed call", "latex",
                 "{{Chess diagram 2x2||||\n|\n\n\\chessboard[addwhite=Ka1]|\n\n\\chessboard");
        addInput("fields that would run into the prose", "fen",
                 "\1"
                 "8/8/8/8/8/8/8/4K3-\1");
        addInput("two diagrams in a link's address", "prose",
                 "[[I [go]$$1[/go]   {{Chess diagram}}\ness di|endm]] p p");
        addInput("nodes that only number", "sgf-post", "[sgf](;SZ[3];B[aa];MN[5];MN[7];W[bb];MN[3];B[cc];MN[9])[/sgf]");
        addInput("a game known only by its move", "sgf-post", "<div data-wgo=\"(Z[9];B[aa]LB[bb:A])\"></div>");
        addInput("an element with a bare root", "sgf-post", "<div data-wgo=\"(AB[aa])\"></div>");
        addInput("opposite edges of one column", "goban", "{{Goban 1x7|r|l}}");
        addInput("opposite edges of one row", "goban", "{{Goban 3x1|d|u}}");
        addInput("a long strip of a board", "goban", "{{Goban 49x1}}\x9b\0");
        addInput("a part without star points", "igo", "\\showgoban[g1,g19]");
        addInput("corners that run into a definition", "igo",
                 "\\showgoban[a1,g5\\newcommand{\\d}[2]{\\cleargoban\\black{a3}}\n\n\\showgoban[a1,g5]");
        addInput("gap beside a wizard's square", "wiki", "{{Omega Chess diagram}}");
        addInput("game in a link's address", "prose", "{{[[[pgn]1.e4[/pgn]|B]]");
        addInput("row of nothing but its numbers", "ascii", "4 . . X . 4\n3)3\n2 . X O . 2");
    }
    void keepsTheLaws() {
        QFETCH(QString, target);
        QFETCH(QByteArray, bytes);
        QCOMPARE(fuzz::brokenLaw(target, bytes, trials), QString());
    }

    void aStrayByteHidesNoMacro() {
        const QString text =
            fromUtf8WithEscapes("\\newcommand{\\d}[1]{\\chessboard[setfen=#1]} caf\xe9 \\d{8/8/8/8/8/8/8/K6k}");
        const std::vector<Span> spans = scanAll(text);
        QCOMPARE(spans.size(), 1);
        QVERIFY(spans.front().range.in(text).startsWith(u"\\d{"));
    }

    void seedsKeepTheLaws_data() {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"/resources/examples", "/tests/fuzz/seeds"}) {
            for (const QFileInfo& file : QDir(QString(BOARDMARK_SOURCE_DIR) + folder).entryInfoList(QDir::Files))
                QTest::addRow("%s/%s", folder, qPrintable(file.fileName())) << file.filePath();
        }
    }
    void seedsKeepTheLaws() {
        QFETCH(QString, path);
        for (const char* target : {"forum", "wiki", "fen", "fences", "tiles", "goban", "latex", "igo", "psgo",
                                   "sgf-post", "sgf", "pgn", "ascii", "prose"})
            QCOMPARE(fuzz::brokenLaw(target, contentsOf(path), 10), QString());
    }

    void strayBracketInSgfIsReported() {
        const Excerpt excerpt = readRecord("(;SZ[9];[x;B[cd];W[df])")->excerpt({});
        QCOMPARE(messagesOf(excerpt.problems), QStringList{"“[x;B[cd]” is not SGF and is skipped."});
    }
};

BOARDMARK_SUITE(HostileTest)

} // namespace boardmark::testing::hostile_test

#include "hostile_test.moc"
