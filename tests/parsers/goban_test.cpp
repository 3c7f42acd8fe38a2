#include "model/go/coordinates.h"
#include "model/go/shaping.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::goban_test {

namespace {

const Format& goban() {
    return *formatNamed(u"goban");
}

const QStringList codes{".", "b", "w", "bT", "wS", "b1", "w1", "b0", "12", "00", "A", "I", "c"};

Diagram randomBoard(QRandomGenerator& random) {
    const QSize size = chance(random, 15) ? QSize(19, 19) : QSize(random.bounded(1, 10), random.bounded(1, 10));
    Diagram diagram = go::Diagram{.points = {size.width(), size.height()},
                                  .edges = size.width() == 19 ? go::allEdges : go::Edges::fromInt(random.bounded(16))};
    for (const Cell cell : CellsOf(QRect({}, size))) {
        if (chance(random, 30))
            diagram = goban().withCode(diagram, cell, pick(random, codes + QStringList{"x", "X"})).value();
    }
    return diagram;
}

QString restyle(QString text, QRandomGenerator& random) {
    text.replace("|=\n", pick(random, {"|=\n", "\n", "<!--7-->\n  ", ""}));
    if (chance(random, 40))
        text.replace(QRegularExpression(R"(\| (?=[ \w-]))"), "|");
    if (chance(random, 40))
        text.insert(text.size() - 2, "|20|note=kept");
    return text.replace("{{Goban", pick(random, {"{{Goban", "{{goban", "{{ Template:围棋棋盘"}));
}

Diagram reshape(Diagram any, QRandomGenerator& random) {
    auto diagram = std::get<go::Diagram>(std::move(any));
    switch (random.bounded(4)) {
    case 0: return go::rotatedClockwise(diagram);
    case 1: return go::mirrored(diagram, Qt::Horizontal);
    case 2: return randomBoard(random);
    default: diagram.edges ^= diagram.columns() == 19 ? go::Edges() : pick(random, go::sides);
    }
    return diagram;
}

} // namespace

class GobanTest : public QObject {
    Q_OBJECT

private slots:
    void laws() { checkLaws({&goban(), randomBoard, restyle, codes, reshape}); }

    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* text, const char* lines) { QTest::newRow(text) << text << lines; };
        row("{{Goban 3x2| b|uA|01|wT|02| c|20|u=u|l=l}}", "B/ -------/ | X a 1/ | Q 2 C");
        row("{{Goban 2x2|ul|u|l|x}}", "B/ -----/ | . ./ | . ,");
        row("{{Goban 2x1|w1|b2|u=|r=r}}", "W/ 1 2 |");
        row("{{棋盘_2x1\n|<!--a-->bS|X<!--b-->\n}}", "B/ # M");
        row("{{Goban 2x1|2=w}}", "B/ . O");
    }
    void reads() {
        QFETCH(QString, text);
        QTEST(linesOf(defaultFormat(Game::Go).fit(goDiagram(text)).diagram), "lines");
    }

    void theFullBoardHasItsEdgesAndStars() {
        for (const QString name : {"Goban", "Go board", "圍棋棋譜", "围棋棋盘"})
            QCOMPARE(goDiagram("{{" + name + "|}}"), go::emptyBoard({19, 19}));
    }

    void writesTheCodeThatTheWikiNeeds_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const QString& before, const char* place, const char* code,
                            const QString& after) {
            QTest::newRow(name) << "{{Goban " + before + "}}" << place << code << "{{Goban " + after + "}}";
        };
        row("a letter on the edge", "2x1|  |  |u=u", "2:1", "A", "2x1|  |uA|u=u");
        row("a stone has no prefix", "2x1|ul| u", "2:1", "b", "2x1|ul| b");
        row("the edge comes back", "2x2|ul| b| l|  ", "2:1", ".", "2x2|ul| u| l|  ");
        row("the template draws it", "2x1| b|  |u=u", "1:1", ".", "2x1|  |  |u=u");
        row("the last code of an edge", "2x1| b| u", "2:1", "w", "2x1| b| w|u=u");
        row("narrow cells", "3x1|b| | ", "2:1", "w", "3x1|b|w| ");
        row("two digits", "3x1|01|  |  ", "2:1", "w2", "3x1|01|02|  ");
        row("a comment", "2x1|  |  <!--1-->\n", "2:1", "b", "2x1|  | b<!--1-->\n");
        row("a missing point", "2x2| b|  \n", "2:2", "w", "2x2| b|  \n|  | w\n");
        row("an unknown code stays", "2x1|bQ|  ", "2:1", "w", "2x1|bQ| w");
    }
    void writesTheCodeThatTheWikiNeeds() {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, code);
        QTEST(withCode(text, place, code), "result");
    }

    void aStarComesBack() {
        const QString text = goban().write(go::emptyBoard({9, 9}));
        QCOMPARE(text.count("| x"), 5);
        QVERIFY(withCode(text, "C7", "c").contains("|-c"));
        QCOMPARE(withCode(withCode(text, "C7", "b"), "C7", "."), text);
    }

    void faultsHaveFixes() {
        QCOMPARE(fixed("{{Goban 2x1| A|  |u=u}}"), "{{Goban 2x1|uA|  |u=u}}");
        QCOMPARE(fixed("{{Goban 2x1|b |  }}"), "{{Goban 2x1| b|  }}");
        QCOMPARE(fixed("{{Goban 1x1| b|u=yes}}"), "{{Goban 1x1| b|u=u}}");
        QCOMPARE(messagesOf(parseFirst("{{Goban 1x1|bQ}}").problems), QStringList("“bQ” is not a known code."));
    }

    void aFigureIsCutWhereItsNumbersEnd() {
        const Conversion white = goban().fitAll(board("Wm11/ 1 2 . . ./ . . . . ./ . . . . ./ . . . . ./ . . . . ."));
        QCOMPARE(linesOf(white.diagrams.at(0)).left(6), "W/ 1 2");
        QCOMPARE(white.losses.size(), 1);
        const Conversion ko =
            goban().fitAll(board("B 4 at triangle/ . X O . ./ X Q 1 O ./ . X O . ./ 2 . 3 . ./ . . . . ."));
        QCOMPARE(ko.diagrams.size(), 2);
        QCOMPARE(std::get<go::Diagram>(ko.diagrams[1]).firstNumber, 4);
        QCOMPARE(ko.losses, QStringList());
    }

    void lossesAreNamed() {
        const QStringList losses = goban().convert(board("Bc Title/ B T k/ {AR 1:1 2:1}")).losses;
        for (const char* part : {"1:1: ", "2:1: ", "3:1: ", "“Title”", "arrows", "coordinates", "“Goban 3x1”"})
            QVERIFY2(losses.join('\n').contains(part), part);
    }
};

BOARDMARK_SUITE(GobanTest)

} // namespace boardmark::testing::goban_test

#include "goban_test.moc"
