#include "model/games/rules.h"
#include "model/go/shaping.h"
#include "model/tree/post_tree.h"
#include "parsers/editing/patch.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::relations_test {

namespace {

/// For each diagram "parent:after", or "-", then "!" and what a continuity error says.
QString summaryOf(const PostTree& tree) {
    QStringList entries;
    for (int index = 0; index < tree.count(); ++index) {
        const std::optional<ParentLink>& parentLink = tree.parentLinkOf(index);
        QString entry = parentLink ? QString("%1:%2").arg(parentLink->parent + 1).arg(parentLink->after) : "-";
        if (const std::optional<ContinuityError> error = tree.continuityErrorOf(index)) {
            entry += '!' + (error->number ? QString::number(*error->number) : QString());
            for (const Cell cell : error->cells)
                entry += '(' + cellNumbers(cell) + ')';
        }
        entries += entry;
    }
    return entries.join(' ');
}

PostTree treeOf(const std::vector<go::Diagram>& diagrams) {
    PostTree tree;
    for (const go::Diagram& diagram : diagrams)
        tree.append(historyOf(diagram));
    return tree;
}

std::vector<go::Diagram> diagramsOfGame(QRandomGenerator& random, int side, int moves) {
    const QString text = postOfGame(randomGame(random, side, moves), side);
    std::vector<go::Diagram> diagrams;
    for (const Span& span : scanAll(text))
        diagrams.push_back(goDiagram(span.range.in(text).toString()));
    return diagrams;
}

} // namespace

class RelationsTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatFollows_data() {
        QTest::addColumn<QStringList>("diagrams");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char* name, const QStringList& diagrams, const char* summary) {
            QTest::newRow(name) << diagrams << summary;
        };
        const QString first = "/ X 1 2 3 4 . .";
        row("a follow-up", {first, "m5/ X X O X O 1 ."}, "- 1:4");
        row("variations", {first, "m3/ X X O . . 1 .", "/ X X O . . . 1", "/ X . . . . . 1"}, "- 1:2 2:0 1:0");
        row("marks count for nothing", {first, "/ Y X @ a . . ."}, "- 1:2");
        row("no stone in common", {"/ 1 2 .", "/ . . 1"}, "- -");
        row("a capture and a ko",
            {"B 4 at triangle/ --/ X Q 1 O 2/ . X O . 3", "m5/ --/ X O . O O/ . X O . X",
             "m4/ --/ X . X O O/ . X O . X"},
            "- 1:4 1:3");
        row("a pass", {"B 2 passes/ X 1 3 .", "Wm2/ X X . 1", "m3/ X X . .", "Wm4/ X X X 1"}, "- 1:1 2:0 1:3");
        row("a smaller crop", {"/ --/ | . X 1 2 . O |", "Wm2/ --/ | . X X 1"}, "- 1:1");
        row("the other corner", {"6/ --/ | . X 1 2 . O |", "6/ --/ O . O |"}, "- 1:2");
        row("the most stones win", {"/ --/ | X 1 O", "/ --/ | X X", "/ --/ | X X O"}, "- 1:1 1:1");
        row("a side without stars", {"/ --/ . . . . X O 1 2", "/ --/ X O X O"}, "- 1:2");
        row("another board", {"/ --/ | X 1 |/ --", "/ --/ | X X . |/ --"}, "- -");

        row("a stale stone", {first, "m5/ . X O X O 1 X"}, "- -!(1:1)(7:1)");
        row("stale, numbered from 1", {first, "/ O X O X O 1 ."}, "- -!(1:1)");
        row("three stones are another position", {first, "m5/ . O O X O 1 X"}, "- -");
        row("a marked difference is meant", {first, "m5/ X X O X O 1 Y"}, "- -");
        row("a result with one more stone", {first, "/ X X O X O X ."}, "- -");
        row("similar problems", {"/ X O X O 1 2 .", "/ X O X O . 1 X", "/ X O X . 1 . X"}, "- - -");
        row("a number that is off", {first, "m7/ X X O X O 1 ."}, "- 1:4!5");
        row("a move elsewhere", {first, "Wm6/ X X O X O 1 ."}, "- 1:4");
        row("the game's own numbers", {first, "m57/ X X O X O 1 ."}, "- 1:4");
    }

    void findsWhatFollows() {
        QFETCH(QStringList, diagrams);
        std::vector<go::Diagram> boards;
        for (const QString& lines : diagrams)
            boards.push_back(board(lines));
        QTEST(summaryOf(treeOf(boards)), "summary");
    }

    void aGameIsOneQuietLineHoweverItIsCropped() {
        for (int seed = 0; seed < rounds(40); ++seed) {
            QRandomGenerator random(seed);
            const bool crops = seed % 2 == 1;
            std::vector<go::Diagram> diagrams = diagramsOfGame(random, crops ? 13 : 7, 45);
            if (crops)
                diagrams.back() = go::reframed(diagrams.back(), {0, 0, 9 + random.bounded(4), 9 + random.bounded(5)});
            const PostTree tree = treeOf(diagrams);
            QVERIFY2(tree.lineOf(0).size() == diagrams.size() && !summaryOf(tree).contains('!'),
                     qPrintable(QString("seed %1: %2").arg(seed).arg(summaryOf(tree))));
        }
    }

    void keepingUpGivesWhatStartingAfreshDoes() {
        for (int seed = 0; seed < rounds(10); ++seed) {
            QRandomGenerator random(seed);
            std::vector<go::Diagram> pool = diagramsOfGame(random, 7, 45);
            for (int more = 0; more < 20; ++more) {
                go::Diagram other = pool[random.bounded(5)];
                other = chance(random, 50) ? go::branchAfter(other, random.bounded(5)) : other;
                if (chance(random, 40))
                    other.points[{random.bounded(7), random.bounded(7)}] = {.stone = go::Stone::White};
                pool.push_back(other);
            }
            std::vector<SharedHistory> histories;
            PostTree kept;
            for (int step = 0; step < 80; ++step) {
                const auto at = histories.begin() + random.bounded(static_cast<int>(histories.size()) + 1);
                const auto place = at != histories.end() && chance(random, 50) ? histories.erase(at) : at;
                if (chance(random, 80))
                    histories.insert(place, historyOf(pick(random, pool)));
                kept.assign(
                    static_cast<int>(histories.size()), [&](int index) -> const auto& { return histories[index]; });
                PostTree fresh;
                for (const SharedHistory& history : histories)
                    fresh.append(history);
                QCOMPARE(summaryOf(kept), summaryOf(fresh));
            }
        }
    }
};

BOARDMARK_SUITE(RelationsTest)

} // namespace boardmark::testing::relations_test

#include "relations_test.moc"
