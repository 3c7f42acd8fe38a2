#include "parsers/editing/writing/fragments.h"
#include "tests/support/suite.h"
#include "tests/support/writer.h"

#include <QTest>

namespace boardmark::testing::page_writing_test {
namespace {

const QString go = "[go]$$\n$$ . X[/go]";
const QString fence = "```fen\n8/8/8/8/8/8/8/K6k w - - 0 1\n```";

struct Case {
    const char* dialect;
    QString before;
    QString keys;
    QString after;
};

void addCases(const std::vector<Case>& cases) {
    QTest::addColumn<QString>("dialect");
    QTest::addColumn<QString>("before");
    QTest::addColumn<QString>("keys");
    QTest::addColumn<QString>("after");
    for (const Case& each : cases)
        QTest::addRow("%d %s", static_cast<int>(&each - cases.data()), each.dialect)
            << each.dialect << each.before << each.keys << each.after;
}

void checkKeys() {
    QFETCH(QString, dialect);
    QFETCH(QString, before);
    QFETCH(QString, keys);
    QFETCH(QString, after);
    PageWriter writer(dialect, before);
    QVERIFY2(writer.press(keys), qUtf8Printable(writer.marked()));
    QVERIFY2(writer.marked() == after, qUtf8Printable(writer.marked()));
}

} // namespace

class PageWritingTest : public QObject {
    Q_OBJECT

private slots:
    void typesText_data() {
        addCases({
            {"markdown", "‸", "Hello, world.⏎Again", "Hello, world.\n\nAgain‸\n"},
            {"html", "‸", "a < b & c⏎Two", "<p>a &lt; b &amp; c</p>\n<p>Two‸</p>\n"},
            {"latex", "‸", "50% of a_b -- c", "50\\% of a\\_b -{}- c‸\n"},
            {"markdown", "‸", "*a* and `b`", "*a\\* and \\`b`‸\n"},
            {"markdown", "‸", "1.e4 e5", "1.e4 e5‸\n"},
            {"markdown", "‸", "1. e4", "1\\. e4‸\n"},
            {"markdown", "‸", "#1 wins", "#1 wins‸\n"},
            {"bbcode", "‸", "[b]x[/b] :b1:", "[b]x[/\u2060b] \u2060:b1:‸\n"},
            {"wikitext", "‸", "[[a]] ''b'' ~~~~", "[[a]&#93; '&#39;b'&#39; ~~&#126;~‸\n"},
            {"senseis", "‸", "B1 McDonald B1x", "!B1 !McDonald B1x‸\n"},
            {"plain", "‸", "$$↵$$ . X", "$$\n$$\u2060 . X‸\n"},
            {"markdown", "a‸ b", "  x", "a x‸ b"},
            {"markdown", "**a‸** b", " c", "**a c‸** b"},
            {"markdown", "a‸", " Ⓑbold wordsⒷ end", "a **bold words** end‸"},
            {"wikitext", "[[Ko|ko‸]] fight", "s", "[[Ko|ko]]s‸ fight"},
            {"wikitext", "[[Ta‸ble]]", "x", "[[Table|Tax‸ble]]"},
            {"bbcode", "at ‸:b1: then", "x", "at x‸ :b1: then"},
            {"latex", "\\LaTeX‸ is", "y", "\\LaTeX{}y‸ is"},
            {"markdown", "a «b **c» d**", "x", "a x‸ **d**"},
            {"html", "<body><table><tr><td>a«b c»d</table></body>", "x", "<body><table><tr><td>ax‸d</table></body>"},
            {"markdown", "> a‸\n> b", "↵c", "> a  \n> c‸b"},
            {"markdown", "```\na‸\n```", "⏎*b*", "```\na\n*b*‸\n```"},
            {"latex", "\\documentclass{article}\n\\begin{document}\n\\end{document}\n‸", "a",
             "\\documentclass{article}\n\\begin{document}\na‸\n\\end{document}\n"},
        });
    }
    void typesText() { checkKeys(); }

    void typesBesideDiagrams_data() {
        addCases({
            {"bbcode", "‸" + go + "\n", "Above", "Above‸\n\n" + go + "\n"},
            {"bbcode", go + "‸\n", "Below", go + "\n\nBelow‸\n"},
            {"bbcode", go + "‸\n" + go, "x", go + "\n\nx‸\n\n" + go},
            {"bbcode", "[hide]" + go + "‸[/hide]", "x", "[hide]" + go + "\n\nx‸[/hide]"},
            {"bbcode", "[hide]" + go + "[/hide]\n‸", "x", "[hide]" + go + "[/hide]\n\nx‸\n"},
            {"markdown", fence + "‸\n", "x", fence + "\n\nx‸\n"},
            {"markdown", "> $$\n> $$ . X‸\n", "x", "> $$\n> $$ . X\n>\n> x‸\n"},
            {"bbcode", "a\n\n" + go + "\n\n‸b", "⌫", "a\n\n«" + go + "»\n\nb"},
            {"bbcode", "a\n\n" + go + "\n\n‸b", "⌫⌫", "a‸\n\nb"},
            {"bbcode", go + "‸\n", "⏎⎋", go + "‸\n"},
        });
    }
    void typesBesideDiagrams() { checkKeys(); }

