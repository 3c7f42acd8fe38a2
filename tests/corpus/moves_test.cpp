#include "model/chess/fields.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace boardmark::testing::moves_test {

/// Published articles, against model-labelled positions and errors.
class MovesTest : public QObject {
    Q_OBJECT

private slots:
    void movesArePlacedAndErrorsFound() {
        SKIP_WITHOUT_SHARED_FILES();
        const QJsonArray articles = QJsonDocument::fromJson(contentsOf(sharedPath("corpus/prose/chess.json"))).array();
        QVERIFY(!articles.isEmpty());
        for (const auto& entry : articles) {
            const QJsonObject article = entry.toObject();
            const QString path = article["file"].toString();
            const Input input = classify(contentsOf(sharedPath("corpus/" + path)), {}, dialectOfFile(path)).value();
            const QString& text = input.document.text;
            const Mentions mentions = mentionsOf({text, input.spans, input.dialect});
            for (const auto& item : article["moves"].toArray()) {
                const QJsonObject move = item.toObject();
                qsizetype at = text.section('\n', 0, move["line"].toInt() - 2).size();
                for (int nth = move["nth"].toInt(); nth > 0; --nth)
                    at = text.indexOf(move["text"].toString(), at + 1);
                const int index = mentions.indexAt(static_cast<int>(at) + 1);
                QVERIFY2(index >= 0 && mentions.all[index].isPlaced(), QJsonDocument(move).toJson());
                QCOMPARE(
                    fenOf(mentions.lines.positionOf(mentions.all[index].node).diagram()).value().section(' ', 0, 0),
                    move["placement"].toString());
            }
            QList<int> lines;
            for (const Problem& problem : mentions.problems)
                lines += LineColumnFinder(text).placeOf(problem.range.begin).line;
            for (const auto& error : article["errors"].toArray())
                QVERIFY2(lines.removeOne(error.toObject()["line"].toInt()), QJsonDocument(error.toObject()).toJson());
            QVERIFY2(lines.size() <= 2, qPrintable(path));
        }
    }
};

BOARDMARK_SUITE(MovesTest)

} // namespace boardmark::testing::moves_test

#include "moves_test.moc"
