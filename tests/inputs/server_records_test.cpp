#include "model/post/lines.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::server_records_test {

/// %1 is Black's name, %2 the handicap and %3 the moves.
const QString gib =
    "\\HS\n\\[GIBOKIND=Korea\\]\n\\[GAMEBLACKNAME=%1 (3K)\\]\n\\[GAMEWHITENAME=crane (2K)\\]\n\\HE\n\\GS\n2 1 0\n"
    "5 0 &4\nINI 0 1 %2 &4\n%3\\GE\n";
const QString ngf = "Game\n19\ncrane 2K*\n%1 3K*\nserver\n%2\n0\n6\n20240105 [10:00]\n5\nWhite wins by resign!\n3\n%3";
const QString ugf = "[Header]\nVer=UGF3,200\nLang=SJIS\nSize=19\nHdcp=%2,6.50\nCoordinateType=IGS\nPlayerB=%1,3k,,\n"
                    "PlayerW=crane,2k,,\n[Data]\n%3";

/// The last position as "Q16=X1 D4=O", from the top.
QString stonesOf(const Excerpt& excerpt) {
    const auto& diagram = std::get<go::Diagram>(excerpt.passages.back().diagram);
    QStringList stones;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (const go::Point& point = diagram.points[cell]; point.stone != go::Stone::None)
            stones += cellName(diagram, cell) + (point.stone == go::Stone::Black ? "=X" : "=O") +
                      (point.number ? QString::number(*point.number) : QString());
    }
    return stones.join(' ');
}

class ServerRecordsTest : public QObject {
    Q_OBJECT

private slots:
    void isRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("stones");
        QTest::addColumn<int>("faultyLine");
        const auto add = [](const char* name, const QString& pattern, int handicap, const char* moves,
                            const char* stones, int line = 0) {
            QTest::newRow(name) << pattern.arg("heron", QString::number(handicap), moves) << stones << line;
        };
        add("gib with a pass", gib, 0, "STO 0 2 1 15 3\nSKI 0 3\nSTO 0 4 1 3 15\n", "Q16=X1 D4=X3");
        add("gib handicap", gib, 3, "STO 0 2 2 15 15\n", "D16=X Q16=X D4=X Q4=O1");
        add("gib on a stone", gib, 0, "STO 0 2 1 15 3\nSTO 0 3 2 15 3\nSTO 0 4 1 3 3\n", "Q16=X1", 11);
        add("gib off the board", gib, 0, "STO 0 2 1 15 3\nSTO 0 3 2 19 3\n", "Q16=X1", 11);
        add("gib cut off", gib.chopped(4), 0, "STO 0 2 1 15 3\nSTO 0 3", "Q16=X1", 11);
        add("ngf with a pass", ngf, 0, "PMABBQEEQ\nPMACWAAAA\nPMADBEQQE\n", "Q16=X1 D4=X3");
        add("ngf handicap", ngf, 2, "PMABWQQQQ\nPMACBAAAA\nPMADWEEEE\n", "D16=O3 Q16=X D4=X Q4=O1");
        add("ngf cut off", ngf, 0, "PMABBQEEQ\nPMACW", "Q16=X1", 14);
        add("ugf with a pass", ugf, 0, "PP,B1,1,0\nYA,W1,2,0\nDD,B1,3,0\n", "Q16=X1 D4=X3");
        add("ugf handicap", ugf, 2, "PP,B1,0,0\nDD,B1,0,0\nPD,W1,1,0\n", "Q16=X D4=X Q4=O1");
        add("ugf on a stone", ugf, 0, "PP,B1,1,0\nPP,W1,2,0\n", "Q16=X1", 11);
    }
    void isRead() {
        QFETCH(QString, text);
        QFETCH(QString, stones);
        QFETCH(int, faultyLine);
        for (const char* lineEnd : {"\n", "\r\n", " \r\n"}) {
            const QString file = QString(text).replace("\n", lineEnd);
            const auto record = readRecord(file);
            QVERIFY(record);
            QVERIFY2(record->gameTitle(0).contains("heron") && record->gameTitle(0).contains("crane"),
                     qPrintable(record->gameTitle(0)));
            const Excerpt excerpt = record->excerpt({});
            QCOMPARE(stonesOf(excerpt), stones);
            QCOMPARE(excerpt.problems.size(), faultyLine > 0 ? 1 : 0);
            for (const Problem& problem : excerpt.problems) {
                QCOMPARE(problem.severity, Severity::Error);
                QCOMPARE(record->text().first(problem.range.begin).count('\n') + 1, faultyLine);
            }
        }
    }

    void namesAreDecoded_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("encoding");
        QTest::newRow("Korean gib") << gib << "왜가리" << QByteArray("windows-949");
        QTest::newRow("Chinese gib") << QString(gib).replace("Korea", "China") << "苍鹭" << QByteArray("GB18030");
        QTest::newRow("gib in UTF-8") << gib << "왜가리" << QByteArray("UTF-8");
        QTest::newRow("Korean ngf") << ngf << "왜가리" << QByteArray("windows-949");
        QTest::newRow("Japanese ugf") << ugf << "青鷺" << QByteArray("Shift_JIS");
    }
    void namesAreDecoded() {
        QFETCH(QString, pattern);
        QFETCH(QString, name);
        QFETCH(QByteArray, encoding);
        const Input input = readRecordFile(encodeText(pattern.arg(name, "0", ""), {encoding}).value());
        QVERIFY(input.record);
        QVERIFY2(input.record->gameTitle(0).contains(name), qPrintable(input.record->gameTitle(0)));
    }
};

BOARDMARK_SUITE(ServerRecordsTest)

} // namespace boardmark::testing::server_records_test

#include "server_records_test.moc"
