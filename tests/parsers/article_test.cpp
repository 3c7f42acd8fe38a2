#include "parsers/editing/patch.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/random_post.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

Q_DECLARE_METATYPE(boardmark::article::Dialect)

namespace boardmark::testing::article_test {
namespace {

using article::Block;
using article::Dialect;

article::Article read(const QString& text) {
    const std::vector<Span> spans = scanAll(text);
    return article::readWhole(Post{text, spans}.prose());
}

/// Blocks are parted by " | ". Frames are ">", "?", "-", "1." and ":"; looks are *bold*, /italic/, `code`, {chip} and
/// <link>.
QString outlined(const article::Article& blocks) {
    QStringList parts;
    for (const Block& block : blocks) {
        QString part;
        for (const article::Frame& frame : block.frames)
            part += frame.number > 0 ? QString::number(frame.number) + '.'
                                     : QStringList{">", "?", "", "", "-", ":"}[static_cast<int>(frame.kind)];
        part += QStringList{"", QString(block.number, '#'), "", "---", "@" + QString::number(block.number + 1), "!"}
            [static_cast<int>(block.kind)];
        for (const article::Run& run : block.mergedRuns()) {
            QString words = run.style.placeholder ? '{' + run.text.trimmed() + '}' : run.text;
            for (const auto& [on, sign] :
                 {std::pair(run.style.italic, '/'), {run.style.bold, '*'}, {run.style.code, '`'}})
                words = on ? sign + words + sign : words;
            part += run.style.link ? '<' + QString(words + ' ' + *run.style.link).trimmed() + '>' : words;
        }
        parts += part;
    }
    return parts.join(" | ");
}

} // namespace

class ArticleTest : public QObject {
    Q_OBJECT

private slots:
    void readsProse_data() {
        QTest::addColumn<Dialect>("dialect");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("blocks");
        const auto row = [](const char* name, Dialect dialect, QString text, const char* blocks) {
            QTest::newRow(name) << dialect << text.replace("@", "[go]$$\n$$ X[/go]") << blocks;
        };
        row("plain", Dialect::Forum, "One\ntwo at [a].\r\n\r\nSee http://x.org/a. <b>",
            "One\ntwo at [a]. | See <http://x.org/a http://x.org/a>. <b>");
        row("BBCode", Dialect::Forum,
            "[B]a [i]b[/i][/b] [url=https://x.org]c[/url] [img]http://x.org/i[/img] [foo]d[/foo]",
            "*a **/b/* <c https://x.org> <{picture} http://x.org/i> [foo]d[/foo]");
        row("quotations", Dialect::Forum, "[quote=\"Kim Lee\" post_id=3]Why @ here?[/quote]No.\n> a\n>> b\nc",
            ">!Kim Lee wrote: | >Why | >@1 | >here? | No. | >a | >>b | c");
        row("hidden", Dialect::Forum, "[hide]@[/hide][spoiler=Answer]a[/spoiler]", "?!Hidden | ?@1 | ?!Answer | ?a");
        row("lists and code", Dialect::Forum, "[list=1][*]a[list][*]b[/list][*]c[/list][code]\n [b]x\n[/code]",
            "1.a | 1.-b | 2.c | ` [b]x`");
        row("a script in a link", Dialect::Forum, "[url=javascript:alert(1)]a[/url]", "<a>");
        row("wikitext", Dialect::Wiki,
            "== A ''b'' ==\n'''c''' [[P|d]]s\ne.<ref>x</ref>{{cn|y}}<!--z-->\n\n[http://x.org f][[Category:G]]",
            "##A /b/ | *c* <d>s e.{ref}{cn} | <f http://x.org>{Category:G}");
        row("wiki lists", Dialect::Wiki, "* a\n** b\n# c\n# d\n: e\n; f\ng\n----\n{{x}}",
            "-a | --b | 1.c | 2.d | :e | *f* | g | --- | {x}");
        row("an infobox", Dialect::Wiki, "{{Infobox|image={{Chess diagram}}}} Lead.\n\nNext.",
            "{Infobox} Lead. | @1 | Next.");
        row("a wiki table", Dialect::Wiki, "{| class=x\n! a !! b\n|-\n| style=y | c || d\n|}", "*a*  ·  *b* | c  ·  d");
        row("Markdown", Dialect::Markdown,
            "# A\n\n*b* **c** `d` [e](http://x.org) ![f](g) &amp;\nh\n\n3. i\n4. j\n\n> k\n\n---",
            "#A | /b/ *c* `d` <e http://x.org> {f} & h | 3.i | 4.j | >k | ---");
        row("front matter", Dialect::Markdown, "---\ntitle: A\n---\n## B", "{settings} | ##B");
        row("fences", Dialect::Markdown, "```go\n$$\n$$ X\n```\n\n```\n*a*\n b\n```", "@1 | `*a*\n b`");
        row("details", Dialect::Markdown, "## A\n<details><summary>B</summary>\n\n@\n\n</details>\n\nc",
            "##A | ?!B | ?@1 | c");
        row("HTML", Dialect::Html,
            "<html><title>t</title><script>x</script><h2>A</h2><p>b\n <em>c</em>&lt;<br>d<ul><li>e<li><a "
            "href='http://x.org'>f</a></ul>",
            "##A | b /c/<\nd | -e | -<f http://x.org>");
    }
    void readsProse() {
        QFETCH(QString, text);
        const std::vector<Span> spans = scanAll(text);
        QTEST(article::dialectOf(Post{text, spans}.prose()), "dialect");
        QTEST(outlined(read(text)), "blocks");
    }

    void wordsKnowTheirPlace() {
        for (const QString text : {"[b]é a[/b]  bc", "'''é a'''  bc {{x}}", "**é a**  bc", "<p><b>é a</b>  bc"}) {
            const Block block = read(text).at(0);
            QCOMPARE(block.positionAt(static_cast<int>(block.text().indexOf('c'))), text.indexOf('c'));
        }
    }

    void everyDiagramIsShownOnceInEveryDialect() {
        for (int seed = 1; seed <= rounds(40); ++seed) {
            QRandomGenerator random(seed);
            QString text;
            for (int part = 0; part < 3; ++part)
                text += randomPost(random).text + "\n\n" +
                        pick(random, {"{{", "[[", "[code]", "<pre>", "```\n", "[quote]", "<ref>", ""});
            const std::vector<Span> spans = scanAll(text);
            const article::Source source = Post{text, spans}.prose();
            for (const Dialect dialect : {Dialect::Forum, Dialect::Wiki, Dialect::Markdown, Dialect::Html}) {
                int diagrams = 0;
                for (int start = 0; start < text.size();) {
                    const article::Section section = article::sectionAt(source, dialect, start);
                    for (const Block& block : section.blocks)
                        QVERIFY2(block.kind != Block::Kind::Diagram || block.number == diagrams++,
                                 qPrintable(QString::number(seed)));
                    QVERIFY(section.range.end > std::exchange(start, section.range.end));
                }
                QCOMPARE(diagrams, source.diagramCount);
            }
        }
    }
};

BOARDMARK_SUITE(ArticleTest)

} // namespace boardmark::testing::article_test

#include "article_test.moc"
