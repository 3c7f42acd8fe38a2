#include "model/chess/fields.h"
#include "model/chess/shaping.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::wiki_variants_test {

namespace {

/// The arguments of a diagram with a white king on its first square.
QString slotsOf(int squares, const QString& ending = "|") {
    return "|tright||kl" + QString("|  ").repeated(squares - 1) + ending;
}

} // namespace

/// The other names and forms of the wiki's chess templates.
class WikiVariantsTest : public QObject {
    Q_OBJECT

private slots:
    void knowsTheBoardOfEachName_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QSize>("size");
        for (const char* name :
             {"Schachbrett-klein", "國際象棋盤", "שאך דיאגראם", "Szachownica", "SzachyDiagram", "Scacchiera"})
            QTest::newRow(name) << name << QSize(8, 8);
        QTest::newRow("small") << "Chess diagram 10x10 small" << QSize(10, 10);
        QTest::newRow("unlisted") << "Chess diagram 7x7" << QSize(7, 7);
        QTest::newRow("module") << "#invoke:Chessboard mxn|board|rows=3|cols=7" << QSize(7, 3);
        QTest::newRow("bughouse") << "bughouse chess diagram" << QSize(8, 16);
    }
    void knowsTheBoardOfEachName() {
        QFETCH(QString, name);
        QFETCH(QSize, size);
        const QString text = "{{" + name + slotsOf(size.width() * size.height()) + "}}";
        const chess::Diagram diagram = chessDiagram(text);
        QCOMPARE(diagram.squares.area().size(), size);
        QCOMPARE(messagesOf(parseFirst(text).problems), QStringList());
        QCOMPARE(withCode(text, diagram.board.squareName({1, 0}), "qd"), QString(text).replace("|kl|  ", "|kl|qd"));
    }

    void onlyTheShapeOfADiagramIsOne_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::newRow("66") << "{{X" + slotsOf(64, "") + "}}" << 1;
        QTest::newRow("templates in its footer") << "{{X" + slotsOf(64, "|{{a|{{b}}}}") + "}}" << 1;
        QTest::newRow("in an infobox") << "{{Box|image={{X" + slotsOf(64) + "}}}}" << 1;
        QTest::newRow("65") << "{{X" + slotsOf(63, "") + "}}" << 0;
        QTest::newRow("68") << "{{X" + slotsOf(65) + "}}" << 0;
        QTest::newRow("no piece") << "{{X" + slotsOf(64).replace("kl", "xx") + "}}" << 0;
        QTest::newRow("a word") << "{{X" + slotsOf(63, "|klein|") + "}}" << 0;
        QTest::newRow("an unknown code") << "{{X" + slotsOf(63, "|12|") + "}}" << 0;
        QTest::newRow("draughts") << "{{Szachownica" + slotsOf(64) + "|game=Draughts}}" << 0;
    }
    void onlyTheShapeOfADiagramIsOne() {
        QFETCH(QString, text);
        QTEST(static_cast<int>(scanAll(text).size()), "count");
    }

    void sizesWithoutATemplateCallTheModule() {
        const auto start = [](int files, int ranks) {
            return formatNamed(u"chess")
                ->write(chess::Diagram::empty(chess::Board::sized(files, ranks)))
                .section('\n', 0, 0);
        };
        QCOMPARE(start(7, 6), "{{#invoke:chessboard mxn|board|cols=7|rows=6||");
        QCOMPARE(start(6, 5), "{{Chess diagram 5x6||");
        const QString swapped = "{{#invoke:chessboard mxn|board|lightdark=swap" + slotsOf(64) + "}}";
        QVERIFY(chessDiagram(swapped).swapsShades);
        QVERIFY(chessDiagram(formatNamed(u"chess")->tidied(swapped)).swapsShades);
    }

    void theSecondBoardOfBughouseIsTurned() {
        const chess::Diagram start =
            chess::withStartPosition(chess::Diagram::empty(chess::Board::of(chess::Family::Bughouse))).value();
        QCOMPARE(start.board.squareName({0, 8}), "Bh1");
        for (const QStringView king : {u"Ae1", u"Be1"})
            QCOMPARE(start.squares[start.board.squareNamed(king).value()].text(), "kl");
    }

    void movesShowTheirLastPosition() {
        const QString text = "{{Chess diagram|pgn=1. e4 e5 2. Nf3|header=Open}}";
        const Parsed parsed = parseFirst(text);
        const QString fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";
        QCOMPARE(chess::fenOf(chessDiagram(text)), fen);
        QVERIFY(!parsed.editable);
        QCOMPARE(applied(text, parsed.explicitPositionEdit.value()), "{{Chess diagram|fen=" + fen + "|header=Open}}");
        QCOMPARE(parseFirst("{{Chess diagram|pgn=1. e4 e4}}").problems.at(0).severity, Severity::Error);
    }

    void optionsHaveTheirOwnWords() {
        QCOMPARE(chessDiagram("{{Chess diagram|letters=|numbers=}}").labels, Qt::Edges());
        const QString text = "{{SzachyDiagram" + slotsOf(64).replace("tright", "lewo") + "|rozmiar=30}}";
        QCOMPARE(chessDiagram(text).alignment, "tleft");
        const QString changed = edited(text, [](const Diagram& any) {
            auto diagram = std::get<chess::Diagram>(any);
            diagram.alignment = "tright";
            diagram.size = 40;
            return diagram;
        });
        QCOMPARE(changed, QString(text).replace("lewo", "prawo").replace("30", "40"));
    }
};

BOARDMARK_SUITE(WikiVariantsTest)

} // namespace boardmark::testing::wiki_variants_test

#include "wiki_variants_test.moc"
