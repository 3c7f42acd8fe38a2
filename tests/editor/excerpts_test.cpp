#include "app/editor/browser/game_excerpts.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::excerpts_test {
namespace {

constexpr const char* twoGames = "(;SZ[9]PB[Ann];B[aa];W[bb](;B[cc];W[dd])(;B[ee]))(;SZ[9]PB[Bo];B[ff])";

/// What the game browser holds, with no widget.
struct Browser {
    explicit Browser(const QString& document = {}) {
        editor.document().reset({document, {}}, scanAll(document), {});
        games.add({.record = record});
    }

    ExcerptRequest request(const ExcerptOptions& options) const {
        return excerptRequestFor(editor, games, game, options, nullptr);
    }

    Editor editor;
    std::shared_ptr<const Record> record = readRecord(twoGames);
    GameListModel games;
    BrowserState game{record, 0};
};

} // namespace

class ExcerptsTest : public QObject {
    Q_OBJECT

private slots:
    void aVariationSharesItsFirstMoves() {
        Browser browser;
        browser.game.goTo({.variation = 1, .move = 3});
        QCOMPARE(browser.request({}).parts.at(0).selection.variation, 1);
        browser.game.stepTo(2);
        QCOMPARE(browser.game.place().variation, 0);
        browser.game.stepTo(3);
        QCOMPARE(browser.game.place().variation, 1);
    }

    void movesAreSplitForTheDocumentsMarkup() {
        const ExcerptRequest request = Browser("[go]$$\n$$ . X[/go]").request({});
        QCOMPARE(request.format->id(), "go");
        QCOMPARE(request.parts.at(0).selection.moveLimit, 10);
    }

    void aLongFigureGetsAMarkupThatHoldsIt() {
        const ExcerptRequest request =
            Browser("[go]$$\n$$ . X[/go]").request({.scope = ExcerptOptions::Scope::Figures, .moveLimit = 50});
        QVERIFY(request.format->id() != "go");
        QCOMPARE(request.parts.at(0).selection.moveLimit, 50);
    }

    void aSearchChoosesTheGames() {
        Browser browser;
        QCOMPARE(browser.request({.scope = ExcerptOptions::Scope::Games}).parts.size(), 2);
        browser.games.setSearch("Bo");
        const std::vector<RecordPart> problems = handoutProblems(browser.games, browser.game);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems.front().selection.game, 1);
    }
};

BOARDMARK_SUITE(ExcerptsTest)

} // namespace boardmark::testing::excerpts_test

#include "excerpts_test.moc"
