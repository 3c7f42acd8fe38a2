#include "parsers/api/record.h"
#include "parsers/encoding/encoding.h"
#include "parsers/records/ascii/ascii_board.h"
#include "parsers/records/sgf/sgf_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::record_test {

namespace {

QString kindOf(const std::shared_ptr<const Record>& record) {
    if (!record)
        return {};
    return record->game() == Game::Go ? "sgf" : "pgn";
}

QString damaged(QString text, QRandomGenerator& random) {
    for (int i = random.bounded(1, 5); i > 0; --i) {
        const int at = random.bounded(static_cast<int>(text.size()) + 1);
        const QString piece = text.mid(random.bounded(static_cast<int>(text.size()) + 1), random.bounded(12));
        if (chance(random, 10))
            text.truncate(at);
        else if (chance(random, 40))
            text.remove(at, random.bounded(4));
        else
            text.insert(at, chance(random, 50) ? piece : QString(pick(random, QString("()[]{};:\\\"\n*$1aZ|"))));
    }
    return text;
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void recognises_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kind");
        const auto rows = [](const char* kind, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::addRow("%s", QByteArray(text).replace('\n', '/').constData()) << text << kind;
        };
        rows("sgf", {"(;B[aa])", "\n (\n;GaMe[1]", "(GM[1];B[aa])", "(;B[aa])\nSent from my phone",
                     "From: Ann <a@example.org>\nSubject: game\n\n(;GM[1];B[aa])\n-- \nAnn", "A note\n(;B[aa])\n"});
        rows("pgn",
             {"1. e4 e5 *", "1.e4 e5 2.Nf3", "1. e4 e5\n2. Nf3 Nc6", "e2e4 e7e5", "{Hi} 1. d4 1-0", "[Event \"x\"]",
              "; note\n[Annotator \"x\"]\n[white \"y\"]\n*", "Subject: game\n\n[Event \"x\"]\n1. e4 *\nBye"});
        rows("", {"",
                  "[go]$$B\n$$ X O[/go]",
                  "[go]$$\n$$ X O\n$$ . .[/go]\n(;B[aa])",
                  "(;B[aa])\n[go]$$\n$$ X O[/go]",
                  "Try (;B[aa]) here",
                  "Look:\n(;B[aa])\nWhat now?",
                  "# Title\n\n    (;B[aa])",
                  "[code]\n(;B[aa])\n[/code]",
                  "(; a smiley)",
                  "{{Chess diagram|tright|}}\n1. e4 e5 *",
                  "== Game ==\n1. e4 e5 *",
                  "<pre>\n[Event \"x\"]\n1. e4 *\n</pre>",
                  "[quote \"Ann\"]1. e4 e5[/quote]",
                  "[Event](https://example.org)",
                  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                  "1. Buy milk\n2. Play Go",
                  "1. e4\n2. d4\n3. c4",
                  "1. e4 e5 is the Open Game.\n* a bullet",
                  "1. e4 e5 *\nWhat now?",
                  "e4",
                  "* a\n* b"});
    }
    void recognises() {
        QFETCH(QString, text);
        QTEST(kindOf(readRecord(text)), "kind");
        QTEST(kindOf(readRecordFile(text.toUtf8()).record), "kind");
    }

