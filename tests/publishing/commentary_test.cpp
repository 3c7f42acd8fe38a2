#include "app/io/export/record_article.h"
#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/go/coordinates.h"
#include "tests/support/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace boardmark::testing::commentary_test {
namespace {

WholePost articleOf(const std::shared_ptr<const Record>& record, int games = 1) {
    std::vector<RecordPart> parts;
    while (std::ssize(parts) < games)
        parts.push_back({record, RecordSelection::commentary(static_cast<int>(parts.size()))});
    return wholePostOf(combinedExcerpt(parts), parts);
}

/// A block a line: a diagram as its caption in brackets, and ">" for each frame.
QString outlineOf(const WholePost& post) {
    QStringList lines;
    for (const article::Block& block : post.blocks) {
        const bool isDiagram = block.kind == article::Block::Kind::Diagram;
        const QString start = block.kind == article::Block::Kind::Heading    ? QString(block.number, u'#')
                              : block.role == article::Block::Role::MainLine ? "*"
                                                                             : "";
        lines += QString(std::ssize(block.frames), u'>') + start +
                 (isDiagram ? u'[' + titleOf(post.diagrams.at(block.number).diagram) + u']' : block.text());
    }
    return lines.join('|');
}

PostMoves movesIn(const WholePost& post) {
    return movesOf({post.mentions(), post.problems(), post.parentLinks}, post.diagrams.count,
                   [=](int index) { return post.diagrams.at(index).diagram; });
}

/// Movetext with variations, and in `fens` the position after each move, in the order of the text.
QString randomLine(QRandomGenerator& random, chess::Position position, int depth, QStringList& fens) {
    QString text;
    const qsizetype first = fens.size() + 1;
    for (int left = random.bounded(1, depth == 0 ? 40 : 6); left > 0 && !chess::legalMoves(position).empty(); --left) {
        const chess::Position before = position;
        const chess::Move move = pick(random, chess::legalMoves(position));
        text += numberPrefix(position) + chess::moveText(position, move) + (chance(random, 15) ? " {Quite so.} " : " ");
        position.play(move);
        fens += describe(position.diagram());
        if (depth < 2 && chance(random, 20) && (depth == 0 || fens.size() > first))
            text += u'(' + randomLine(random, before, depth + 1, fens) + ") ";
    }
    return text;
}

} // namespace

class CommentaryTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordBecomesAnArticle_data() {
        QTest::addColumn<QString>("record");
        QTest::addColumn<QString>("outline");
        QTest::newRow("heading") << "(;SZ[9]PB[A]PW[B]EV[Cup]KM[6.5]RE[B+R]C[Hello.];B[cc])"
                                 << "#A (Black) – B (White)|Cup · komi 6.5 · B+R|Hello.|[Figure 1 (1)]";
        QTest::newRow("comments share a figure") << "(;SZ[9];B[cc]LB[ee:A]C[Or A.];W[dd]LB[ff:B]C[Or B.];B[gg])"
                                                 << "[Figure 1 (1-3)]|B1 Or A.|W2 Or B.";
        QTest::newRow("a letter is used again") << "(;SZ[9];B[cc]LB[ee:A]C[Or A.];W[dd];B[gg]LB[ff:A]C[Or A.])"
                                                << "[Figure 1 (1-2)]|B1 Or A.|[Figure 2 (3)]|B3 Or A.";
        QTest::newRow("a move lands on a letter") << "(;SZ[9];B[cc]LB[ee:A]C[Or A.];W[dd];B[ee])"
                                                  << "[Figure 1 (1-2)]|B1 Or A.|[Figure 2 (3)]";
        QTest::newRow("a letter on a numbered stone") << "(;SZ[9];B[cc];W[dd]LB[cc:A]C[A is weak.];B[ee])"
                                                      << "[Figure 1 (1-3), A = 1]|W2 A is weak.";
        QTest::newRow("variations in the order of play")
            << "(;SZ[9];B[cc](;W[dd](;B[ee])(;B[ff]C[Late.]))(;W[gg](;B[hh])(;B[bb])))"
            << "[Figure 1 (1-3)]|W2 See Dia. 1.|B3 See Dia. 3.|[Dia. 1 (instead of White 2)]|B2 See Dia. 2.|[Dia. 2 "
               "(instead of Black 2 in Dia. 1)]|[Dia. 3 (instead of Black 3)]|Late.";
        QTest::newRow("the game's numbers stay where they are used")
            << "(;SZ[9];B[cc](;W[dd])(;W[gg]C[White 2 is slow.];B[hh]))"
            << "[Figure 1 (1-2)]|W2 See Dia. 1.|[Dia. 1 (instead of White 2)]|W2 White 2 is slow.";
        QTest::newRow("an empty variation") << "(;SZ[9];B[cc](;W[dd])(;))"
                                            << "[Figure 1 (1-2)]";
        QTest::newRow("a problem") << "(;SZ[9]AB[aa]AW[bb]C[Black to live.];B[cc]C[Correct])"
                                   << "[Figure 1]|Black to live.|>Solution|>[Figure 2 (1)]|>B1 Correct";
        QTest::newRow("wrapped lines") << "(;SZ[9]C[This comment was broken by the program that once\nwrote "
                                          "it.\n\nkim: this is a long line in the chat of some server\nlee: yes];B[aa])"
                                       << "This comment was broken by the program that once wrote it.|kim: this is a "
                                          "long line in the chat of some server\nlee: yes|[Figure 1 (1)]";
        QTest::newRow("chess")
            << "[White \"A\"]\n[Black \"B\"]\n\n1. e4 {Best.} (1. d4 d5 (1... f5) 2. c4) 1... e5 2. Nf3 *"
            << "#A – B|*1.e4|Best.|>1.d4 d5 (1...f5) 2.c4|*1...e5 2.Nf3|[Position after 2.Nf3]";
        QTest::newRow("arrows get a diagram")
            << "1. e4 (1. d4 {[%cal Gc2c4]} d5) 1... e5 {[%csl Re5]} 2. Nf3 *"
            << "*1.e4|>1.d4|>[Position after 1.d4]|>1...d5|*1...e5|[Position after 1...e5]|*2.Nf3";
        QTest::newRow("chapters")
            << "[Event \"Rooks: One\"]\n[Annotator \"A\"]\n\n1. e4 *\n\n[Event \"Rooks: Two\"]\n[Annotator "
               "\"A\"]\n\n1. d4 *"
            << "#Rooks|commentary by A|##One|*1.e4|[Position after 1.e4]|##Two|*1.d4|[Position after 1.d4]";
    }
    void aRecordBecomesAnArticle() {
        QFETCH(QString, record);
        const std::shared_ptr<const Record> read = readRecord(record);
        QTEST(outlineOf(articleOf(read, read->gameCount())), "outline");
        QCOMPARE(read->excerpt(RecordSelection::commentary()).losses, QStringList());
    }

    void aFigureHasItsLettersAndAVariationIsCropped() {
        const WholePost post =
            articleOf(readRecord("(;B[pd]LB[dd:A]C[Or A.];W[dp]LB[pp:B]C[Or B.](;B[qq])(;B[cq];W[cp]))"));
        const auto figure = std::get<go::Diagram>(post.diagrams.at(0).diagram);
        QCOMPARE(figure.points[Cell(3, 3)].labelText() + figure.points[Cell(15, 15)].labelText(), "AB");
        const auto variation = std::get<go::Diagram>(post.diagrams.at(1).diagram);
        QCOMPARE(variation.edges, Qt::LeftEdge | Qt::BottomEdge);
        QVERIFY(variation.columns() < 10 && variation.rows() < 10);
        QCOMPARE(variation.points[go::pointNamed(variation, u"C3").value()].number, 1);
    }

    void everyGoMoveIsPlayedFromTheRightPosition() {
        for (int seed = 1; seed <= rounds(10); ++seed) {
            QRandomGenerator random(seed);
            const std::shared_ptr<const Record> record = readRecord(recordOfGame(randomGame(random, 7, 120), 7));
            const PostMoves moves = movesIn(articleOf(record));
            int played = 0;
            for (const PostMoves::Node& node : moves.nodes) {
                played += node.name.isEmpty() ? 0 : 1;
                const Excerpt right = record->excerpt({.kind = RecordSelection::Kind::Position, .last = played});
                const auto stones = [](const Diagram& diagram) {
                    std::vector<go::Stone> all;
                    std::ranges::transform(std::get<go::Diagram>(diagram).points, std::back_inserter(all),
                                           &go::Point::stone);
                    return all;
                };
                QVERIFY2(stones(node.picture()) == stones(right.passages.front().diagram),
                         qPrintable(QString("seed %1, move %2").arg(seed).arg(played)));
            }
            QCOMPARE(played, record->variations(0).front().moveCount);
        }
    }

    void everyChessMoveLeadsToItsPosition() {
        for (int seed = 1; seed <= rounds(60); ++seed) {
            QRandomGenerator random(seed);
            QStringList fens;
            const QString text = randomLine(random, chess::Position::start(), 0, fens) + u'*';
            const WholePost post = articleOf(readRecord(text));
            const PostMoves moves = movesIn(post);
            const Mentions mentions = post.mentions();
            QStringList linked;
            for (const PostMoves::Link& link : moves.links) {
                auto picture = std::get<chess::Diagram>(moves.nodes[link.node].picture());
                picture.overlays = {};
                if (!mentions.paragraphOf(mentions.all[mentions.indexAt(link.range.begin)]).isInDiagram())
                    linked += describe(picture);
            }
            QVERIFY2(linked == fens,
                     qPrintable(QString("move %1 of ").arg(std::ranges::mismatch(linked, fens).in1 - linked.begin()) +
                                outlineOf(post)));
        }
    }

    void realRecordsKeepEveryComment() {
        SKIP_WITHOUT_SHARED_FILES();
        int comments = 0;
        for (const char* folder : {"corpus/sgf", "corpus/pgn", "corpus/markups"}) {
            for (const QFileInfo& file : QDir(sharedPath(folder)).entryInfoList({"*.sgf", "*.pgn"})) {
                const std::shared_ptr<const Record> record = readRecordFile(contentsOf(file.filePath())).record;
                const QString article =
                    record ? outlineOf(articleOf(record)).remove(QRegularExpression(R"([\s|>])")) : QString();
                for (int variation = 0; record && variation < std::ssize(record->variations(0)); ++variation) {
                    for (const Ply& ply : record->plies(0, variation)) {
                        for (QString line : ply.comment.split('\n', Qt::SkipEmptyParts)) {
                            QVERIFY2(article.contains(line.remove(QRegularExpression(R"([\s|>])"))),
                                     qPrintable(file.fileName() + ": " + line));
                            ++comments;
                        }
                    }
                }
            }
        }
        QVERIFY(comments > 1000);
    }
};

BOARDMARK_SUITE(CommentaryTest)

} // namespace boardmark::testing::commentary_test

#include "commentary_test.moc"
