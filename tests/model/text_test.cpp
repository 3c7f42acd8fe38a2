#include "model/games/board_model.h"
#include "model/games/description.h"
#include "model/images/stored_source.h"
#include "model/text/change_set.h"
#include "model/text/pattern.h"
#include "parsers/prose/wikitext/wikitext.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

namespace boardmark::testing::text_test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void aPositionMapsThroughChanges_data() {
        QTest::addColumn<int>("position");
        QTest::addColumn<int>("before");
        QTest::addColumn<int>("after");
        QTest::newRow("ahead of all") << 1 << 1 << 1;
        QTest::newRow("at an insertion") << 2 << 2 << 5;
        QTest::newRow("where a replacement starts") << 4 << 7 << 7;
        QTest::newRow("inside it") << 6 << 7 << 8;
        QTest::newRow("where it ends") << 8 << 8 << 8;
        QTest::newRow("past all") << 9 << 9 << 9;
    }
    void aPositionMapsThroughChanges() {
        QFETCH(int, position);
        const ChangeSet changes({{{4, 8}, "x"}, {{2, 2}, "abc"}});
        QTEST(changes.map(position, ChangeSet::Bias::Before), "before");
        QTEST(changes.map(position, ChangeSet::Bias::After), "after");
    }

    void changesMapInvertAndCombine() {
        for (int seed = 1; seed <= rounds(300); ++seed) {
            QRandomGenerator random(seed);
            const QString start = "abcdefghijklmnopqrst";
            QString text = start;
            std::vector<ChangeSet> steps;
            for (int step = random.bounded(1, 4); step > 0; --step) {
                Replacements replacements;
                for (int at = random.bounded(8); at + 3 < text.size(); at += random.bounded(3, 12))
                    replacements.push_back({{at, at + random.bounded(3)}, QString(random.bounded(4), '#')});
                const ChangeSet& changes = steps.emplace_back(replacements);
                const QString after = applied(text, replacements);
                QCOMPARE(applied(after, changes.inverted(text).replacements()), text);
                for (TextRange pair{0, 2}; pair.end <= text.size(); pair = pair.shifted(1))
                    QVERIFY(!changes.keeps(pair) || changes.map(pair).in(after) == pair.in(text));
                text = after;
            }
            QCOMPARE(applied(start, ChangeSet::combined(steps, text).replacements()), text);
        }
    }

    void findsPlacesWhateverTheLineEnds() {
        const QString text = "a\r\nb\rc\n😀d";
        LineColumnFinder finder(text);
        for (const auto& [character, line, column] :
             {std::tuple(u'd', 4, 2), std::tuple(u'b', 2, 1), std::tuple(u'c', 3, 1)}) {
            const LineColumn place = finder.placeOf(static_cast<int>(text.indexOf(character)));
            QCOMPARE(std::pair(place.line, place.column), std::pair(line, column));
        }
    }

    void aStoredSourceOfAnySizeComesBack() {
        QRandomGenerator random(1);
        for (const int size : {1, 2, 511, 1024, 5000, 40000, 300000}) {
            for (const int alphabet : {2, 256}) {
                QByteArray source(size, 0);
                std::ranges::generate(source, [&] { return static_cast<char>(random.bounded(alphabet)); });
                QCOMPARE(unpackedSource(packedSource(source)).value_or(""), source);
            }
        }
    }

    void aMinimalReplacementKeepsSurrogatePairsWhole() {
        Replacements replacements;
        replaceMinimally(replacements, u"a😀b", {0, 4}, u"a😁b");
        QCOMPARE(replacements, (Replacements{{{1, 3}, "😁"}}));
    }

    void showsWikitextAsAReaderSeesIt_data() {
        QTest::addColumn<QString>("wikitext");
        QTest::addColumn<QString>("shown");
        QTest::newRow("emphasis") << "'''a''' ''b'' '''''c''''' it's"
                                  << "*a* /b/ */c/* it's";
        QTest::newRow("tags") << "<b>a</b><BR />\n <small>b</small> 1<2"
                              << "*a*|b 1<2";
        QTest::newRow("links") << "[[Page]] [[Page|''text'']] [https://example.org site]"
                               << "Page /text/ site";
        QTest::newRow("entities") << "&lt;b&gt;&eacute;&#x265e;&#65;&bogus; &"
                                  << "<b>é♞A&bogus; &";
        QTest::newRow("references") << "a<ref name=x>{{cite|b}}</ref><ref name=y/>."
                                    << "a.";
        QTest::newRow("escapes") << "e8<nowiki>=''</nowiki>Q {{!}} {{nowrap|1. e4}}{{other|x}}"
                                 << "e8=''Q | 1. e4x";
        QTest::newRow("any entity") << "&ge;&hellip;&Rarr;"
                                    << "≥…↠";
        QTest::newRow("languages") << "{{lang|de|Zugzwang}} {{Lang|fr|''j'adoube''}}"
                                   << "Zugzwang /j'adoube/";
        QTest::newRow("paragraphs") << "draw<p>One</p>of"
                                    << "draw|One|of";
        QTest::newRow("unclosed") << "[[a {{b"
                                  << "[[a {{b";
    }
    void showsWikitextAsAReaderSeesIt() {
        QFETCH(QString, wikitext);
        QFETCH(QString, shown);
        QStringList lines;
        for (const Paragraph& paragraph : prose::styledWikitext(wikitext)) {
            lines += QString();
            for (const TextRun& run : paragraph) {
                const QString inner = run.italic ? '/' + run.text + '/' : run.text;
                lines.last() += run.bold ? '*' + inner + '*' : inner;
            }
        }
        QCOMPARE(lines.join('|'), shown);
    }

    void describesPositions() {
        const go::Diagram corner = board("/ | X 3 a/ | X Q ,/ --/ {AR A1 C2}");
        QCOMPARE(describeCell(corner, {1, 0}), "B2, black stone, move 3");
        QCOMPARE(describe(corner), "Go diagram, 3 by 2 points. Black stone: A2, A1. Black stone, move 3: B2. White "
                                   "stone, triangle: B1. Letter a: C2. Arrow from A1 to C2.");
        QCOMPARE(describe(chessDiagram("4k3/8/8/8/8/8/PP6/4K3")),
                 "Chess diagram, 8 by 8 squares. White king: e1. White pawn: a2, b2. Black king: e8.");
    }

    void aPatternKeepsAnInvalidByteAndMatchesPastIt() {
        const QChar invalid(0xdce9);
        const QString text = QString("1a%1 23b").replace("%1", invalid);
        const Pattern digits("\\d+");
        QCOMPARE(digits.countIn(text), 2);
        QCOMPARE(digits.split(text), QStringList({QString("a") + invalid + u' ', "b"}));
        QCOMPARE(digits.replacedIn(text, "#"), QString("#a") + invalid + " #b");
        QCOMPARE(digits.wrappedIn(text, "(", ")"), QString("(1)a") + invalid + " (23)b");
    }

    void anInvalidByteDoesNotStopEscaping() {
        const QChar invalid(0xdce9);
        const QChar valid(u'€');
        const QString words = "* [b]B1[/b] ''a'' <i> {{b}} __c__ \\d " + QString(valid);
        for (const Dialect* dialect : allDialects())
            QCOMPARE(dialect->escape(QString(words).replace(valid, invalid)),
                     dialect->escape(words).replace(valid, invalid));
    }

    void theBoardModelReportsOnlyChangedCells() {
        BoardModel model;
        const QAbstractItemModelTester tester(&model);
        model.setDiagram(board("/ . . ./ . . ."));
        model.setCursor({2, 0});
        QSignalSpy changes(&model, &BoardModel::dataChanged);
        model.setDiagram(board("B Caption/ . . ./ . X ."));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0][0].toModelIndex().data(), "2:2, black stone");
        QCOMPARE(model.cursor(), Cell(2, 0));
    }
};

BOARDMARK_SUITE(TextTest)

} // namespace boardmark::testing::text_test

#include "text_test.moc"
