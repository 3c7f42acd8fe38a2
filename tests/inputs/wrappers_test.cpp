#include "model/games/description.h"
#include "parsers/notation/fen/wrapper_format.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::wrappers_test {

const QString kings = "4k3/8/8/8/8/8/8/4K3";

class WrappersTest : public QObject {
    Q_OBJECT

private slots:
    void fenIsFoundAndEditedInPlace_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("span");
        const auto add = [](const char* name, const QString& before, const QString& span, const QString& after) {
            QTest::newRow(name) << QString(before + span + after) << span;
        };
        add("label", "FEN: ", "%1 b - - 0 9", "\n");
        add("bold label and backticks", "**FEN:** ", "`%1 w - - 0 1`", "");
        add("sentence", "The position ", "%1 w - - 0 1", ". It is drawn.");
        add("before a word", "Set up ", "%1", " with Black to move.");
        add("in brackets", "A draw (", "%1", ") at once.");
        add("list item", "- ", "%1 w", "\n");
        add("table cell", "| a | ", "%1", " |\n");
        add("front matter", "---\nfen: \"", "%1 w - - 0 1", "\"\n---\n");
        add("code element", "<p>FEN ", "<code>%1</code>", "</p>");
        add("Hugo", "", "{{< board fen=\"%1 w - - 0 1\" size=300 >}}", "\n");
        add("Hugo without a name", "", "{{< chess \"%1\" >}}", "\n");
        add("Hugo with content", "", "{{< fen >}}%1{{< /fen >}}", "\n");
        add("Liquid", "", "{% include board.html fen='%1' %}", "\n");
        add("Zola", "", "{{ board(fen=\"%1\", size=3) }}", "\n");
        add("WordPress", "See ", "[chessboard position=\"%1\"]", ".");
        add("element", "<p>a</p>", "<chess-board position=\"%1\" draggable></chess-board>", "<p>b</p>");
        add("element over lines", "", "<Board\n  fen={\"%1\"}\n  width={300}\n/>", "\n");
        add("element with content", "", "<div class=\"board\">%1 w - - 0 1</div>", "");
        add("element with others inside", "", "<div data-fen=\"%1\">", "<b>Wait</b></div>");
        add("parameter", "[a](", "https://example.org/board?size=2&pos=%1_w&x=1", ")");
        add("path", "See ", "https://example.org/fen/%1.png", ".");
        add("relative address", "<img src=\"", "/board.php?fen=%1", "\">");
    }
    void fenIsFoundAndEditedInPlace() {
        QFETCH(QString, pattern);
        QFETCH(QString, span);
        const QString text = QString(pattern).replace("%1", kings);
        const std::vector<Span> spans = scanAll(text);
        QCOMPARE(spans.size(), 1);
        QCOMPARE(spans[0].range.in(text), span.replace("%1", kings));
        QCOMPARE(fen::fullFen(chessDiagram(text)).section(' ', 0, 0), kings);
        QCOMPARE(withCode(text, "c4", "Q"), pattern.replace("%1", "4k3/8/8/8/2Q5/8/8/4K3"));
    }

    void invalidByteChangesNoReading_data() {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("shortcode") << "Caf%1 {{< board fen=\"" + kings + "\" caption=\"Caf%1\" >}}";
        QTest::newRow("arrows") << "[fen title=Caf%1 cal=Ge8e7]" + kings + " w - - 0 1[/fen]";
        QTest::newRow("viewer") << "<p>Caf%1</p><div title=\"Caf%1\" data-wgo=\"(;SZ[9];B[cc])\"></div>";
        QTest::newRow("comment") << "[pgn][FEN \"" + kings + " w - - 0 1\"]\n\n{Caf%1 [%csl Ra1]} *[/pgn]";
        QTest::newRow("dialect") << "# Caf%1\n\n**A** [link](a.html)\n\n```\n" + kings + "\n```\n";
    }
    void invalidByteChangesNoReading() {
        QFETCH(QString, pattern);
        const auto reading = [&](const QByteArray& letter) {
            const Input input = classify(pattern.toUtf8().replace("%1", letter), "UTF-8").value();
            const Span& span = input.spans.at(0);
            const Diagram diagram = span.reader().parse(span.range.in(input.document.text)).diagram;
            return std::tuple(input.dialect, input.spans.size(), span.range, withoutCaptions(diagram));
        };
        QVERIFY(reading("\xe9") == reading("é"));
    }

    void escapedAddressKeepsItsEscapes() {
        QCOMPARE(withCode("https://example.org/?p=k7%2F8%2F8%2F8%2F8%2F8%2F8%2F7K%20b", "a1", "R"),
                 "https://example.org/?p=k7%2F8%2F8%2F8%2F8%2F8%2F8%2FR6K%20b");
    }

    void otherTextIsNoDiagram_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"On 8/8/8 the scores were 1/2/3/4/5/6/7/8.", "board = Board(\"%1\")", "{\"fen\": \"%1\"}", "\\mine{%1}",
              "<img src=\"a.png\" alt=\"%1\">", "It has nine ranks, 8/8/%1, or ten.", "See https://example.org/8/8/%1",
              "<pre>(;SZ[9];B[cc])</pre> is SGF.", "A wink \"(;\" and <b>(;)</b>"})
            QTest::newRow(text) << QString(text).replace("%1", kings);
    }
    void otherTextIsNoDiagram() {
        QFETCH(QString, text);
        QCOMPARE(scanAll(text).size(), 0);
    }

    void unusualPieceInASentenceGetsTheFieldsThatKeepItAPosition() {
        QCOMPARE(withCode("See " + kings + " here.", "a1", "A"), "See 4k3/8/8/8/8/8/8/A3K3 w - - 0 1 here.");
    }

    void shortcodeHoldsCaptionAndView() {
        const QString text = "{{< board fen=\"" + kings + "\" caption=\"Two kings\" >}}";
        QCOMPARE(chessDiagram(text).footer, "Two kings");
        const QString changed = edited(text, [](Diagram diagram) {
            std::get<chess::Diagram>(diagram).reversed = true;
            std::get<chess::Diagram>(diagram).footer = "A \"draw\"";
            return diagram;
        });
        QCOMPARE(changed, "{{< board fen=\"" + kings + "\" caption=\"A &quot;draw&quot;\" orientation=\"black\" >}}");
        QCOMPARE(chessDiagram(changed).footer, "A \"draw\"");
    }

    void sgfInAViewerIsEditedInPlace_data() {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern : {"<h2>A</h2>\n<div data-wgo=\"%1\" style=\"width: 3px\"></div>\n<p>B</p>",
                                    "<div class=\"eidogo-player-auto\">\n%1\n</div>", "[wgo]%1[/wgo]",
                                    "{{< sgf >}}%1{{< /sgf >}}", "<go-board sgf='%1' />"})
            QTest::newRow(pattern) << pattern;
    }
    void sgfInAViewerIsEditedInPlace() {
        QFETCH(QString, pattern);
        QCOMPARE(withCode(pattern.arg("(;SZ[9]AB[cc])"), "A9", "X"), pattern.arg("(;SZ[9]AB[cc][aa])"));
    }

    void captionCannotEndItsAttribute() {
        const auto captioned = [](const QString& caption) {
            return edited("<div data-wgo=\"(;SZ[9]AB[cc])\"></div>",
                          [&](const Diagram& diagram) { return withCaption(diagram, caption); });
        };
        QCOMPARE(goDiagram(captioned("It's alive")).caption, "It's alive");
        QVERIFY(captioned("a\" onclick=\"b").startsWith("refused"));
        QVERIFY(captioned("<script>").startsWith("refused"));
    }

    void labelsHaveUpToThreeCharacters() {
        const QString text = "[sgf](;SZ[9]AB[cc]LB[cc:A1][dd:+2.][ee:long])[/sgf]";
        const go::Diagram diagram = goDiagram(text);
        QCOMPARE((diagram.points[{2, 2}].labelText()), "A1");
        QCOMPARE((diagram.points[{3, 3}].labelText()), "+2.");
        QCOMPARE((diagram.points[{4, 4}].labelText()), "");
        QCOMPARE(withCode(text, "C7", "ko"), "[sgf](;SZ[9]AB[cc]LB[dd:+2.][ee:long][cc:ko])[/sgf]");
        QVERIFY(formatNamed(u"go")->convert(diagram).losses.join(' ').contains("letters a to z"));
    }

    void plainTextBoards() {
        const auto written = [](const char* id, const Diagram& diagram) {
            const auto named = [&](const Snippet& snippet) { return qstrcmp(snippet.id, id) == 0; };
            return std::ranges::find_if(allSnippets(), named)->write(diagram, {})->text;
        };
        const QString chess = written("text-chess", chessDiagram(kings + " b - - 0 1"));
        QVERIFY2(chess.contains("8 | . . . . k . . . |") && chess.endsWith("Black to move"), qPrintable(chess));
        const go::Diagram figure = goDiagram("[sgf](;SZ[9]AB[cc]AW[dg])[/sgf]");
        QCOMPARE(linesOf(asciiBoards(written("text-go", figure)).at(0)).section('/', 1),
                 linesOf(figure).section('/', 1));
    }
};

BOARDMARK_SUITE(WrappersTest)

} // namespace boardmark::testing::wrappers_test

#include "wrappers_test.moc"
