#include "app/io/export/post_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::post_export_test {
namespace {

constexpr const char* post =
    "[quote=Kim]Is [b]2*3[/b] <script>good</script>?\n[go]$$ A <b>\n$$ X 1\n$$ . .[/go][/quote]\n"
    "[list=1][*]One[*][url=http://x.org]Two[/url][/list]\n[hide]1. Yes\n[fen]7k/8/8/8/8/8/8/K7[/fen][/hide]";

} // namespace

class PostExportTest : public QObject {
    Q_OBJECT

private slots:
    void aWebPageNeedsNoOtherFile() {
        const Sandbox box;
        QCOMPARE(box.run({"render", "-", "-o", "post.html"}, post).status, 0);
        QCOMPARE(box.files(), QStringList{"post.html"});
        const QString html = box.read("post.html");
        for (const char* part :
             {"<b>Kim wrote:</b>", "<b>2*3</b> &lt;script&gt;", "aria-label=\"Go diagram, 2 by 2 points.",
              ">A &lt;b&gt;</figcaption>\n</figure>\n</blockquote>",
              "<li value=\"2\">\n<p><a href=\"http://x.org\">Two</a>", "<details>\n<summary>Hidden</summary>"})
            QVERIFY2(html.contains(part), part);
        QVERIFY(!html.contains("src=") && !html.contains("<script"));
    }

    void markdownHasItsPicturesBesideIt() {
        const Sandbox box;
        QCOMPARE(box.run({"render", "-", "-o", "my post.md"}, post).status, 0);
        QCOMPARE(box.files(), (QStringList{"my post-1.png", "my post-2.png", "my post.md"}));
        QCOMPARE(QString(box.read("my post.md")).remove(QRegularExpression(R"((?<=!\[)[^\]]+)")),
                 "> **Kim wrote:**\n>\n> Is **2\\*3** \\<script\\>good\\</script\\>?\n>\n> ![](my%20post-1.png)\\\n> A "
                 "\\<b\\>\n\n"
                 "1. One\n\n2. [Two](<http://x.org>)\n\n<details><summary>Hidden</summary>\n\n1\\. "
                 "Yes\n\n![](my%20post-2.png)\n\n</details>\n");
    }

    void aPdfHasAllWordsAndKeepsCaptionsWithTheirBoards() {
        QByteArray text;
        for (int number = 1; number <= 12; ++number)
            text += QByteArray("word ").repeated(number * 60) + "\n\n[go]$$m" + QByteArray::number(number + 500) +
                    " Caption\n$$ 1 . . .\n" + QByteArray("$$ . . . .\n").repeated(9) + "[/go]\n";
        const Sandbox box;
        QCOMPARE(box.run({"render", "-", "-o", "post.pdf", "--with-text", "--paper", "letter"}, text).status, 0);
        const QString all = box.runTool("pdftotext", {"post.pdf", "-"}).out;
        QCOMPARE(all.count("word"), text.count("word"));
        QCOMPARE(all.count("Caption"), 12);
        QVERIFY(all.count('\f') > 3);
        for (const QString& page : all.split('\f'))
            QCOMPARE(page.count("Caption"), page.count(QRegularExpression(R"(5\d\d)")));
    }

    void aRecordBecomesAPostWithItsComments() {
        const Sandbox box;
        QCOMPARE(box.run({"render", "-", "-o", "game.md"}, "(;SZ[3];B[aa]C[Bold.];W[bb])").status, 0);
        QVERIFY(box.read("game.md").endsWith("(game-1.png)\\\nFigure 1 (1-2)\n\nB1 Bold.\n"));
    }

    void theTilePageKeepsItsProseAndReadsBack() {
        const TilePage page =
            tilePageOf(wholePostOf({post, {}}, scanAll(QString(post)), *dialectNamed(u"bbcode")), {}).value();
        const QString html = page.html("<!-- %2 [go]$$ X[/go]");
        QVERIFY(html.contains("<b>2*3</b>") && html.contains("data:image/svg"));
        QCOMPARE(scanAll(html).size(), 1);
        QCOMPARE(linesOf(goDiagram(html)), "B A <b>/ X 1/ . .");
        QCOMPARE(page.tiles.size(), 3);
    }
};

BOARDMARK_SUITE(PostExportTest)

} // namespace boardmark::testing::post_export_test

#include "post_export_test.moc"
