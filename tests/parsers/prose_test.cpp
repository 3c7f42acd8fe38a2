#include "model/post/article_reader.h"
#include "parsers/registry/dialects.h"
#include "tests/fuzz/checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::prose_test {
namespace {

using article::Block;
using article::Frame;
using article::Run;

QString withDiagrams(QString text) {
    return text.replace("@", "[go]$$\n$$ X[/go]").replace("§", "{{Chess diagram|tright|fen=7k/8/8/8/8/8/8/K7");
}

article::Article read(const QString& text, const QString& dialect = {}) {
    const std::vector<Span> all = scanAll(text);
    const std::vector<Span> spans = uncommentedSpans({text, all, dialectNamed(dialect)});
    const Post post{text, spans, &dialectOf({text, all, dialectNamed(dialect)})};
    return article::articleOf(
        {.tree = treeOf(post), .text = text, .sideOf = [&](int index) { return sideOf(post, index); }});
}

QString briefly(const Frame& frame, bool opens) {
    switch (frame.kind) {
    case Frame::Kind::Quote: return ">";
    case Frame::Kind::Hidden: return "?";
    case Frame::Kind::Indent: return ":";
    case Frame::Kind::Item: return frame.counter == 0 ? "-" : frame.label();
    case Frame::Kind::Row: return opens ? "¶" : "";
    case Frame::Kind::Cell:
        return !opens ? ""
                      : (frame.isHeader ? "H" : "C") +
                            (frame.number * frame.rows > 1 ? QString("%1x%2").arg(frame.number).arg(frame.rows) : "") +
                            ' ';
    case Frame::Kind::Figure: return QStringList{"", "«", "»"}[static_cast<int>(frame.side)];
    default: return {};
    }
}

/// Blocks are parted by " | ". Styles are *bold*, /italic/, `code`, ^raised^, {name}, (stone) and <link>.
QString outlined(const article::Article& blocks) {
    QStringList parts;
    for (const Block& block : blocks) {
        QString part;
        for (size_t depth = 0; depth < block.frames.size(); ++depth)
            part += briefly(block.frames[depth], depth >= block.sharedFrames);
        part += QStringList{
            "", QString(std::min(block.number, 6), '#'), "", "---", "@" + QString::number(block.number + 1), "!", "_",
            "%"}[static_cast<int>(block.kind)];
        for (const Run& run : block.mergedRuns()) {
            QString words = run.kind == Run::Kind::Stone     ? '(' + run.text + ')'
                            : run.kind > Run::Kind::Footnote ? '{' + run.text + '}'
                                                             : run.text;
            for (const auto& [on, sign] : {std::pair(run.style.italic, '/'),
                                           {run.style.bold, '*'},
                                           {run.style.code, '`'},
                                           {run.style.script == article::TextStyle::Script::Raised, '^'}})
                words = on ? sign + words + sign : words;
            part += run.style.link ? '<' + QString(words + ' ' + *run.style.link).trimmed() + '>' : words;
        }
        parts += part;
    }
    return parts.join(" | ");
}

} // namespace

class ProseTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("blocks");
        const char* dialect = "plain";
        const auto row = [&](const char* name, const QString& text, const char* blocks) {
            QTest::addRow("%s: %s", dialect, name) << dialect << withDiagrams(text) << blocks;
        };
        row("all", "One\ntwo [b]x[/b].\r\n\r\nSee http://x.org/a. <b>\n> c\n>> d\ne",
            "One\ntwo [b]x[/b]. | See <http://x.org/a http://x.org/a>. <b> | >c | >>d | e");

        dialect = "bbcode";
        row("styles", "[B]a [i]b[/i][/b] [url=https://x.org]c[/url] [img]http://x.org/i[/img] [foo]d[/foo] at [a] [b]",
            "*a **/b/* <c https://x.org> <{i} http://x.org/i> [foo]d[/foo] at [a] [b]");
        row("overlapping tags", "[b]a[i]b[/b]c[/i]", "*a**/b/*c");
        row("quotations", "[quote=\"Kim [3d]\" post_id=3]Why @ here?[/quote]No.",
            ">!Kim [3d] wrote: | >Why | >@1 | >here? | No.");
        row("hidden", "[hide]@[/hide][spoiler=Answer]a[/spoiler]", "?!Hidden | ?@1 | ?!Answer | ?a");
        row("lists and code", "[list=a][*]a[list][*]b[/list][*]c[/list][code]\n [b]x\n[/code]",
            "a.a | a.-b | b.c | ` [b]x`");
        row("a script in a link", "[url=javascript:alert(1)]a[/url]", "<a>");
        row("stones", ":b1: and :wt:, :b100: :black: a:b2: :B3:\n# b", "(B1) and (WT), (B100) (BO) a:b2: :B3:\n# b");

        dialect = "senseis";
        row("all", "__B1__ at BT, !W2; [Nakade], [the ko|Ko], [[a] TigersMouth ''b''.%%%\nc\n\n* d\n\n== E\n> f\n\n g",
            "*(B1)* at (BT), W2; <Nakade>, <the ko>, [a] <TigersMouth> /b/.\nc | -d | ##E | :f | `g`");

        dialect = "wikitext";
        row("styles",
            "== A ''b'' == <!--z-->\n'''c''' [[P|d]]s\ne<sup>2</sup> l'''f'' <U+2013>\n\n[http://x.org "
            "g][[Category:G]]",
            "##A /b/ | *c* <d>s e^2^ l'/f/ <U+2013> | <g http://x.org>");
        row("lists", "* a\n<!-- x -->\n** b\n# c\n# d\n: e\n; f\ng\n----\n{{x}}",
            "-a | --b | 1.c | 2.d | :e | *f* | g | --- | {x}");
        row("templates", "{{nowrap|a}} {{lang|de|b}} {{odd|c|d}} {{cn|date=e}}{{cite|url=u|title=f|year=g}}{{quote|h}}",
            "a b c d f, g | >h");
        row("an infobox", "{{Infobox\n|name=a\n|image=@\n|empty=\n}} Lead.", "»*name: *a | »@1 | Lead.");
        row("footnotes", "a<ref name=x>b</ref> c<ref name=x/>{{efn|d}}", "a[1] c[1][2] | --- | 1.b | 2.d");
        row("a footnote in a caption", "§|footer=a<ref>b</ref>}}c", "»@1 | »_[1] | c | --- | 1.b");
        row("a picture", "[[File:a.png|thumb|left|200px|b [[c]]]] d", "«%{a.png} | «_b <c> | d");
        row("a table", "{| class=x\n|+ t\n! a !! colspan=2 | b\n|-\n| rowspan=2 | c || || [[d|e]]\n|-\n|\n* f\n|}",
            "_t | ¶H a | H2x1 b | ¶C1x2 c | C  | C <e> | ¶C -f");
        row("hidden parts of tables",
            "{|\n| a || style='display:none' | x || b\n|- style='display:none'\n| x\n|-\n| hidden | x\nx\n| c\n|}\n"
            "{| style='display: none'\n|\n{|\n| x\n|}\n| x\n|}\nd",
            "¶C a | C  | C b | ¶C  | C c | d");
        row("diagrams side by side", "{|\n|§}}\n|§}}\n|}", "¶C @1 | C @2");
        row("comments",
            "a<!-- @ --><includeonly>b</includeonly><span style='display:none'>c</span><nowiki><!--&lt;</nowiki>",
            "a<!--<");

        dialect = "markdown";
        row("CommonMark",
            "# A\n\n*b* **c** `d` [e](http://x.org \"t\") [f] &amp;\\*\nh\n\n3. i\n4. j\n\n> k\n\n---\n[f]: "
            "http://y.org",
            "#A | /b/ *c* `d` <e http://x.org> <f http://y.org> &* h | 3.i | 4.j | >k | ---");
        row("front matter", "---\ntitle: A\ndate: 1\n---\n## B", "#A | ##B");
        row("fences", "```go\n$$\n$$ X\n```\n\n```\n*a* %%b%%\n\n c\n```", "@1 | `*a* %%b%%\n\n c`");
        row("details", "<details><summary>B</summary>\n\n@\n\n</details>\n\nc", "?!B | ?@1 | c");
        row("details that end in a paragraph", "<details><summary>B</summary>\n\na</details> b\n\nc",
            "?!B | ?a | b | c");
        row("a table after a line", "t\n| a | b |\n|-|-|\n|| [[c|d]] |\n| e |",
            "t | ¶H a | H b | ¶C  | C <d> | ¶C e | C ");
        row("a table in a list", "- | a |\n  |-|\n- b", "-¶H a | -b");
        row("tasks and footnotes", "- [x] a[^n]\n\n[^n]: b\n\n    c\n\nd^(e)", "-☑ a[1] | d^e^ | --- | 1.b | 1.c");
        row("spoilers", ">!a!< b ||c||\n\n> [!faq]- Why\n> d\n\n> [!note]\n> e",
            "?!Hidden | ?a | b | ?!Hidden | ?c | ?!Why | ?d | >!Note | >e");
        row("a spoiler round a diagram", "a ||b\n@\nc|| d", "a | ?!Hidden | ?b | ?@1 | ?c | d");
        row("a fence with a language closes nothing", "```\n```sgf\n```\n\na%%b%%", "````sgf` | a");
        row("a quoted fence closes nothing", "```\n> ```\n```\n\na%%b%%", "`> ```` | a");
        row("an indented fence closes nothing", "```\nc\n    ```\n```\n\na%%b%%", "`c\n    ```` | a");
        row("an indented fence opens nothing", "    ```\n\na%%b%%", "````` | a");
        row("code ends with its quotation", "> ```\n> %%c%%\n\na%%b%%", ">`%%c%%` | a");
        row("code ends with its item", "- ```\n  %%c%%\n\na%%b%%", "-`%%c%%` | a");
        row("a stray backtick ends at a fence", "c`\n```\nd\n```\n\na%%b%%", "c` | `d` | a");
        row("comments", "a %%b\n\n@%% c <!-- d\n\ne --> f", "a c f");
        row("pictures", "![a *b*](c.jpg)\n\n![[d.png]]", "%{c.jpg} | _a /b/ | %{d.png}");

        dialect = "html";
        row("a page",
            "<html><title>t</title><script>x</script><h2>A</h2><p>b\n <em>c</em>&lt;<br>d<ul><li>e<li><a "
            "href='http://x.org'>f</a></ul><x-y>g</x-y><p hidden>h</p>",
            "##A | b /c/<\nd | -e | -<f http://x.org> | g");
        row("hidden without an end", "<p hidden>x <b>x</b><p>a<ul><li hidden>x<li>b</ul><img hidden src=x.png>",
            "a | -b");
        row("a table and a figure",
            "<table><tr><td colspan=2>a<tr><td><td>b</table><figure><img src=c.png alt=d><figcaption>e</figure>",
            "¶C2x1 a | ¶C  | C b | %{d} | _e");

        dialect = "latex";
        row("a document",
            "\\documentclass{a}\\newcommand{\\x}{y}\\title{T}\n\\begin{document}\n\\section{A}\nb~\\emph{c} \\\"a--% "
            "d\n{\\bf e} \\odd{f}{g}\\iffalse h\\else i\\fi\\footnote{j}\\end{document} k",
            "#T | #A | b\u00a0/c/ ä– *e* f g i[1] | --- | 1.j");
        row("a table", "\\begin{tabular}{ll}\\hline\n\\multicolumn{2}{c}{a}\\\\\n & b \\\\ \\hline\n\\end{tabular}",
            "¶C2x1 a | ¶C  | C b");
    }
    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, dialect);
        QTEST(outlined(read(text, dialect)), "blocks");
        QTEST(outlined(read(text.replace("\r\n", "\n").replace("\n", "\r\n"), dialect)), "blocks");
    }

    void guessesTheDialect_data() {
        QTest::addColumn<QString>("dialect");
        const auto row = [](const char* dialect, const char* text) { QTest::newRow(text) << dialect; };
        row("plain", "Hello.\n7k/8/8/8/8/8/8/K7");
        row("plain", "> $$\n> $$ X\nWhy?");
        row("bbcode", "@\n:b1: is vital.\n:w2: is forced.\n:b3: cuts.");
        row("bbcode", "@\n\n# of liberties is two.");
        row("senseis", "$$\n$$ X\n\n__B1__ is [Nakade].");
        row("wikitext", "§}}");
        row("wikitext", "== A ==\n$$\n$$ X");
        row("markdown", "See [[A]], [[B]] and [[C]].\n```chessboard\nfen: 7k/8/8/8/8/8/8/K7\n```");
        row("markdown", "# A\n\n@\n\n**b**");
        row("html", "<p>a</p>\n@<p>b</p>");
        row("latex", "\\chessboard[setfen=7k/8/8/8/8/8/8/K7]");
    }
    void guessesTheDialect() {
        const QString text = withDiagrams(QTest::currentDataTag());
        QTEST(dialectOf({text, scanAll(text)}).id(), "dialect");
    }

    void nodesKnowTheirMarkers_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("nodes");
        const auto row = [](const char* dialect, const char* text, const char* nodes) {
            QTest::newRow(text) << dialect << nodes;
        };
        row("bbcode", "[b]a[/b] [url=b]c[/url]", "[b]|a|[/b] [url=b]|c|[/url]");
        row("wikitext", "== a ==\n'''b''' [[c|d]]", "==| a |== '''|b|''' [[c||d|]]");
        row("markdown", "## a ##\n***b*** [c](d \"e)\") ``f`` ![g][h]\n\n[h]: i",
            "##| a| ## *|**b**|* **|b|** [|c|](d \"e)\") ``|f|`` ![|g|][h]");
        row("markdown", "a\n===\n```b\nc\n```", "|a|\n=== ```b\n|c\n|```");
        row("latex", "\\textbf{a} \\begin{quote}b\\end{quote}", "\\textbf{|a|} \\begin{quote}|b|\\end{quote}");
    }
    void nodesKnowTheirMarkers() {
        QFETCH(QString, dialect);
        const QString text = QTest::currentDataTag();
        QStringList nodes;
        for (const SyntaxNode& node : treeOf({text, {}, dialectNamed(dialect)}).nodes) {
            if (node.range != node.content)
                nodes += text.sliced(node.range.begin, node.range.length())
                             .insert(node.content.end - node.range.begin, '|')
                             .insert(node.content.begin - node.range.begin, '|');
        }
        QTEST(nodes.join(' '), "nodes");
    }

    void wordsKnowTheirPlace() {
        for (const QString text : {"[b]é a[/b]  bc", "'''é a'''  bc {{x}}", "**é a**  bc", "<p><b>é a</b>  bc"}) {
            const Block block = read(text).at(0);
            QCOMPARE(block.positionAt(static_cast<int>(block.text().indexOf('c'))), text.indexOf('c'));
        }
    }

    void anyTextGivesASoundTreeInEveryDialect() {
        QStringList pieces{"a", " ", "\n", "\n\n", "\r\n", "|", "{", "}", "[", "]", "\\", "😀"};
        for (const QByteArray& word : contentsOf(BOARDMARK_SOURCE_DIR "/tests/fuzz/words/prose.dict").split('\n'))
            pieces += QString(word.mid(1).chopped(word.isEmpty() ? 0 : 1)).replace("\\x0a", "\n").replace("\\\\", "\\");
        for (int seed = 1; seed <= rounds(400); ++seed) {
            QRandomGenerator random(seed);
            QString text;
            for (int count = random.bounded(1, 40); count > 0; --count)
                text += pick(random, pieces);
            QCOMPARE(fuzz::brokenTreeLaw(text), QString());
        }
    }
};

BOARDMARK_SUITE(ProseTest)

} // namespace boardmark::testing::prose_test

#include "prose_test.moc"