    void splitsAndJoins_data() {
        addCases({
            {"markdown", "**a‸ b**\n", "⏎", "**a**\n\n**‸b**\n"},
            {"html", "<p class=x><b>a‸b</b></p>", "⏎", "<p class=x><b>a</b></p>\n<p class=x><b>‸b</b></p>"},
            {"html", "a‸b", "⏎", "<p>a</p>\n<p>‸b</p>"},
            {"markdown", "## Title‸\n\nb", "⏎a", "## Title\n\na‸\n\nb"},
            {"markdown", "‸a", "⏎b", "b‸\n\na"},
            {"markdown", "1. a‸\n2. c", "⏎b", "1. a\n2. b‸\n2. c"},
            {"markdown", "- a\n  - b‸\n", "⏎c⏎⏎d⏎⏎e", "- a\n  - b\n  - c\n- d\n\ne‸\n"},
            {"wikitext", "* a\n** b‸\n", "⏎c⏎⏎d⏎⏎e", "* a\n** b\n** c\n* d\n\ne‸\n"},
            {"wikitext", ": a‸b", "⏎", ": a\n: ‸b"},
            {"bbcode", "[list]\n[*]a‸\n[/list]", "⏎b⏎⏎c", "[list]\n[*]a\n[*]b\n[/list]\n\nc‸"},
            {"latex", "\\begin{itemize}\n\\item a‸\n\\end{itemize}", "⏎b",
             "\\begin{itemize}\n\\item a\n\\item b‸\n\\end{itemize}"},
            {"html", "<ul>\n<li>a‸</li>\n</ul>", "⏎b⏎⏎c", "<ul>\n<li>a</li>\n<li>b</li>\n</ul>\n<p>c‸</p>\n"},
            {"markdown", "> a‸\n", "⏎b⏎⏎c", "> a\n>\n> b\n\nc‸\n"},
            {"bbcode", "[hide]\na‸\n[/hide]\n", "⏎⏎b", "[hide]\na\n[/hide]\n\nb‸\n"},
            {"markdown", "**a**\n\n**‸b**", "⌫", "**a‸b**"},
            {"html", "<p>a‸</p>\n<p>b</p>", "⌦", "<p>a‸b</p>"},
            {"markdown", "a‸\n\n<!-- c -->\n\nb\n", "⌦", "a‸b\n\n<!-- c -->\n"},
            {"markdown", "- a\n- ‸b", "⌫", "- a‸b"},
            {"markdown", "- ‸a\n- b", "⌫", "‸a\n\n- b"},
            {"markdown", "# ‸a", "⌫", "‸a"},
            {"bbcode", "a‸\n\n[hide]b[/hide]", "⌦", "a‸\n\n[hide]b[/hide]"},
            {"markdown", "a‸\n\n\nb\n", "⏎⎋", "a‸\n\n\nb\n"},
            {"markdown", "a‸", "⏎Ⓢ⎋", "a‸"},
            {"markdown", "a‸\n", " ⎋", "a‸\n"},
        });
    }
    void splitsAndJoins() { checkKeys(); }

    void deletes_data() {
        addCases({
            {"markdown", "a **b‸** c", "⌫", "a ‸ c"},
            {"markdown", "a \\*‸ c", "⌫", "a ‸ c"},
            {"html", "a &amp;‸", "⌫⌫", "a‸"},
            {"wikitext", "a{{who}}‸<ref>n</ref> b", "⌫⌦", "a‸ b"},
            {"wikitext", "«a» b", "⌫", "‸b"},
            {"markdown", "a😀‸", "⌫", "a‸"},
            {"markdown", "«# a\n\n- b\n\n" + fence + "\n\nc»\n", "⌫", "‸\n"},
            {"bbcode", "a «b\n\n[quote]c» d[/quote]", "⌫", "a ‸ d"},
            {"markdown", "a «b <!-- c --> d» e", "⌫", "a ‸<!-- c --> e"},
            {"markdown", "| a | «b |\n|---|---|\n| c» | d |", "⌫", "| a | ‸ |\n|---|---|\n|  | d |"},
        });
    }
    void deletes() { checkKeys(); }

