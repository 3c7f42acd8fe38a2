#include "model/go/shaping.h"
#include "model/go/tile.h"
#include "parsers/api/capabilities.h"
#include "parsers/markup/tiles/tile_format.h"
#include "parsers/markup/tiles/writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::tiles_laws_test {

namespace {

QStringList cellCodes() {
    return QString("GMD GMD GN_ GSE GHC B__ W__ BTR GDI W~A G~Z B~0 WA1 WC0 ARN ___ B1_C_2 G9_H_0").split(' ');
}

QString randomCaption(QRandomGenerator& random) {
    return pick(random, {"", "Black to play", "Two\nlines", "黒先 <b>&amp; \"%1\"", "</span></div>", "a  b",
                         "<img src=GMD.gif>", "{{Schachbrett}} [go]$$ X[/go]"});
}

go::Diagram randomBoard(QRandomGenerator& random, const Format& format, const QStringList& codes) {
    Diagram diagram = go::Diagram{.points = {random.bounded(3, 8), random.bounded(3, 8)},
                                  .edges = go::Edges::fromInt(random.bounded(16)),
                                  .caption = randomCaption(random)};
    const int density = pick(random, {10, 50, 100});
    for (const Cell cell : CellsOf(areaOf(diagram))) {
        if (chance(random, density))
            diagram = format.withCode(diagram, cell, pick(random, codes)).value();
    }
    return std::get<go::Diagram>(diagram);
}

Diagram randomDiagram(QRandomGenerator& random) {
    return randomBoard(random, tiles::format(), cellCodes());
}

QString restyle(const QString& html, QRandomGenerator& random) {
    const qsizetype begin = html.indexOf("<img");
    const qsizetype end = html.indexOf(QRegularExpression("<span|</div"));
    QString board = html.sliced(begin, end - begin);
    board.replace(QRegularExpression(R"re(<img\nsrc="(...).gif" width="(\d+)" height="20" alt="([^"]*)">)re"),
                  pick(random, {R"(<img src="\1.gif" width="\2" height="20" alt="\3">)", "<IMG\nSRC=\\1.GIF>",
                                R"(<img alt='a>b' width=\2 src = 'http://example.org/go/\1.gif?v=1' />)",
                                "<img\tborder=0\n src=\"../\\1.gif\" alt=\\1>", R"(<img src=\1.gif alt="">)"}));
    if (chance(random, 30))
        board = board.toLower();
    if (chance(random, 30))
        board.replace("~", "%7E");
    const QString rest = html.sliced(end).chopped(6);
    switch (random.bounded(4)) {
    case 0: return html.first(begin) + '\n' + board + rest + "\n</div>";
    case 1: return "<table><tr><td>" + board.replace("<br>", "</td></tr>\n<tr><td>") + "</td></tr></table>" + rest;
    default: return "<p>" + board.replace("<br>", pick(random, {"<BR>", "<br />\n"})) + rest + "</p>";
    }
}

Diagram reshape(Diagram any, QRandomGenerator& random) {
    go::Diagram diagram = std::get<go::Diagram>(std::move(any));
    switch (random.bounded(6)) {
    case 0: diagram.caption = randomCaption(random); return diagram;
    case 1: diagram.edges ^= pick(random, go::sides); return diagram;
    case 2: return go::reframed(diagram, {0, 0, 2, 2});
    case 3: return go::reframed(diagram, diagram.points.area().adjusted(-1, 0, 2, 1));
    case 4: return go::rotatedClockwise(diagram);
    default: return go::withColorsSwapped(go::mirrored(diagram, Qt::Horizontal));
    }
}

} // namespace

class TilesLawsTest : public QObject {
    Q_OBJECT

private slots:
    void laws() { checkLaws({&tiles::format(), randomDiagram, restyle, cellCodes(), reshape}); }

    void goToTilesAndBackKeepsWhatBothHold() {
        const Format& forum = *formatNamed(u"go");
        const auto through = [](const Diagram& diagram, const Format& format) {
            return goDiagram(format.convert(diagram).text);
        };
        QRandomGenerator random(1);
        for (int i = 0; i < 300; ++i) {
            go::Diagram diagram = randomBoard(random, forum, QString(". , X O B W # @ Y Q C S T _ a z").split(' '));
            diagram.caption = pick(random, {"", "a < b & c", "Two\nlines"});
            // An edge needs an empty point to show it.
            diagram.points[{0, 0}] = diagram.points[{diagram.columns() - 1, diagram.rows() - 1}] = {};
            const int first = pick(random, {1, 8, 97, 113});
            for (int x = 1; x < diagram.columns(); ++x)
                diagram.points[{x, 1}] = {.stone = (x + i) % 2 ? go::Stone::Black : go::Stone::White,
                                          .number = first + x};
            const go::Diagram back = through(through(diagram, tiles::format()), forum);
            QVERIFY2(back.points == diagram.points && back.edges == diagram.edges && back.caption == diagram.caption,
                     qPrintable(linesOf(back)));
        }
    }

    void namesTheTilesThatItUses() {
        QRandomGenerator random(2);
        for (int count = 1; count <= 7; ++count) {
            const Diagram diagram = tiles::format().fit(randomDiagram(random)).diagram;
            QStringList used;
            for (const auto& match : QRegularExpression("\nsrc=\"(...)").globalMatch(tiles::format().write(diagram)))
                used += match.captured(1);
            QStringList listed;
            for (const go::Tile& tile : tiles::format().as<TileImages>()->tilesOf(diagram))
                listed += tile.name;
            QCOMPARE(listed, used);
        }
    }

    void whateverIsReadFitsAndWritesBack() {
        QRandomGenerator random(3);
        const QStringList names = QString("GMD GNW GS_ B__ B1_ C_2 X_2 ___ QQQ é B0_").split(' ');
        for (int i = 0; i < 1000; ++i) {
            QString html;
            for (int j = random.bounded(25); j > 0; --j)
                html += chance(random, 25) ? pick(random, {"<br>", "<br>", "<td>", "<tr>", "x", "<"})
                                           : "<img src=" + pick(random, names) + ".gif>";
            for (const Span& span : scanAll(html)) {
                const Parsed parsed = span.format->parse(span.range.in(html));
                const Fitted fitted = span.format->fit(parsed.diagram);
                QVERIFY2(parsed.editable && fitted.acceptable(), qPrintable(html));
                QVERIFY2(fitted.diagram == parsed.diagram, qPrintable(html));
                QVERIFY2(parseFirst(span.format->write(fitted.diagram)).diagram == parsed.diagram, qPrintable(html));
            }
        }
    }
};

BOARDMARK_SUITE(TilesLawsTest)

} // namespace boardmark::testing::tiles_laws_test

#include "tiles_laws_test.moc"
