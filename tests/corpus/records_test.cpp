#include "model/chess/position.h"
#include "model/go/coordinates.h"
#include "parsers/api/record.h"
#include "parsers/records/ascii/ascii_board.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace boardmark::testing::records_test {

namespace {

std::shared_ptr<const Record> opened(const QString& name) {
    return readRecordFile(contentsOf(sharedPath("corpus/" + name))).record;
}

/// The introductions and the prose of every variation of the first game.
QString proseOf(const Record& record) {
    QString prose;
    for (int variation = 0; variation < std::ssize(record.variations(0)); ++variation) {
        const Excerpt excerpt = record.excerpt({.variation = variation, .moveLimit = 10, .withComments = true});
        prose += excerpt.introduction.text();
        for (const CommentedDiagram& passage : excerpt.passages)
            prose += passage.prose.text();
    }
    return prose;
}

QStringList stonesOf(const go::Diagram& diagram, go::Stone color) {
    QStringList names;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (diagram.points[cell].stone == color)
            names += go::pointName(diagram, cell);
    }
    names.sort();
    return names;
}

void addFiles(const QStringList& folders) {
    QTest::addColumn<QString>("name");
    SKIP_WITHOUT_SHARED_FILES();
    for (const QString& name : corpusAnswers().keys()) {
        if (folders.contains(name.section('/', 0, 0)))
            QTest::newRow(qPrintable(name)) << name;
    }
}

} // namespace

class RecordCorpusTest : public QObject {
    Q_OBJECT

private slots:

    void endsAsExpected_data() { addFiles({"sgf", "pgn"}); }
    void endsAsExpected() {
        QFETCH(QString, name);
        const QJsonObject answer = corpusAnswers()[name].toObject();
        const std::shared_ptr<const Record> record = opened(name);
        QVERIFY(record);
        QVERIFY(!record->text().contains(QChar::ReplacementCharacter));
        if (answer.contains("ends"))
            QCOMPARE(record->gameCount(), answer["ends"].toArray().size());
        for (int game = 0; game < record->gameCount(); ++game) {
            const Excerpt end = record->excerpt({.game = game, .kind = RecordSelection::Kind::Position});
            QVERIFY(!end.passages.empty());
            if (messagesOf(end.problems).join('\n').contains("other than Go"))
                continue;
            QCOMPARE(messagesOf(end.problems).join('\n'), "");
            if (const QJsonValue placement = answer["ends"][game]; placement.isString()) {
                QCOMPARE(std::get<chess::Diagram>(end.passages.at(0).diagram).squares,
                         chess::Position::fromFen(placement.toString())->diagram().squares);
            } else if (answer.contains("end")) {
                const auto& diagram = std::get<go::Diagram>(end.passages.at(0).diagram);
                QCOMPARE(stonesOf(diagram, go::Stone::Black), answer["end"]["black"].toVariant().toStringList());
                QCOMPARE(stonesOf(diagram, go::Stone::White), answer["end"]["white"].toVariant().toStringList());
            }
        }
    }

    void textIsReadable_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("word");
        SKIP_WITHOUT_SHARED_FILES();
        const auto rows = [](const char* word, std::initializer_list<const char*> names) {
            for (const char* name : names)
                QTest::newRow(name) << name << word;
        };
        rows("围棋",
             {"chinese", "encoding-chinese-gb18030", "encoding-chinese-gbk", "encoding-simplifiedchinese-gb2312"});
        rows("圍棋", {"encoding-traditionalchinese-big5"});
        rows("黑先", {"no-ca"});
        rows("囲碁", {"japanese"});
        rows("ゲーム", {"encoding-japanese-iso2022jp", "encoding-japanese-shiftjis"});
        rows("바둑", {"korean"});
        rows("игра", {"encoding-cyrillic-windows"});
        rows("게임",
             {"encoding-utf8-nobom", "encoding-utf8-withbom", "encoding-utf16-nobom", "encoding-utf16-withbom"});
        rows("Ää", {"encoding-western-isolatin1"});
        rows("€", {"encoding-western-isolatin9"});
        rows("‰", {"encoding-western-windowslatin1"});
        rows("Seigen", {"utf16le", "utf8bom"});
    }
    void textIsReadable() {
        QFETCH(QString, name);
        QFETCH(QString, word);
        const std::shared_ptr<const Record> record = opened("sgf/" + name + ".sgf");
        QVERIFY(record);
        QVERIFY2(proseOf(*record).contains(word), qPrintable(proseOf(*record).right(200)));
    }

    void oneUndeclaredWordIsAGuessWithTheRightReadingOnOffer() {
        SKIP_WITHOUT_SHARED_FILES();
        for (const auto& [name, word] : {std::pair("trevor_42.sgf", "盘面"), std::pair("tg-gg.sgf", "créé")}) {
            const EncodingGuess guess = readRecordFile(contentsOf(sharedPath(QString("corpus/sgf/") + name))).guess;
            QVERIFY(guess.doubtful);
            QString previews;
            for (const QByteArray& encoding : QList<QByteArray>{guess.encoding} + guess.alternatives)
                previews += guess.preview(encoding) + u'|';
            QVERIFY2(previews.contains(word), qPrintable(previews));
        }
    }

    void postsAndArticlesAreNoRecords_data() { addFiles({"go", "wiki"}); }
    void postsAndArticlesAreNoRecords() {
        QFETCH(QString, name);
        QVERIFY(!opened(name));
        QCOMPARE(asciiBoards(QString::fromUtf8(contentsOf(sharedPath("corpus/" + name)))).size(), 0);
    }
};

BOARDMARK_SUITE(RecordCorpusTest)

} // namespace boardmark::testing::records_test

#include "records_test.moc"
