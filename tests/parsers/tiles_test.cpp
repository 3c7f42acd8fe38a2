#include "model/games/shaping.h"
#include "model/games/tool.h"
#include "model/go/shaping.h"
#include "parsers/markup/tiles/tile_format.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/markup/tiles/writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::tiles_test {

namespace {

/// Tile names in brackets become tags, and slashes between them row breaks: "[GNW][GNE]/[GSW][GSE]".
QString html(QString names) {
    return names.replace("]/", "]<br>").replace(QRegularExpression(R"(\[(.*?)\])"), "<img src=\\1.gif>");
}

QString clicked(const QString& text, const go::Tool& tool, Cell cell) {
    return edited(text, [&](const Diagram& diagram) { return click(diagram, tool, cell, {}).diagram.value(); });
}

QString captioned(const QString& text, const QString& caption) {
    return edited(text, [&](Diagram diagram) {
        std::get<go::Diagram>(diagram).caption = caption;
        return diagram;
    });
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTileReadsAndWritesBack() {
        int inGuide = 0;
        for (const tiles::Tile& tile : tiles::allTiles()) {
            const QChar first = tile.name[0];
            QStringList names{tile.name};
            if (tile.part == tiles::Tile::Part::Left)
                names += first == '_' ? QString("___") : QChar(first.unicode() + 1) + QString("_7");
            else if (tile.part == tiles::Tile::Part::Right)
                names.prepend(QChar(first.unicode() - 1) + QString("1_"));
            const QString text = html("[GMD][" + names.join("][") + "]/[GMD][GMD]");
            const go::Diagram diagram = goDiagram(text);
            QCOMPARE(diagram.points[Cell(1, 0)].stone, tile.point.stone);
            QCOMPARE(parseFirst(text).problems.empty(), tiles::isInOriginalSet(tile.name));
            QVERIFY2(goDiagram(tiles::format().write(diagram)) == diagram, qPrintable(tile.name));
            // "07" is 7, which has a whole tile. The halves stay in the text until the point is edited.
            QCOMPARE(tiles::namesAt(diagram, {1, 0}),
                     tile.name.endsWith("0_") ? QStringList{first + QString("~7")} : names);
            QVERIFY(withCode(text, "1:1", "B__").contains(tile.name));
            inGuide += tiles::isInOriginalSet(tile.name) ? 1 : 0;
        }
        QCOMPARE(inGuide, 211);
        QCOMPARE(tiles::allTiles().size(), 239U);
    }

    void readsWhatTilesShow() {
        const go::Diagram diagram = goDiagram(html("[GNW][W1_][X_2][BB9]/[w%7Ea][G1_][H_0][ARW]/[___][___][GHC][BDI]"));
        const std::vector<go::Point> expected{{},
                                              {.stone = go::Stone::White, .number = 12},
                                              {.stone = go::Stone::Black, .number = 119},
                                              {.stone = go::Stone::White, .label = U'A'},
                                              {.number = 10},
                                              {.mark = go::Mark::Left},
                                              {.ground = go::Ground::Blank},
                                              {.ground = go::Ground::Star},
                                              {.stone = go::Stone::Black, .mark = go::Mark::Diamond}};
        QVERIFY(std::equal(expected.begin(), expected.end(), diagram.points.begin(), diagram.points.end()));
        QCOMPARE(diagram.edges, Qt::TopEdge | Qt::LeftEdge);
        QCOMPARE(diagram.firstNumber, 12);
        QCOMPARE(diagram.firstColor, go::Stone::White);
    }

    void findsDiagrams_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sizes");
        const auto row = [](const char* text, const char* sizes) {
            QTest::newRow(text) << html(QString(text).replace("@", "[GMD][GMD]")) << sizes;
        };
        row("Play [B~1] or [W1_][X_2], then @.", "");
        row("<p>[B~1]</p><!-- @/@ -->[logo][logo]/[new][top]", "");
        row("[inline/B~1][inline/W~2]", "");
        row("@", "2x1");
        row("See [B~1]/@/@/[W~2] is bad.", "2x2");
        row("@/@/<br>@/@/@", "2x2 2x3");
        row("<tr><td>@/@</td><td>@/@/@</td></tr><tr><td>@/@</td></tr>", "2x2 2x3 2x2");
        row("<tr><td>@</td></tr>\n<tr><td>@</td></tr>", "2x2");
        row("<tr><td>[GNW]<td>[B1_][C_2]<td>[GNE]<tr><td>[GSW]<td>[GS_]<td>[GSE]", "3x2");
        row("<a href=x>[G~A]</a>\n[GMD]<!-- c --><br>\n@", "2x2");
    }
    void findsDiagrams() {
        QFETCH(QString, text);
        QStringList sizes;
        for (const Span& span : scanAll(text)) {
            const QRect area = areaOf(span.format->parse(span.range.in(text)).diagram);
            sizes += QString("%1x%2").arg(area.width()).arg(area.height());
        }
        QTEST(sizes.join(' '), "sizes");
    }

