#include "app/editor/document/highlighting.h"
#include "app/editor/document/surroundings.h"
#include "model/post/article_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/random_post.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::sections_test {
namespace {

QStringList described(const article::Article& blocks) {
    QStringList lines;
    for (const article::Block& block : blocks)
        lines += QString("%1 %2 %3 %4")
                     .arg(static_cast<int>(block.kind))
                     .arg(block.number)
                     .arg(block.frames.size())
                     .arg(block.text());
    return lines;
}

QStringList readInSections(const Document& document) {
    QStringList lines;
    for (auto section = document.sectionAt(0); section; section = document.sectionAt(section->range.end))
        lines += described(section->blocks);
    return lines;
}

QStringList readWhole(const Document& document) {
    const Post post = document.post();
    return described(article::articleOf({.tree = treeOf(post),
                                         .text = post.text,
                                         .sideOf = [&](int index) { return sideOf(post, index); },
                                         .gameOf = [&](int index) { return gameTextOf(post, index); }}));
}

void type(Document& document, int position, const QString& text, int removed = 0) {
    document.apply(Patch::verbatim({{{position, position + removed}, text}}), {});
}

} // namespace

/// The document's prose, as the page, the outline and the text pane read it.
class SectionsTest : public QObject {
    Q_OBJECT

private slots:
    void sectionsReadAsTheWholeDoesWhateverIsTyped() {
        const QStringList pieces{"a",    "\n",   "\n\n", "[quote]", "[/quote]",     "{{",
                                 "}}",   "<!--", "-->",  "```\n",   "<ref>b</ref>", "{|\n|",
                                 "\n|}", "%%",   "{",    "\n> ",    "* ",           "<ul><li>"};
        for (int seed = 1; seed <= rounds(14); ++seed) {
            QRandomGenerator random(seed);
            const Spellings& spellings = allSpellings()[seed % allSpellings().size()];
            QString text;
            while (text.size() < 12'000)
                text += randomPost(random, spellings).text + "\n\n";
            Document document;
            document.reset({text, {}});
            document.chooseDialect(*dialectNamed(QString(spellings.dialect)));
            QVERIFY(document.sectionAt(0)->range.end < text.size());
            for (int edit = 0; edit < 6; ++edit) {
                const QStringList inSections = readInSections(document);
                const QStringList whole = readWhole(document);
                if (inSections != whole)
                    qWarning("Seed %d, edit %d", seed, edit);
                QCOMPARE(inSections, whole);
                const int position = random.bounded(static_cast<int>(document.text().size()) - 5);
                const QString piece = pick(random, pieces);
                type(document, position, piece, random.bounded(4));
                QVERIFY(document.spans() == findDiagrams(document.text(), document.dialect()));
            }
        }
    }

    void markupThatSpansSectionsIsFollowed_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("nested quotations") << "markdown"
                                           << "[quote]\n[quote]\na\n[/quote]\n\n%1[/quote]\n\nb";
        QTest::newRow("an unclosed comment") << "markdown"
                                             << "a\n\n<!--\n\n%1";
        QTest::newRow("unclosed details") << "markdown"
                                          << "<details>\n\n%1";
        QTest::newRow("an unclosed list") << "html"
                                          << "<div>%1<ul><li>a</div>b";
    }
    void markupThatSpansSectionsIsFollowed() {
        QFETCH(QString, dialect);
        QFETCH(QString, pattern);
        Document document;
        document.reset({pattern.arg(QString("<p>Some words.</p>\n\n").repeated(100)), {}});
        document.chooseDialect(*dialectNamed(dialect));
        QCOMPARE(readInSections(document), readWhole(document));
    }

    void realArticlesReadTheSameInSections() {
        SKIP_WITHOUT_SHARED_FILES();
        for (const char* name :
             {"wiki/enwiki-7099.wiki", "wiki/frwiki-820.wiki", "go/learn.md", "markups/chessbook-carlsbad.tex"}) {
            Document document;
            document.reset(documentOf(contentsOf(sharedPath(QString("corpus/") + name))).value(), name);
            QCOMPARE(readInSections(document), readWhole(document));
        }
    }

    void theDialectDoesNotFlipWhileTheUserTypes() {
        Document document;
        document.reset({"[go]$$\n$$ X[/go]\n", {}});
        for (const QChar key : QString("== A ==\n'''b''' {{c}} [[d]]<ref>e</ref>"))
            type(document, static_cast<int>(document.text().size()), key);
        QCOMPARE(document.dialect().id(), "bbcode");
        type(document, 0, "# A pasted post\n\nwith **bold** words.", static_cast<int>(document.text().size()));
        QCOMPARE(document.dialect().id(), "markdown");
        document.setPath("a.tex");
        QCOMPARE(document.dialect().id(), "latex");
        document.chooseDialect(*dialectNamed(u"plain"));
        document.setPath("a.md");
        QCOMPARE(document.dialect().id(), "plain");
    }

    void aDiagramInACommentIsNone() {
        Document document;
        document.reset({"a\n\n7k/8/8/8/8/8/8/K7\n\n%%\n", {}}, "a.md");
        QCOMPARE(document.count(), 1);
        type(document, 0, "%%");
        QCOMPARE(document.count(), 0);
        document.chooseDialect(*dialectNamed(u"plain"));
        QCOMPARE(document.count(), 1);
    }

    void theOutlineShowsHeadingsAndOwnWords_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("entries");
        QTest::newRow("a heading") << "## A\n\nIntro.\n\n@\n\nOne.\n\n@\n\n## B\n\nTwo."
                                   << "A/One. /";
        QTest::newRow("a lead-in") << "@\n\nNext:\n\n@"
                                   << "/ /Next:";
        QTest::newRow("a spoiler") << "@[hide]Answer.\n\n@ More.[/hide] Later."
                                   << "/ hidden";
        QTest::newRow("a comment") << "## A <!-- b -->\n\n@ %% c %% d"
                                   << "A/d";
        QTest::newRow("an infobox") << "{{Infobox\n|image = @\n|name = a\n}}\n'''Lead.'''"
                                    << "/Lead.";
    }
    void theOutlineShowsHeadingsAndOwnWords() {
        QFETCH(QString, text);
        Document document;
        document.reset({text.replace("@", "[go]$$\n$$ X[/go]"), {}});
        QStringList entries;
        for (int index = 0; index < document.count(); ++index) {
            const Surroundings around = surroundingsOf(document, index);
            entries += around.isHidden ? "hidden" : around.heading + '/' + around.words;
        }
        QTEST(entries.join(' '), "entries");
    }

    void theProsesMarkupIsHighlighted() {
        Document document;
        document.reset({"## A\n**b** c <!-- d -->", {}}, "a.md");
        QStringList marked;
        for (const HighlightToken& token : tokensIn(document, {0, static_cast<int>(document.text().size())}))
            marked += token.range.in(document.text()).trimmed().toString();
        QCOMPARE(marked, (QStringList{"## A", "##", "**", "**", "<!-- d -->"}));
    }
};

BOARDMARK_SUITE(SectionsTest)

} // namespace boardmark::testing::sections_test

#include "sections_test.moc"
