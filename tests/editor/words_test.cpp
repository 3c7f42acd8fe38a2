#include "app/io/export/post_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/random_post.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"

#include <md4c-html.h>

#include <QDir>
#include <QMap>
#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::words_test {
namespace {

/// A post whose readers see words like "w112", and whose comments hold "secret" and diagrams.
class WordyPost {
public:
    WordyPost(quint32 seed, const Spellings& spellings) : m_random(seed), m_spellings(spellings) {
        for (int blocks = m_random.bounded(4, 12); blocks > 0; --blocks)
            text += block() + "\n\n";
        words += footnoteWords;
    }

    QString text;
    QStringList words;
    QStringList footnoteWords;
    /// The word in the last row of each table, which an empty cell precedes.
    QStringList secondCells;
    int diagrams = 0;

private:
    QString word() { return words.emplace_back(u'w' + QString::number(100 + ++m_count)); }

    QString phrase() {
        QString all;
        for (int count = m_random.bounded(1, 4); count > 0; --count) {
            const QString pattern =
                m_spellings.styles.isEmpty() || chance(m_random, 50) ? "%1" : pick(m_random, m_spellings.styles);
            all += QString(pattern).replace("%1", word()) + pick(m_random, {" ", ", ", "! ", " 1846. ", " (a) "});
        }
        return all + word();
    }

    QString filled(const QStringList& patterns, std::initializer_list<QString> parts) {
        QString all = pick(m_random, patterns);
        for (int index = 0; index < std::ssize(parts); ++index)
            all.replace(u'%' + QString::number(index + 1), std::data(parts)[index]);
        return all;
    }

    QString diagram() {
        const Format& format = *formatNamed(pick(m_random, {u"go", u"chess", u"markdown", u"shortcode"}));
        return format.write(format.fit(numberedDiagram(format.game(), 5)).diagram);
    }

    QString block() {
        const Spellings& all = m_spellings;
        const int kind = m_random.bounded(11);
        if (kind == 0 && !all.headings.isEmpty())
            return filled(all.headings, {word()});
        if (kind == 1 && !all.links.isEmpty())
            return filled(all.links, {phrase(), "https://example.org/a"});
        if (kind == 2 && !all.quotes.isEmpty())
            return filled(all.quotes, {phrase(), "Kim"});
        if (kind == 3 && !all.spoilers.isEmpty())
            return filled(all.spoilers, {phrase()});
        if (kind == 4 && !all.lists.isEmpty())
            return filled(all.lists, {phrase(), phrase()});
        if (kind == 5 && !all.tables.isEmpty())
            return filled(all.tables, {word(), word(), secondCells.emplace_back(word())});
        if (kind == 6 && !all.footnotes.isEmpty()) {
            const QString note = footnoteWords.emplace_back(u'w' + QString::number(100 + ++m_count));
            return filled(all.footnotes, {phrase(), note, "key" + QString::number(m_count)});
        }
        if (kind == 7 && !all.comments.isEmpty())
            return filled(all.comments, {chance(m_random, 50) ? "secret" : "secret\n" + diagram() + '\n'});
        if (kind == 8 && all.quotesLines)
            return "> " + phrase();
        if (kind == 9) {
            ++diagrams;
            return diagram();
        }
        return phrase();
    }

    QRandomGenerator m_random;
    const Spellings& m_spellings;
    int m_count = 0;
};

QStringList wordsIn(QString text) {
    text.remove(QRegularExpression("base64,[^\"]*|<title>.*</title>"));
    QStringList words;
    for (const QRegularExpressionMatch& match : QRegularExpression("w\\d{3}|secret").globalMatch(text))
        words += match.captured();
    return words;
}

QString htmlOfMarkdown(const QByteArray& markdown, unsigned flags) {
    QByteArray html;
    md_html(
        markdown.constData(), markdown.size(),
        [](const MD_CHAR* text, MD_SIZE size, void* out) { static_cast<QByteArray*>(out)->append(text, size); }, &html,
        flags, 0);
    return html;
}

bool keepsColumns(const WordyPost& post, QString html) {
    html.remove(QRegularExpression("</?p>| style=\"[^\"]*\"|\\s"));
    return std::ranges::all_of(
        post.secondCells, [&](const QString& word) { return html.contains("<tr><td></td><td>" + word + "</td>"); });
}

} // namespace