    void formats_data() {
        addCases({
            {"markdown", "a «b c »d", "Ⓑ", "a **«b c** »d"},
            {"markdown", "__x__ a «b»", "Ⓑ", "__x__ a __«b»__"},
            {"markdown", "**a «b» c**", "Ⓑ", "**a** «b» **c**"},
            {"markdown", "wo‸rd", "Ⓘ", "*«word»*"},
            {"markdown", "a«.»b", "Ⓑ", "a<b>«.»</b>b"},
            {"html", "<p><strong>x</strong> «a</p>\n<p>b»</p>", "Ⓑ",
             "<p><strong>x</strong> <strong>«a</strong></p>\n<p><strong>b»</strong></p>"},
            {"bbcode", "[B]x[/B] «a»", "Ⓑ", "[B]x[/B] [B]«a»[/B]"},
            {"latex", "\\mainline{1.e4} «a»", "ⒷⒾ", "\\mainline{1.e4} \\emph{\\textbf{«a»}}"},
            {"latex", "\\mainline{1.e4 «e5} a»", "Ⓘ", "\\mainline{1.e4 «e5} \\emph{a»}"},
            {"markdown", "[*a*](https://example.org/a_%28b%29?c=1&d)*x* «b»", "Ⓑ",
             "[*a*](https://example.org/a_%28b%29?c=1&d)*x* **«b»**"},
            {"markdown", "«a»", "Ⓚ", "[«a»](https://example.org/a_%28b%29?c=1&d)"},
            {"latex", "«a»", "Ⓚ", "\\href{https://example.org/a\\_\\%28b\\%29?c=1\\&d}{«a»}"},
            {"html", "«a»", "Ⓚ", "<a href=\"https://example.org/a_%28b%29?c=1&amp;d\">«a»</a>"},
            {"markdown", "‸", "## Title⏎- a⏎b⏎⏎> q", "## Title\n\n- a\n- b\n\n> q‸\n"},
            {"bbcode", "‸", "## Title⏎- a⏎⏎> q",
             "[size=150][b]Title[/b][/size]\n\n[list]\n[*]a\n[/list]\n\n[quote]\nq‸\n[/quote]\n"},
            {"wikitext", "‸", "# Title⏎- a", "== Title ==\n\n* a‸\n"},
            {"senseis", "‸", "# Title⏎- a", "== Title ==\n\n* a‸\n"},
            {"latex", "‸", "# Title⏎- a", "\\section*{Title}\n\n\\begin{itemize}\n\\item a‸\n\\end{itemize}\n"},
            {"html", "‸", "# Title⏎- a⏎⏎> q",
             "<h1>Title</h1>\n<ul>\n<li>a</li>\n</ul>\n<blockquote>\n<p>q‸</p>\n</blockquote>\n"},
            {"plain", "‸", "# a⏎> b", "# a\n\n> b‸\n"},
            {"wikitext", "==x==\n\na‸", "Ⓗ", "==x==\n\n==a‸=="},
            {"markdown", "## a‸", "Ⓗ", "a‸"},
            {"bbcode", "a\nb‸\nc", "Ⓗ", "a\n\n[size=150][b]b‸[/b][/size]\n\nc"},
            {"markdown", "* x\n\ny\n\n«a\n\nb»", "Ⓛ", "* x\n\ny\n\n* «a\n* b»"},
            {"markdown", "«a\n\nb»", "Ⓝ", "1. «a\n2. b»"},
            {"markdown", "- «a\n- b»", "Ⓛ", "«a\n\nb»"},
            {"markdown", "«a\nb\n\n$$\n$$ . X»", "Ⓠ", "> «a\n> b\n>\n> $$\n> $$ . X»"},
            {"markdown", "> «a\n> b\n>\n> c»", "Ⓠ", "«a\nb\n\nc»"},
            {"bbcode", "q\n\n«a\n\n" + go + "»\n", "Ⓢ", "q\n\n[hide]\n«a\n\n" + go + "»\n[/hide]\n"},
            {"bbcode", "[spoiler]x[/spoiler]\n\na‸", "Ⓢ", "[spoiler]x[/spoiler]\n\n[spoiler]\na‸\n[/spoiler]"},
            {"markdown", "a‸\n", "Ⓢ", "<details>\n<summary>Solution</summary>\n\na‸\n\n</details>\n"},
            {"markdown", "a‸\n", "ⓈⓈ", "a‸\n"},
            {"markdown", "> [!note]- x\n> y\n\na‸", "Ⓢ", "> [!note]- x\n> y\n\n> [!note]- Solution\n> a‸"},
            {"wikitext", "{{cot}}\n{{lang|de|a‸}}\n{{cob}}", "Ⓢ", "{{lang|de|a‸}}"},
            {"wikitext", "a‸", "Ⓢ", "{{collapse top|Solution}}\na‸\n{{collapse bottom}}"},
            {"markdown", "«" + fence + "»\n", "ⒸMate", fence + "\n\n*Mate‸*\n"},
            {"latex", "«\\chessboard[setfen=8/8/8/8/8/8/8/K6k]»\n", "ⒸMate",
             "\\begin{figure}[h]\n\\centering\n\\chessboard[setfen=8/8/8/8/8/8/8/"
             "K6k]\n\\caption{Mate‸}\n\\end{figure}\n"},
            {"html", "«8/8/8/8/8/8/8/K6k w - - 0 1»\n", "ⒸMate⏎a",
             "<figure>\n8/8/8/8/8/8/8/K6k w - - 0 1\n<figcaption>Mate</figcaption>\n</figure>\n<p>a‸</p>\n"},
        });
    }
    void formats() { checkKeys(); }

