#include "app/io/export/post_export.h"
#include "model/games/description.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"
#include "views/publish/pdf/article_pages.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace boardmark::testing::publishing_test {
namespace {

using article::Block;

constexpr const char* smallBoard = "```\n$$ Corner\n$$ +------\n$$ | . X .\n$$ | X O .\n```\n\n";
constexpr const char* report =
    "# Report\n\nSome *words*[^a] and [a link](https://example.org/?a&b) to <b> & \x01.\n\n## Table\n\n"
    "| A | B |\n|-|-|\n| 1 | 2 |\n\n### List\n\n3. x\n4. y\n   - z\n\n## Game\n\n1.e4 e5 2.Nf3\n\n"
    "[fen]7k/8/8/8/8/8/8/K7 w - - 0 1[/fen]\n\n[^a]: A note.\n";

WholePost postOf(const QString& markdown) {
    return wholePostOf({markdown, {}}, scanAll(markdown), *dialectNamed(u"markdown"));
}

struct Printed {
    const Block* block;
    int page;
    /// Only the part on that page.
    QRectF rect;
};

std::vector<Printed> print(ArticlePages& pages) {
    std::vector<Printed> all;
    while (!pages.atEnd()) {
        const ArticlePages::Page page = pages.nextPage();
        for (const ArticlePages::Slice& slice : page.slices) {
            for (const PlacedBlock& placed : slice.group.layout->blocks) {
                QRectF rect = placed.rect;
                rect.setTop(std::max(rect.top(), slice.part.from));
                rect.setBottom(std::min(rect.bottom(), slice.part.to));
                if (rect.height() > 0)
                    all.push_back({&slice.group.blocks[placed.index], page.number, rect.translated(slice.origin)});
            }
        }
    }
    return all;
}

bool isWellFormed(const QByteArray& xml) {
    QXmlStreamReader reader(xml);
    while (!reader.atEnd())
        reader.readNext();
    return !reader.hasError();
}

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsStrandedOrOffThePage() {
        for (int seed = 1; seed <= rounds(9); ++seed) {
            QRandomGenerator random(seed);
            QString text;
            QString notes;
            for (int number = 1; number <= 25; ++number) {
                text += chance(random, 40) ? "## Heading\n\n" : "";
                text += QString("word ").repeated(random.bounded(1, 150)) + QString("end[^%1]\n\n").arg(number);
                text += chance(random, 40) ? smallBoard : "";
                text +=
                    chance(random, 30) ? "{{Chess diagram|fen=7k/8/8/8/8/8/8/K7|header=Above|footer=Below}}\n\n" : "";
                notes += QString("[^%1]: note\n\n").arg(number);
            }
            const WholePost post = postOf(text + notes);
            const PostOptions options{.layout = &allPageLayouts()[seed % 3],
                                      .paper = seed % 2 ? QPageSize::A5 : QPageSize::Letter};
            const QSizeF area = options.geometry().textSize() * PagePieces::em / options.geometry().fontSize;
            ArticlePages pages(post, options);
            std::vector<Printed> all = print(pages);
            QMap<QString, int> pageOfNote;
            for (const Printed& one : all) {
                QVERIFY(QRectF({}, area).adjusted(-1, -1, 1, 1).contains(one.rect));
                if (one.block->isIn(article::Frame::Kind::Footnotes))
                    pageOfNote[one.block->runs.front().text.trimmed()] = one.page;
            }
            QCOMPARE(pageOfNote.size(), 25);
            std::erase_if(all, [](const Printed& one) { return one.block->isIn(article::Frame::Kind::Footnotes); });
            for (size_t index = 0; index + 1 < all.size(); ++index) {
                const Printed& one = all[index];
                const Printed& next = all[index + 1];
                const bool staysWithNext =
                    one.block->kind == Block::Kind::Heading || one.block->text() == "Above" ||
                    (one.block->kind == Block::Kind::Diagram && next.block->kind == Block::Kind::Caption);
                if (staysWithNext)
                    QVERIFY2(next.page == one.page && next.rect.top() >= one.rect.bottom(),
                             qPrintable(QString::number(seed)));
                if (!one.block->runs.empty() && one.block->runs.back().kind == article::Run::Kind::Footnote &&
                    next.block != one.block)
                    QCOMPARE(pageOfNote[one.block->runs.back().text], one.page);
            }
        }
    }

    void smallDiagramsStandSideBySideOrBesideTheirText() {
        const WholePost post =
            postOf(QString(smallBoard).repeated(2) + "## Next\n\n" + smallBoard + QString("word ").repeated(200));
        ArticlePages pages(post, {});
        const std::vector<Printed> all = print(pages);
        QCOMPARE(all.size(), 8);
        QCOMPARE(all[0].rect.top(), all[2].rect.top());
        QVERIFY(all[0].rect.right() < all[2].rect.left());
        QVERIFY(all[7].rect.top() < all[5].rect.bottom());
    }

