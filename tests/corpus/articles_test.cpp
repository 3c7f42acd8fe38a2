#include "parsers/encoding/encoding.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace boardmark::testing::articles_test {

namespace {

void addFiles() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QJsonArray>("expected");
    SKIP_WITHOUT_SHARED_FILES();
    const QJsonObject answers = corpusAnswers();
    for (auto file = answers.begin(); file != answers.end(); ++file) {
        if (const QJsonValue diagrams = file->toObject().value("diagrams"); diagrams.isArray())
            QTest::newRow(qPrintable(file.key()))
                << contentsOf(sharedPath("corpus/" + file.key())) << diagrams.toArray();
    }
}

} // namespace

class WikiCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void everyCallGivesItsSquares_data() { addFiles(); }
    void everyCallGivesItsSquares() {
        QFETCH(QByteArray, bytes);
        QFETCH(QJsonArray, expected);
        const DecodedText file = documentOf(bytes).value();
        QCOMPARE(encodeText(file.text, file.format).value(), bytes);
        std::vector<Span> spans = scanAll(file.text);
        // The answers leave out the one call of the bughouse template.
        std::erase_if(spans, [&](const Span& span) { return span.range.in(file.text).startsWith(u"{{bughouse"); });
        QCOMPARE(std::ssize(spans), expected.size());
        LineColumnFinder places(file.text);
        for (int i = 0; i < expected.size(); ++i) {
            const auto diagram = std::get<chess::Diagram>(spans[i].format->parse(spans[i].range.in(file.text)).diagram);
            QJsonObject squares;
            for (const Cell cell : diagram.board.squares()) {
                if (!diagram.squares[cell].empty())
                    squares[diagram.board.squareName(cell)] = diagram.squares[cell].text();
            }
            QCOMPARE(places.placeOf(spans[i].range.begin).line, expected[i].toObject().value("line").toInt());
            QCOMPARE(squares, expected[i].toObject().value("squares").toObject());
        }
    }

    void anEditChangesOnlyItsCell_data() { addFiles(); }
    void anEditChangesOnlyItsCell() {
        QFETCH(QByteArray, bytes);
        const QString text = documentOf(bytes).value().text;
        const std::vector<Span> spans = scanAll(text);
        for (int index = 0; index < std::ssize(spans); ++index) {
            const Span& span = spans[index];
            const Parsed parsed = span.format->parse(span.range.in(text));
            const auto& diagram = std::get<chess::Diagram>(parsed.diagram);
            for (const Cell cell : diagram.board.squares()) {
                for (const QStringView code : {diagram.squares[cell].text() == "ql" ? u"kd" : u"ql", u"__"}) {
                    const QString where = span.range.in(text).toString() + diagram.board.squareName(cell);
                    const Result<Patch> patch =
                        patchDiagram({text, spans}, index, span.format->withCode(diagram, cell, code).value());
                    QVERIFY2(patch, qPrintable(where));
                    // In a FEN, a cleared square joins the numbers beside it.
                    const int slack = diagram.fenArgument && code == u"__" ? 1 : 0;
                    const TextRange own = parsed.cells[cell].shifted(span.range.begin);
                    QVERIFY2(!own.in(text).contains(u'|'), qPrintable(where));
                    for (const Replacement& replacement : patch->replacements()) {
                        QVERIFY2(replacement.range.begin >= own.begin - slack &&
                                     replacement.range.end <= own.end + slack,
                                 qPrintable(where));
                    }
                }
            }
        }
    }
};

BOARDMARK_SUITE(WikiCorpusTest)

} // namespace boardmark::testing::articles_test

#include "articles_test.moc"