    void writesTables_data() {
        addCases({
            {"markdown", "x‸\n", "Ⓣa|b⏎c", "x\n\n| a\\|b |  |\n| --- | --- |\n| c‸ |  |\n|  |  |\n"},
            {"markdown", "| a | b |\n|---|---|\n| c | d‸ |\n", "⏎e⏎⏎f",
             "| a | b |\n|---|---|\n| c | d |\n| e |  |\n\nf‸\n"},
            {"markdown", "| a | b |\n|---|---|\n| c | d‸ |\n", "⏎⌫", "| a | b |\n|---|---|\n| c | d‸ |\n"},
            {"wikitext", "‸", "Ⓣa⏎b", "{| class=\"wikitable\"\n! a !! \n|-\n| b‸ || \n|-\n|  || \n|}\n"},
            {"html", "‸", "Ⓣa⏎b",
             "<table>\n<tr><th>a</th><th></th></tr>\n<tr><td>b‸</td><td></td></tr>\n<tr><td></td><td></td></tr>\n</"
             "table>\n"},
            {"latex", "\\begin{tabular}{ll}\na & b‸\n\\end{tabular}", "⏎c",
             "\\begin{tabular}{ll}\na & b \\\\\nc‸ &  \\\\\n\\end{tabular}"},
            {"senseis", "| a | b‸ |\n", "⏎c", "| a | b |\n| c‸ |  |\n"},
        });
    }
    void writesTables() { checkKeys(); }

    void refusesWhatWouldChangeMore_data() {
        addCases({
            {"wikitext", "{{lang|de|a‸b}}", "⏎"},
            {"latex", "\\mainline{1.e4 ‸e5}", "⏎"},
            {"bbcode", "[url=https://lichess.org/editor/8/8/8/8/8/8/8/K6k_w_-_-_0_1]«a»[/url] b", "⌫"},
        });
    }
    void refusesWhatWouldChangeMore() {
        QFETCH(QString, dialect);
        QFETCH(QString, before);
        QFETCH(QString, keys);
        QVERIFY(!PageWriter(dialect, before).press(keys));
    }

    void copies_data() {
        addCases({
            {"markdown", "a **b «c** d» e", "", "**c** d"},
            {"markdown", "> «a\n> b»", "", "a\nb"},
            {"markdown", "- «a\n- b»\n- c", "", "- a\n- b"},
            {"html", "<p>a «b<!-- c --></p>\n<p>d» e</p>", "", "<p>b</p>\n<p>d</p>"},
            {"bbcode", "[quote]x «a\n\n" + go + "» y[/quote]", "", "a\n\n" + go},
        });
    }
    void copies() {
        QFETCH(QString, dialect);
        QFETCH(QString, before);
        QTEST(writing::copyMarkup(PageWriter(dialect, before).place()), "after");
    }

    void pastes_data() {
        addCases({
            {"markdown", "a ‸b", "**c** ", "a **c** ‸b"},
            {"markdown", "a‸ b", "c\n\n" + fence + "\n\nd", "ac\n\n" + fence + "\n\nd‸ b"},
            {"markdown", "> a‸", "- b\n- c", "> a\n>\n> - b\n> - c‸"},
            {"bbcode", "a «b» c", go, "a\n\n" + go + "‸\n\nc"},
            {"html", "<p>a‸b</p>", "<h2>c</h2>", "<p>a</p>\n<h2>c‸</h2>\n<p>b</p>"},
            {"wikitext", "* a‸\n* b", "== c ==", "* a\n* b\n\n== c‸ =="},
            {"markdown", "‸", "# a\n\nb\n", "# a\n\nb‸\n"},
        });
    }
    void pastes() {
        QFETCH(QString, dialect);
        QFETCH(QString, before);
        QFETCH(QString, keys);
        PageWriter writer(dialect, before);
        QVERIFY(writer.apply(writing::insertMarkup(writer.place(), keys)));
        QTEST(writer.marked(), "after");
    }
};

BOARDMARK_SUITE(PageWritingTest)

} // namespace boardmark::testing::page_writing_test

#include "page_writing_test.moc"
