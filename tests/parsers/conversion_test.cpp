#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/go/coordinates.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::conversion_test {
namespace {

Markup converted(const QString& record, const Writer& writer, RecordSelection selection = {}) {
    selection.moveLimit = selection.moveLimit > 0 ? selection.moveLimit : writer.moveLimit();
    return markupOf(readRecord(record)->excerpt(selection), writer);
}

const Writer& writerNamed(const QString& id) {
    return **std::ranges::find_if(allWriters(), [&](const Writer* writer) { return writer->id() == id; });
}

/// Those of all the diagrams in a text, or of all the games if it is a record.
std::vector<go::Move> movesIn(const QString& text) {
    std::vector<Diagram> diagrams;
    const Input input = classifyText(text).value();
    diagrams.reserve(input.spans.size());
    for (int index = 0; index < std::ssize(input.spans); ++index)
        diagrams.push_back(Post{input.document.text, input.spans}.parse(index).diagram);
    for (int game = 0; input.record && game < input.record->gameCount(); ++game) {
        for (const CommentedDiagram& passage : input.record->excerpt({.game = game}).passages)
            diagrams.push_back(passage.diagram);
    }
    std::vector<go::Move> moves;
    for (const Diagram& diagram : diagrams)
        std::ranges::copy(go::movesOf(std::get<go::Diagram>(diagram)), std::back_inserter(moves));
    return moves;
}

/// The first move of the game that is neither written in its turn nor named by a loss.
std::optional<int> firstVanished(const std::vector<go::Move>& game, int side, const Markup& markup) {
    const std::vector<go::Move> written = movesIn(markup.text);
    auto next = written.begin();
    for (const go::Move& move : game) {
        if (next != written.end() && next->color == move.color && next->cell == move.cell) {
            ++next;
            continue;
        }
        const QRegularExpression naming(move.cell ? "\\b" + go::pointName(startBoard(side), *move.cell) + ':'
                                                  : "\\d+ passes");
        // Tiles count from 1 again after 120.
        const bool isInCaption =
            !move.cell && markup.text.contains(
                              QRegularExpression(QString("\\b(%1|%2) passes").arg(move.number).arg(move.number - 120)));
        if (!isInCaption && markup.losses.filter(naming).isEmpty())
            return move.number;
    }
    return std::nullopt;
}

QStringList randomChessGame(QRandomGenerator& random, int plies) {
    chess::Position position = chess::Position::start();
    QStringList moves;
    while (moves.size() < plies && !chess::legalMoves(position).empty()) {
        const chess::Move move = pick(random, chess::legalMoves(position));
        moves += chess::moveText(position, move);
        position.play(move);
    }
    return moves;
}

} // namespace

/// Records, written in each markup.
class ConversionTest : public QObject {
    Q_OBJECT

private slots:
    void aGoRecordKeepsEveryMoveOrNamesIt() {
        for (int seed = 1; seed <= rounds(25); ++seed) {
            QRandomGenerator random(seed);
            const int side = pick(random, {5, 7, 9});
            const std::vector<go::Move> game = randomGame(random, side, random.bounded(1, 160));
            RecordSelection selection{.withComments = chance(random, 50)};
            if (chance(random, 30))
                selection = {.kind = RecordSelection::Kind::Figures, .moveLimit = 40};
            for (const Writer* writer : allWriters()) {
                if (writer->game() != Game::Go)
                    continue;
                const Markup markup = converted(recordOfGame(game, side), *writer, selection);
                const std::optional<int> vanished = firstVanished(game, side, markup);
                QVERIFY2(!vanished, qPrintable(QString("seed %1, %2: move %3; %4")
                                                   .arg(seed)
                                                   .arg(writer->id())
                                                   .arg(vanished.value_or(0))
                                                   .arg(markup.losses.join("; "))));
            }
        }
    }

    void aChessRecordKeepsEveryMoveOrSaysSo() {
        for (int seed = 1; seed <= rounds(10); ++seed) {
            QRandomGenerator random(seed);
            const QStringList moves = randomChessGame(random, 60);
            for (const Writer* writer : allWriters()) {
                if (writer->game() != Game::Chess)
                    continue;
                const Markup markup = converted("[Event \"x\"]\n\n1. " + moves.join(' ') + " *", *writer,
                                                {.withComments = true, .movesAsProse = true});
                qsizetype at = 0;
                for (const QString& move : moves)
                    at = at < 0 ? at
                                : markup.text.indexOf(QString(move).remove(QRegularExpression("[QRBN]?[+#]?$")), at);
                QVERIFY2(at >= 0 || !markup.losses.filter("no place for the comments and moves").isEmpty(),
                         qPrintable(QString("seed %1, %2").arg(seed).arg(writer->id())));
            }
        }
    }

    void aMoveOnACapturedPointStartsAGobanFollowUp() {
        const Markup markup = converted("(;GM[1]SZ[5];B[ba];W[aa];B[ab];W[cc];B[aa];W[dd])", writerNamed("goban"));
        QCOMPARE(markup.losses, QStringList());
        const QStringList plays = playsIn(markup.text);
        QCOMPARE(plays.size(), 2);
        QVERIFY2(plays[1].endsWith(" B5@1:1 W6@4:4"), qPrintable(plays[1]));
    }

    void aNotesMarkDoesNotOutliveIt() {
        const Markup markup = converted("(;SZ[5]AW[aa]AB[ab];B[ba];W[cc];B[aa])", writerNamed("goban"));
        QCOMPARE(goDiagram(markup.text).points[Cell(0, 0)], go::Point{.stone = go::Stone::White});
    }

    void everyLossIsNamed_data() {
        QTest::addColumn<QString>("record");
        QTest::addColumn<QString>("writer");
        QTest::addColumn<QStringList>("losses");
        QTest::newRow("the colour of an arrow")
            << "1. e4 {[%cal Ra3a5]} *"
            << "chess" << QStringList("Arrows and highlights become the template's own marks, without colours.");
        QTest::newRow("a caption of ours is none") << "1. e4 *"
                                                   << "fen" << QStringList();
        QTest::newRow("the author's name for a figure")
            << "(;SZ[5]FG[0:Ladder];B[aa])"
            << "goban" << QStringList("The Goban template has no caption: “Ladder”.");
        QTest::newRow("a pass") << "(;SZ[5];B[aa];W[];B[bb])"
                                << "goban" << QStringList("The Goban template has no caption: “2 passes”.");
        QTest::newRow("a comment") << "(;SZ[5];B[aa]C[Good])"
                                   << "sgf"
                                   << QStringList(
                                          "This markup has no place for the comments and moves between the diagrams.");
    }
    void everyLossIsNamed() {
        QFETCH(QString, record);
        QFETCH(QString, writer);
        QTEST(converted(record, writerNamed(writer), {.withComments = true}).losses, "losses");
    }
};

BOARDMARK_SUITE(ConversionTest)

} // namespace boardmark::testing::conversion_test

#include "conversion_test.moc"