/// The fifth law: all that a post's readers see is in every export, in its order and its cell, and no comment is.
class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void wordsStay_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(allSpellings()); ++index)
            QTest::newRow(allSpellings()[index].dialect) << index;
        QCOMPARE(allSpellings().size(), allDialects().size());
    }
    void wordsStay() {
        QFETCH(int, index);
        const Spellings& spellings = allSpellings()[index];
        const Dialect& dialect = *dialectNamed(QString(spellings.dialect));
        for (int seed = 1; seed <= rounds(8); ++seed) {
            const WordyPost source(seed, spellings);
            const QString text = seed % 4 == 0 ? QString(source.text).replace('\n', "\r\n") : source.text;
            const WholePost post = wholePostOf({text, {}}, scanAll(text), dialect);
            QVERIFY2(post.diagrams.count == source.diagrams, qPrintable(text));
            const Sandbox box;
            QMap<QString, QString> exports{{"rich text", richTextOf(post, {}).value()},
                                           {"plain text", plainTextOf(post)},
                                           {"tiles", tilePageOf(post, {})->body}};
            for (const PostFormat& format : allPostFormats()) {
                const QString name = "post." + format.suffix();
                QVERIFY(exportPost(post, {box.path(name), &format}, [](int) { return true; }));
                exports[name] = box.textOf(name);
            }
            const QByteArray markdown = box.read("post.md");
            // A post in Markdown keeps its footnotes where they were written, and in its own flavour.
            if (post.markdown) {
                QCOMPARE(wordsIn(exports.take("post.md")), wordsIn(text).filter("w"));
            } else {
                exports["post.md"] = htmlOfMarkdown(markdown, MD_DIALECT_COMMONMARK);
                QVERIFY2(keepsColumns(source, htmlOfMarkdown(markdown, MD_DIALECT_GITHUB)), markdown);
            }
            QVERIFY2(keepsColumns(source, exports["post.html"]), qPrintable(text));
            // Print has each footnote on its own page.
            QStringList printed = wordsIn(exports["post.pdf"]);
            std::stable_partition(printed.begin(), printed.end(),
                                  [&](const QString& word) { return !source.footnoteWords.contains(word); });
            exports["post.pdf"] = printed.join(' ');
            for (auto exported = exports.cbegin(); exported != exports.cend(); ++exported)
                QVERIFY2(wordsIn(*exported) == source.words,
                         qPrintable(exported.key() + " of\n" + text + wordsIn(*exported).join(' ')));
        }
    }

    void markdownChangesOnlyItsDiagrams_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, QString before, const char* after) {
            QTest::newRow(name) << before.replace("@", "[fen]7k/8/8/8/8/8/8/K7 w - - 0 1[/fen]") << after;
        };
        row("all else stays", "---\ntitle: A\n---\n\n[[B|c]][^1]  \n| d |\n|-|\n\n@\n\n![e](f.jpg)\n\n[^1]: g\n",
            "---\ntitle: A\n---\n\n[[B|c]][^1]  \n| d |\n|-|\n\n![](p-1.png)\n\n![e](f.jpg)\n\n[^1]: g\n");
        row("a fence between lines", "a\n```chessboard\nfen: 7k/8/8/8/8/8/8/K7\n```\nb\n", "a\n\n![](p-1.png)\n\nb\n");
        row("a caption in a quotation", "> a\n>\n> ```\n> $$B b\n> $$ X\n> ```\n", "> a\n>\n> ![](p-1.png)\\\n> b\n");
        row("in a cell", "| a | @ |\n|-|-|\n", "| a | ![](p-1.png) |\n|-|-|\n");
        row("in code", "```\na\n@\nb\n```\n", "```\na\n```\n![](p-1.png)\n```\nb\n```\n");
        row("indented", "a\n\n    $$\n    $$ X\n\nb\n", "a\n\n![](p-1.png)\n\nb\n");
        row("a link", "[a](https://lichess.org/editor/7k/8/8/8/8/8/8/K7).\n",
            "[a](https://lichess.org/editor/7k/8/8/8/8/8/8/K7) ![](p-1.png).\n");
        row("comments", "a %%b%%.\n\n<!-- c\n@\n-->\n\n@\n", "a .\n\n![](p-1.png)\n");
        row("line ends", "a\r\n\r\n@\r\n", "a\r\n\r\n![](p-1.png)\r\n");
    }
    void markdownChangesOnlyItsDiagrams() {
        QFETCH(QString, before);
        const Sandbox box;
        QCOMPARE(box.run({"render", box.write("in.md", before.toUtf8()), "-o", "p.md"}).errors, "");
        QTEST(QString(box.read("p.md")).remove(QRegularExpression("(?<=!\\[)(Chess|Go) diagram[^\\]]+")), "after");
    }

    void otherMarkupReadsBackUnderCommonMark_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("html");
        QTest::newRow("a link after !") << "[b]a[/b]![url=http://b/]c[/url]"
                                        << "<p><strong>a</strong>!<a href=\"http://b/\">c</a></p>";
        QTest::newRow("a year") << "[color=red]18[/color]46. a"
                                << "<p>1846. a</p>";
        QTest::newRow("signs at a line's start") << "[b]a[/b][i][/i]\n- b\n# c\n==="
                                                 << "<p><strong>a</strong><br>- b<br># c<br>===</p>";
        QTest::newRow("emphasis in a word") << "a[i](b)[/i]c"
                                            << "<p>a<i>(b)</i>c</p>";
        QTest::newRow("two lists") << "[list=1][*]a[/list][list=1][*]b[/list]"
                                   << "<ol><li>a</li></ol><div></div><ol><li>b</li></ol>";
        QTest::newRow("a heading that ends in #") << "== 1.Rd8 # =="
                                                  << "<h2>1.Rd8 #</h2>";
        QTest::newRow("a footnote of one word") << "a<ref>b</ref>"
                                                << "<p>a<sup>[1]</sup></p><hr><ol><li>b</li></ol>";
    }
    void otherMarkupReadsBackUnderCommonMark() {
        QFETCH(QString, text);
        const Sandbox box;
        QCOMPARE(box.run({"render", "-", "-o", "p.md"}, text.prepend("7k/8/8/8/8/8/8/K7\n\n").toUtf8()).status, 0);
        QTEST(htmlOfMarkdown(box.read("p.md"), MD_DIALECT_COMMONMARK).section('\n', 1).remove('\n'), "html");
    }

    void anImagesSourceHasNoComment_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("wikitext") << "{{Chess diagram|fen=7k/8/8/8/8/8/8/K7|footer=a<!-- secret -->}}";
        QTest::newRow("LaTeX")
            << "\\chessboard[setfen=7k/8/8/8/8/8/8/K7 w - - 0 1, % secret\n% secret\nshowmover=true]";
        QTest::newRow("a fence") << "```chess\nfen: 7k/8/8/8/8/8/8/K7 w\n# secret\n```";
        QTest::newRow("tiles")
            << "<img src=B__.gif><!-- secret --><img src=GMD.gif><br><img src=GMD.gif><img src=GMD.gif>";
    }
    void anImagesSourceHasNoComment() {
        QFETCH(QString, text);
        const Sandbox box;
        // The second has a byte that is not UTF-8.
        for (const QByteArray& file : {text.toUtf8(), text.toUtf8().replace("secret", "secret\xe9")}) {
            QCOMPARE(box.run({"render", "-", "-o", "a.png", "--encoding", "UTF-8"}, file).status, 0);
            const QString source = documentOf(box.read("a.png")).value().text;
            QVERIFY2(!source.contains("secret") && parseFirst(source).diagram == parseFirst(text).diagram,
                     qPrintable(source));
        }
    }

    void onlyPicturesInTheFolderAreExported() {
        const Sandbox box;
        QDir(box.path("")).mkpath("notes/photos");
        QImage photo(60, 40, QImage::Format_RGB32);
        photo.fill(Qt::red);
        photo.setText("Author", "secret");
        QVERIFY(photo.save(box.path("notes/photos/a b.png")) && photo.save(box.path("outside.png")));
        QVERIFY(QFile::link(box.path("outside.png"), box.path("notes/link.png")));
        box.write("notes/text.png", "secret");
        box.write(
            "notes/post.md",
            "7k/8/8/8/8/8/8/K7\n\n![one](photos/a%20b.png)\n\n![](../outside.png) ![](link.png) ![](text.png) ![](" +
                box.path("outside.png").toUtf8() + ") ![far](https://example.org/a.png)\n");
        const Sandbox::Run run = box.run({"render", "notes/post.md", "-o", "post.html"});
        QVERIFY2(run.errors.contains("outside.png, link.png, text.png"), qPrintable(run.errors));
        const QString html = box.read("post.html");
        QCOMPARE(html.count("<img"), 1);
        QVERIFY(html.contains("<a href=\"https://example.org/a.png\">far</a>"));
        const QByteArray png =
            QByteArray::fromBase64(QRegularExpression("png;base64,([^\"]+)").match(html).captured(1).toLatin1());
        QCOMPARE(QImage::fromData(png).pixelColor(0, 0), QColor(Qt::red));
        QVERIFY(!png.contains("secret"));

        QCOMPARE(box.run({"render", "notes/post.md", "-o", "copy.md"}).status, 0);
        QCOMPARE(box.read("photos/a b.png"), box.read("notes/photos/a b.png"));
        box.write("photos/a b.png", "another");
        QCOMPARE(box.run({"render", "notes/post.md", "-o", "copy.md"}).status, 1);
        QCOMPARE(box.read("photos/a b.png"), "another");
    }

    void whatIsLeftOutIsNamed() {
        const Sandbox::Run run =
            Sandbox().run({"render", "-", "-o", "a.html", "--prose", "wikitext"}, "a {{Navbox}}\n7k/8/8/8/8/8/8/K7");
        QVERIFY2(run.status == 0 && run.errors.contains("left out: Navbox"), qPrintable(run.errors));
    }
};

BOARDMARK_SUITE(WordsTest)

} // namespace boardmark::testing::words_test

#include "words_test.moc"
