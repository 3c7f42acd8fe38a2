#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "parsers/api/record.h"
#include "parsers/records/sgf/sgf_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace boardmark::testing::sgf_writer_test {

namespace {

using go::Stone;

Cell randomCell(const go::Diagram& diagram, QRandomGenerator& random) {
    return {random.bounded(diagram.columns()), random.bounded(diagram.rows())};
}

/// Up to `count` legal moves of alternating colours.
void playRandomly(go::Diagram& diagram, int count, QRandomGenerator& random) {
    go::Position position(diagram);
    for (int number = diagram.firstNumber; count > 0; --count) {
        const go::Move move{number, go::colorOfMove(diagram, number), randomCell(diagram, random)};
        if (position.legality(move.cell.value(), move.color) != go::Position::Legality::Legal)
            continue;
        position.play(move.cell, move.color);
        go::recordMove(diagram, move);
        ++number;
    }
}

go::Diagram randomGame(QSize size, QRandomGenerator& random) {
    go::Diagram diagram = go::emptyBoard(size);
    if (chance(random, 50)) {
        const QRect part(0, 0, random.bounded(3, size.width()), random.bounded(3, size.height()));
        const QPoint corner(size.width() - part.width(), size.height() - part.height());
        if (size.width() == size.height())
            diagram = go::reframed(diagram, chance(random, 50) ? part : part.translated(corner));
    }
    playRandomly(diagram, random.bounded(30), random);
    const go::Position start = go::positionAfter(diagram, 30);
    diagram = go::withoutMoves(diagram);
    for (const Cell cell : CellsOf(diagram.points)) {
        const go::Point empty = go::emptyPoint(go::emptyBoard(size), go::originOf(diagram) + cell, true);
        diagram.points[cell] = start.at(cell) == Stone::None ? empty : go::Point{.stone = start.at(cell)};
    }
    diagram.caption = pick(random, {"", "Black to play", "a]b\\c:d [e]", "Two\nlines!", "黒先"});
    diagram.coordinates = chance(random, 50);
    diagram.firstColor = pick(random, {Stone::Black, Stone::White});
    diagram.firstNumber = pick(random, {1, 1, 2, 140});
    playRandomly(diagram, random.bounded(120), random);
    if (go::movesOf(diagram).empty())
        diagram.firstNumber = 1;
    return diagram;
}

void annotate(go::Diagram& diagram, QRandomGenerator& random) {
    for (int i = random.bounded(8); i > 0; --i) {
        go::Point& point = diagram.points[randomCell(diagram, random)];
        // Marks that notes name must stay the only ones of their kind.
        const go::Mark mark = pick(random, {go::Mark::Circle, go::Mark::Square, go::Mark::Triangle, go::Mark::Cross});
        if (!point.hasContent() && chance(random, 30)) {
            point.ground = go::Ground::Shaded;
        } else if (point.isMove() || !diagram.caption.contains(" at ")) {
            point.ground = go::Ground::Grid;
            point.label = pick(random, {U'a', U'Z', U']', U':', U'\\', U'甲', U'😀'});
            point.mark = diagram.caption.contains(" at ") ? point.mark : mark;
        }
    }
    for (const go::Line::Kind kind : {go::Line::Kind::Arrow, go::Line::Kind::Plain}) {
        const go::Line line{kind, randomCell(diagram, random), randomCell(diagram, random)};
        if (line.from != line.to && chance(random, 50))
            diagram.lines.push_back(line);
    }
}

go::Diagram readBack(const QString& sgf) {
    return std::get<go::Diagram>(readRecord(sgf)->excerpt({}).passages.at(0).diagram);
}

QStringList finalStones(const go::Diagram& diagram, Stone color) {
    const go::Position end = go::positionAfter(diagram, static_cast<int>(go::movesOf(diagram).size()));
    QStringList names;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (end.at(cell) == color)
            names += go::pointName(diagram, cell);
    }
    names.sort();
    return names;
}

} // namespace

class SgfWriterTest : public QObject {
    Q_OBJECT

private slots:
    void writesOneGameTree() {
        const go::Diagram diagram = board("Wc9m5 Ko: 6 passes/ -----/ | Y 1 a/ | ? 3 O/ {AR 1:1 3:2}");
        const Markup written = sgf::write(diagram);
        QCOMPARE(written.text, "(;FF[4]GM[1]CA[UTF-8]SZ[9]\nAB[aa]\nAW[cb]\nC[Ko:]\nFG[519:Ko\\:]\nPL[W]\nVW[aa:cb]\n"
                               ";W[ba]MN[5];B[];W[bb]\nAR[aa:cb]\nDD[ab]\nLB[ca:a]\nTR[aa])\n");
        QCOMPARE(written.losses, QStringList());
        QCOMPARE(readBack(written.text), diagram);
    }

    void namesLosses() {
        QCOMPARE(sgf::write(board("B 2 at 1/ * _ 1/ . . ./ [1|page]")).losses,
                 QStringList({"1:1: SGF has no half stones.", "2:1: SGF has no gaps or edges inside the board.",
                              "SGF has no links.", "3:1: Move 2 is left out: the stone there has not been captured."}));
        const Markup huge = sgf::write(go::emptyBoard({60, 9}));
        QCOMPARE(huge.losses.size(), 1);
        QCOMPARE(readBack(huge.text), go::emptyBoard({52, 9}));
        QCOMPARE(readBack(sgf::write({}).text), go::emptyBoard({19, 19}));
    }

    void readsBackAsTheSamePicture() {
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            go::Diagram diagram = randomGame(pick(random, {QSize(5, 5), {9, 9}, {19, 19}, {7, 4}, {30, 30}}), random);
            annotate(diagram, random);
            const Markup written = sgf::write(diagram);
            QCOMPARE(written.losses, QStringList());
            QVERIFY2(readBack(written.text) == diagram, qPrintable(QString::number(seed) + '\n' + written.text));
        }
    }

    void gnuGoReadsTheSameStones() {
        QString program = QStandardPaths::findExecutable("gnugo");
        if (program.isEmpty())
            program = QStandardPaths::findExecutable("gnugo", {"/usr/games"});
        if (program.isEmpty())
            QSKIP("GNU Go is not installed.");
        const QTemporaryDir folder;
        QString commands;
        QList<QStringList> expected;
        for (quint32 seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            go::Diagram diagram = randomGame(pick(random, {QSize(5, 5), {9, 9}, {19, 19}}), random);
            annotate(diagram, random);
            QFile file(folder.filePath(QString::number(seed)));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(sgf::write(diagram).text.toUtf8());
            commands += QString("loadsgf %1\n1 list_stones black\n1 list_stones white\n").arg(seed);
            expected << finalStones(diagram, Stone::Black) << finalStones(diagram, Stone::White);
        }
        QProcess gnugo;
        gnugo.setWorkingDirectory(folder.path());
        gnugo.start(program, {"--mode", "gtp"});
        gnugo.write((commands + "quit\n").toUtf8());
        QVERIFY(gnugo.waitForFinished());
        QList<QStringList> listed;
        for (const QString& line : QString(gnugo.readAllStandardOutput()).split('\n')) {
            if (line.startsWith("=1")) {
                listed += line.mid(2).simplified().split(' ', Qt::SkipEmptyParts);
                listed.back().sort();
            }
        }
        QCOMPARE(listed, expected);
    }
};

BOARDMARK_SUITE(SgfWriterTest)

} // namespace boardmark::testing::sgf_writer_test

#include "sgf_writer_test.moc"
