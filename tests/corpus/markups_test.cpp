#include "model/chess/fields.h"
#include "parsers/editing/patch.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::markups_test {

/// Real articles with Goban calls, and real LaTeX.
class MarkupsCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED_FILES(); }

    void everyDiagramIsFound_data() {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all =
            QJsonDocument::fromJson(contentsOf(sharedPath("corpus/markups/expected.json"))).object();
        for (const QString& name : all.keys().filter(QRegularExpression("\\.(wiki|tex)$")))
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }
    void everyDiagramIsFound() {
        QFETCH(QJsonObject, expected);
        const QString text = contentsOf(sharedPath(QString("corpus/markups/") + QTest::currentDataTag()));
        const std::vector<Span> spans = scanAll(text);
        QCOMPARE(std::ssize(spans), expected["count"].toInt());
        const Diagram first = Post{text, spans}.parse(0).diagram;
        if (const auto* position = std::get_if<chess::Diagram>(&first)) {
            QCOMPARE(chess::fenOf(*position).value().section(' ', 0, 0), expected["first"].toString());
        } else {
            QString stones;
            for (const go::Point& point : std::get<go::Diagram>(first).points)
                stones += ".XO"[static_cast<int>(point.stone)];
            QCOMPARE(stones, expected["first"].toVariant().toStringList().join(""));
        }
        for (const Span& span : spans) {
            const QStringView source = span.range.in(text);
            const Parsed parsed = span.reader().parse(source);
            QVERIFY(parsed.editable && span.reader().patch(source, parsed.diagram).empty());
            QCOMPARE(span.reader().parse(span.reader().tidied(source)).diagram, parsed.diagram);
        }
    }
};

BOARDMARK_SUITE(MarkupsCorpusTest)

} // namespace boardmark::testing::markups_test

#include "markups_test.moc"