    void decodesBeforeParsing_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QString>("comment");
        // In Shift-JIS, the second byte of 表 is a backslash and that of 評 a closing bracket.
        QTest::newRow("declared") << QByteArray("Shift_JIS") << "CA[Shift_JIS]"
                                  << "評表";
        QTest::newRow("detected") << QByteArray("Shift_JIS") << ""
                                  << "この手はとても良いと思います。評価の表";
        QTest::newRow("extension") << QByteArray("GB18030") << "CA[gb2312]"
                                   << "圍棋";
        QTest::newRow("Latin-1") << QByteArray("ISO-8859-1") << ""
                                 << "Schöner Zug für Weiß";
        QTest::newRow("wrongly UTF-8") << QByteArray("ISO-8859-1") << "CA[UTF-8]"
                                       << "Schöner Zug für Weiß";
        QTest::newRow("wrongly UTF-16") << QByteArray("UTF-8") << "CA[UTF-16]"
                                        << "黑先";
        QTest::newRow("unknown") << QByteArray("UTF-8") << "CA[nonsense]"
                                 << "黑先";
        QTest::newRow("UTF-16") << QByteArray("UTF-16BE") << "CA[GBK]"
                                << "黑先";
    }
    void decodesBeforeParsing() {
        QFETCH(QByteArray, encoding);
        QFETCH(QString, declared);
        QFETCH(QString, comment);
        const Input file =
            readRecordFile(encodeText("(;" + declared + ";B[aa]C[" + comment + "])", {encoding}).value());
        QCOMPARE(file.record->excerpt({.withComments = true}).passages.at(0).prose.text(), comment);
    }

    void aChosenEncodingWins() {
        const Input file = readRecordFile("(;CA[ISO-8859-1]GN[\xc3\xee])", "windows-1251");
        QCOMPARE(file.record->gameTitle(0), "Го");
        QCOMPARE(file.document.format.encoding, "windows-1251");
    }

    void damagedRecordsStayConsistent() {
        const QStringList samples{
            "(;GM[1]SZ[5]AB[aa:bb]VW[aa:dd]FG[1:x]DD[cc];W[ca]LB[dd:7];B[]MN[9](;W[cb]C[a\\]];AE[aa]AR[aa:bb];B[aa])"
            "(;W[ac]TR[ab:bb]L[cc];B[cb]))(;SZ[2:3]B[aa];W[ab])",
            "[Event \"a\"]\n[FEN \"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9\"]\n{[%cal Ga1a8]} 9. exd6 (9. O-O -- "
            "(9... O-O-O)) O-O $1 10. bxa8=Q {[%csl Ra8] x} *\n[Result \"1-0\"]\n1. e4 1-0",
            "   B C D\n  +-----+\n9 |. X 1| 9\n8 |O . a| 8\n7 |. + .| 7\n  +-----+"};
        for (quint32 seed = 0; seed < 6000; ++seed) {
            QRandomGenerator random(seed);
            const QString text = damaged(pick(random, samples), random);
            for (const go::Diagram& diagram : asciiBoards(text))
                QVERIFY2(readRecord(sgf::write(diagram).text), qPrintable(text));
            const std::shared_ptr<const Record> record = readRecord(text);
            if (!record)
                continue;
            const int game = random.bounded(record->gameCount());
            QVERIFY2(!record->gameTitle(game).isEmpty(), qPrintable(text));
            const std::vector<Variation> variations = record->variations(game);
            RecordSelection selection{.game = game,
                                      .variation = random.bounded(static_cast<int>(variations.size())),
                                      .kind =
                                          pick(random, {RecordSelection::Kind::Moves, RecordSelection::Kind::Position}),
                                      .first = random.bounded(-1, 5),
                                      .last = 1000,
                                      .moveLimit = random.bounded(3),
                                      .withComments = chance(random, 50)};
            const Excerpt excerpt = record->excerpt(selection);
            QVERIFY2(!excerpt.passages.empty() || !excerpt.problems.empty(), qPrintable(text));
            for (const Problem& problem : excerpt.problems)
                QVERIFY2(problem.range.begin >= 0 && problem.range.end <= text.size(), qPrintable(text));
            selection.last = variations[selection.variation].moveCount;
            const Excerpt counted = record->excerpt(selection);
            QCOMPARE(counted.passages.size(), excerpt.passages.size());
            QVERIFY2(excerpt.passages.empty() || counted.passages.back().diagram == excerpt.passages.back().diagram,
                     qPrintable(text));
        }
    }
};

BOARDMARK_SUITE(RecordTest)

} // namespace boardmark::testing::record_test

#include "record_test.moc"
