#include "model/chess/shaping.h"
#include "parsers/markup/tiles/tile_names.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::guides_test {

/// Our tables against the public documents that define the markups.
class GuidesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_SHARED_FILES(); }

    void theGuideListsTheSameTiles() {
        const QString guide = contentsOf(sharedPath("reference/go-gif-tiles.txt"));
        QStringList listed = guide.section("so far:", 1)
                                 .section("====", 0, 0)
                                 .remove(QRegularExpression(R"(\(.*\))"))
                                 .simplified()
                                 .split(' ');
        QStringList ours;
        for (const tiles::Tile& tile : tiles::allTiles()) {
            if (tiles::isInOriginalSet(tile.name))
                ours += tile.name;
        }
        listed.sort();
        ours.sort();
        QCOMPARE(ours, listed);
    }

    void startPositionsAreThoseOfTheTemplatesGuide() {
        const QString guide = contentsOf(sharedPath("reference/chess-wiki-templates.txt"));
        int compared = 0;
        for (const Span& span : scanAll(guide)) {
            const auto shown = std::get<chess::Diagram>(span.format->parse(span.range.in(guide)).diagram);
            if (shown.footer.contains("start")) {
                QCOMPARE(chess::withStartPosition(shown).value().squares, shown.squares);
                ++compared;
            }
        }
        QCOMPARE(compared, 6);
    }
};

BOARDMARK_SUITE(GuidesTest)

} // namespace boardmark::testing::guides_test

#include "guides_test.moc"