    void aPdfHasItsLayoutBookmarksAndLinks() {
        const Sandbox box;
        QCOMPARE(
            box.run({"render", box.write("a.md", report), "-o", "a.pdf", "--layout", "book", "--figurines"}).errors,
            "");
        QVERIFY(box.runTool("pdfinfo", {"a.pdf"}).out.contains("(A5)"));
        QVERIFY(box.runTool("pdffonts", {"a.pdf"}).out.contains("Serif"));
        QVERIFY(box.textOf("a.pdf").contains("1.e4 e5 2.Nf3"));
        const Sandbox::Run xml = box.runTool("pdftohtml", {"-xml", "-stdout", "-i", "a.pdf"});
        QCOMPARE(xml.errors, "");
        QVERIFY(xml.out.contains("href=\"https://example.org/?a&amp;b\""));
        QCOMPARE(
            QString(xml.out).section("<outline>", 1).remove(QRegularExpression(R"(</?item[^>]*>|\r|\n|</pdf2xml>)")),
            "Report<outline>Table<outline>List</outline>Game</outline></outline>");
        QVERIFY(box.run({"render", "a.md", "-o", "a.pdf", "--font", "No Such"})
                    .errors.contains("“No Such” is not installed"));
        QCOMPARE(box.run({"render", "a.md", "-o", "a.pdf", "--playable"}).status, 2);
    }

    void aWordFileHasRealStyles() {
        const Sandbox box;
        QCOMPARE(
            box.run({"render", box.write("a.md", report), "-o", "a.docx", "--cell-mm", "10", "--coordinates", "off"})
                .errors,
            "");
        for (const auto& [name, bytes] : box.unzipped("a.docx"))
            QVERIFY2(name.endsWith(".png") || isWellFormed(bytes), qPrintable(name));
        const QString xml = box.textOf("a.docx");
        for (const char* part : {"\"Heading3\"", "<w:tblHeader/>", "<w:ilvl w:val=\"1\"/>",
                                 "<w:footnoteReference w:id=\"1\"/>", "descr=\"Chess diagram, 8 by 8", "A note."})
            QVERIFY2(xml.contains(part), part);
        // Eight squares and the margins, in units of a 36,000th of a millimetre.
        QCOMPARE(qRound(QRegularExpression("cx=\"(\\d+)").match(xml).captured(1).toInt() / 36000.0), 83);
    }

    void anEbookHasChaptersAndContents() {
        const Sandbox box;
        QCOMPARE(box.run({"render", box.write("a.md", report), "-o", "a.epub"}).errors, "");
        QCOMPARE(box.read("a.epub").mid(30, 28), "mimetypeapplication/epub+zip");
        for (const auto& [name, bytes] : box.unzipped("a.epub"))
            QVERIFY2(!name.contains(QRegularExpression("[.](xhtml|opf)$")) || isWellFormed(bytes), qPrintable(name));
        const QString contents = box.unzipped("a.epub").at("book/contents.xhtml");
        QCOMPARE(contents.section("</h1>", 1)
                     .remove(QRegularExpression("</?(li|nav|body|html)>|</a>|<a href=.chapter-|[.]xhtml[^>]*>|\n")),
                 "<ol>1Report<ol>2Table<ol>2List</ol>3Game</ol></ol>");
    }

    void figurinesReplaceOnlyTheLettersOfMoves_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("letters");
        QTest::newRow("moves") << "1.Nf3 Nbd7 2.Qxe5+ e8=Q 3.R1a3" << QStringList{"N", "N", "Q", "Q", "R"};
        QTest::newRow("words") << "Be4you, Kb, B12, Q16, `Nf3`, ABe4" << QStringList();
        QTest::newRow("German") << "1.e4 e5 2.Sf3 Sc6 3.Lb5" << QStringList{"S", "S", "L"};
    }
    void figurinesReplaceOnlyTheLettersOfMoves() {
        QFETCH(QString, text);
        const QString html = postFormatOf(u"html")
                                 ->write(postOf(text + "\n\n[fen]7k/8/8/8/8/8/8/K7 w - - 0 1[/fen]"),
                                         {.figurines = true}, [](int) { return true; })
                                 .value();
        QStringList letters;
        for (const QRegularExpressionMatch& match : QRegularExpression("</svg><span>(\\w)").globalMatch(html))
            letters += match.captured(1);
        QTEST(letters, "letters");
    }

    void numbersFromAHundredMayHaveTwoDigits() {
        const Sandbox box;
        const QByteArray post = "[go]$$m99\n$$ 1 2 3[/go]";
        QCOMPARE(box.run({"render", "-", "-o", "a.svg", "--short-numbers"}, post).status, 0);
        for (const char* number : {">99<", ">00<", ">01<"})
            QVERIFY2(box.read("a.svg").contains(number), number);
    }

    void aCancelledExportLeavesNoFile() {
        const WholePost post = postOf(QString(smallBoard).repeated(3));
        for (const PostFormat& format : allPostFormats()) {
            const Sandbox box;
            QVERIFY(!exportPost(post, {box.path("a." + format.suffix()), &format, {.playable = true}},
                                [](int done) { return done < 1; }));
            QCOMPARE(box.files(), QStringList());
        }
    }
};

BOARDMARK_SUITE(PublishingTest)

} // namespace boardmark::testing::publishing_test

#include "publishing_test.moc"