    void erasingRestoresTheGridTile_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("whole") << html("[GNW][GN_][GNE]/[GW_][GMD][GE_]/[GSW][GS_][GSE]");
        QTest::newRow("corner") << html("[GNW][GN_][GN_]/[GW_][GMD][GMD]");
        QTest::newRow("notch") << html("[GNW][GNE][___][___]/[GW_][GMD][GNE]/[GSW][GS_][GSE]");
        QTest::newRow("open hole") << html("[GMD][GMD][GMD]/[GMD][___][___][GMD]/[GMD][GMD][GMD]");
        QTest::newRow("padded") << html("[___][___][___][___]/[GNW][GNE]/[GSW][GSE]");
        QTest::newRow("two boards") << html("[GW_][GMD][GE_]/[GSW][GS_][GSE]/[GNW][GN_][GNE]/[GW_][GMD][GE_]");
    }
    void erasingRestoresTheGridTile() {
        QFETCH(QString, text);
        const go::Diagram diagram = goDiagram(text);
        for (const Cell cell : CellsOf(diagram.points)) {
            if (diagram.points[cell].hasGrid())
                QCOMPARE(clicked(withCode(text, cellNumbers(cell), "B1_C_2"), {go::Tool::Kind::Erase}, cell), text);
        }
    }

    void theLastTileOfAnEdgeCanBeCovered() {
        QCOMPARE(withCode(html("[B__][GN_]/[GW_][GMD]"), "2:1", "W__"), html("[B__][W__]/[GW_][GMD]"));
    }

    void newTagsFollowTheirNeighbours() {
        const auto tag = [](const char* name, int width, const char* alt) {
            return QString("<IMG\r\nWIDTH=%2 SRC='go/%1.gif' ALT='%3'>").arg(name).arg(width).arg(alt);
        };
        const QString rest = tag("b%7ea", 30, "A") + tag("gmd", 30, "+");
        const QString text = tag("gmd", 30, "+") + rest;
        const QString two = withCode(text, "1:1", "W1_ X_2");
        QCOMPARE(two, tag("w1_", 15, "white stone, move 12") + tag("x_2", 15, "") + rest);
        QCOMPARE(withCode(two, "1:1", "GMD"), text);
        QCOMPARE(withCode(text, "1:1", "G~B"), tag("g%7eb", 30, "letter B") + rest);
    }

    void namesAndKeepsWhatItCannotRead_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("repaired");
        QTest::newRow("name") << "[GMD][G__]"
                              << "G__"
                              << "not the name of a tile"
                              << "[GMD][G__]";
        QTest::newRow("half") << "[GMD][B1_]"
                              << "B1_"
                              << "other half"
                              << "[GMD][B1_]";
        QTest::newRow("mismatch") << "[GMD][B1_][X_2]"
                                  << "B1_"
                                  << "other half"
                                  << "[GMD][B1_][X_2]";
        QTest::newRow("blank") << "[GMD][___]"
                               << "___"
                               << "other half"
                               << "[GMD][___][___]";
        QTest::newRow("short") << "[GW_]" << html("[GW_]") << "1 wide"
                               << "[GW_][___][___]";
        QTest::newRow("rare") << "[GMD][WA1]"
                              << "WA1"
                              << "older sites"
                              << "[GMD][WA1]";
    }
    void namesAndKeepsWhatItCannotRead() {
        QFETCH(QString, row);
        QFETCH(QString, message);
        QFETCH(QString, repaired);
        const QString text = html("[GMD][GMD]/" + row);
        const std::vector<Problem> problems = parseFirst(text).problems;
        QCOMPARE(problems.size(), 1U);
        QVERIFY2(problems[0].message.contains(message), qPrintable(problems[0].message));
        QTEST(problems[0].range.in(text).toString(), "place");
        QCOMPARE(fixed(text), html("[GMD][GMD]/" + repaired));
        QCOMPARE(withCode(text, "1:1", "B__"), html("[B__][GMD]/" + row));
    }

    void anUnknownTagTurnsWithTheBoard() {
        const auto turn = [](const Diagram& diagram) { return go::rotatedClockwise(std::get<go::Diagram>(diagram)); };
        QCOMPARE(edited(html("[odd][B__]/[W__][GMD]"), turn), html("[W__][odd]/[GMD][B__]"));
    }

    void aClickInTheGapOfAShortRowFillsIt() {
        QCOMPARE(withCode(html("[GNW][GN_][GN_]/[GW_]/[GW_][GMD][GMD]"), "3:2", "B__"),
                 html("[GNW][GN_][GN_]/[GW_][GMD][B__]/[GW_][GMD][GMD]"));
    }

    void theCaptionIsOursAlone() {
        const QString text = html("[GMD][GMD]/[GMD][GMD]/<span>Prose</span>");
        QCOMPARE(goDiagram(text).caption, "");
        const QString with = captioned(text, "a<b\n&c");
        QVERIFY(with.endsWith(">a&lt;b<br>&amp;c</span><br><span>Prose</span>"));
        QCOMPARE(goDiagram(with).caption, "a<b\n&c");
        QCOMPARE(captioned(with, ""), text);
    }

    void typingInACaptionKeepsItsMarkup_data() {
        QTest::addColumn<QString>("caption");
        QTest::addColumn<QString>("written");
        QTest::newRow("at the end") << "See it ≥ b!"
                                    << "See <a href=x>it</a> &ge; <b>b</b>!<!--c-->";
        QTest::newRow("in a link") << "See i<t ≥ b"
                                   << "See <a href=x>i&lt;t</a> &ge; <b>b</b><!--c-->";
        QTest::newRow("an entity goes whole") << "See it  b"
                                              << "See <a href=x>it</a>  <b>b</b><!--c-->";
        QTest::newRow("across a tag") << "Set ≥ b"
                                      << "Se<a href=x>t</a> &ge; <b>b</b><!--c-->";
    }
    void typingInACaptionKeepsItsMarkup() {
        QFETCH(QString, caption);
        QFETCH(QString, written);
        const QString frame = html("[GMD][GMD]/[GMD][GMD]/") + "<span class=go-caption>%1</span>";
        QCOMPARE(captioned(frame.arg("See <a href=x>it</a> &ge; <b>b</b><!--c-->"), caption), frame.arg(written));
    }

    void linksAndCommentsGoWithTheirTiles() {
        const QString text = html("<a href=x>[B__]</a><!--b-->[GMD][GMD]/[GMD]<a href=y>[W__]</a>[GMD]");
        const auto reframed = [&](QRect area) {
            return edited(text, [&](const Diagram& diagram) { return cropped(diagram, area).value(); });
        };
        QCOMPARE(reframed({0, 0, 2, 2}), html("<a href=x>[B__]</a><!--b-->[GMD]/[GMD]<a href=y>[W__]</a>"));
        const QString turnedText = edited(text, [](const Diagram& diagram) { return rotated(diagram, 1).value(); });
        QCOMPARE(linesOf(goDiagram(turnedText)), "B/ . X/ O ./ . .");
        for (const char* kept : {"<a href=x>[B__]</a>", "<a href=y>[W__]</a>", "<!--b-->"})
            QVERIFY2(turnedText.contains(html(kept)), qPrintable(turnedText));

        const std::vector<Span> spans = scanAll(text);
        const Patch patch =
            patchDiagram({text, spans}, 0, cropped(Diagram(goDiagram(text)), {1, 0, 2, 2}).value()).value();
        QVERIFY(messagesOf(patch.losses).join(' ').contains("href=x"));
    }

    void namesWhatItCannotHold() {
        const auto losses = [](const char* lines) { return tiles::format().fit(board(lines)).losses; };
        QVERIFY(losses("/ X a 1 ,/ . _ T 2").empty());
        for (const char* lines : {"/ . Z", "/ . ?", "/ . *", "m121/ . 1", "/ . ./ {AR 1:1 2:1}", "/ . a/ [a|b]"})
            QVERIFY2(losses(lines).size() == 1 && !losses(lines)[0].minor, lines);
        for (const char* lines : {"c/ . .", "9/ . .", "Wm101/ . 1", "/ . . ./ . | ./ . . .", "/ ---/ X X/ . ."})
            QVERIFY2(losses(lines).size() == 1 && losses(lines)[0].minor, lines);
        const Fitted inner = tiles::format().fit(board("/ . . ./ . | ./ . . ."));
        QCOMPARE(tiles::namesAt(std::get<go::Diagram>(inner.diagram), {0, 1}), QStringList{"GE_"});
        QCOMPARE(clicked(html("[B__][GMD]"), {go::Tool::Kind::Mark, {.mark = go::Mark::Up}}, {0, 0}),
                 "refused: Tiles have arrows on empty points only.");
    }

    void aLongFigureBecomesARunOfForumDiagrams() {
        const go::Diagram figure = goDiagram(html("[B~1][GMD][W1_][X_2]/[GMD][GMD][GMD]"));
        QCOMPARE(formatNamed(u"go")->fitAll(figure).diagrams.size(), 2U);
    }

    void inlineTagsAreProse() {
        const go::Diagram diagram = goDiagram(html("[BTR][W1_][X_2]"));
        QCOMPARE(tiles::inlineTag(diagram, {0, 0}), R"(<img src="inline/BTR.gif" width="16" height="16" )"
                                                    R"(alt="black stone, triangle" style="vertical-align:middle">)");
        const QString halves = tiles::inlineTag(diagram, {1, 0});
        QCOMPARE(halves.count(R"(width="8")"), 2);
        QVERIFY(scanAll(halves + halves).empty());
    }

    void survivesFloods() {
        for (const char* opener : {"<img ", "<img src=\"", "<img src=GMD.gif ", "<!--", "<td ", "<a href='"})
            QCOMPARE(scanAll(html("[GMD][GMD]") + QString(opener).repeated(100'000)).size(), 1U);
        QVERIFY(parseFirst(html("[GMD]").repeated(101)).editable.error().contains("larger"));
    }
};

BOARDMARK_SUITE(TilesTest)

} // namespace boardmark::testing::tiles_test

#include "tiles_test.moc"
