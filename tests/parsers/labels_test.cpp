#include "model/post/labels.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::labels_test {

/// The letters of a board in the words round it.
class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyLettersOfTheBoardAreRelabelled_data() {
        QTest::addColumn<QString>("comment");
        QTest::addColumn<QString>("written");
        QTest::newRow("a list") << "Play A or B."
                                << "Play a or b.";
        QTest::newRow("the article") << "A fine move. A is next."
                                     << "A fine move. a is next.";
        QTest::newRow("a result") << "B+3 after B"
                                  << "B+3 after b";
        QTest::newRow("no such label") << "Plan C, at (A)"
                                       << "Plan C, at (a)";
        QTest::newRow("Japanese") << "次はAです"
                                  << "次はaです";
    }
    void onlyLettersOfTheBoardAreRelabelled() {
        QFETCH(QString, comment);
        const Excerpt excerpt =
            readRecord("(;SZ[3];B[cc]LB[aa:A][ba:B]C[" + comment + "])")->excerpt({.withComments = true});
        const QString post = markupOf(excerpt, defaultFormat(Game::Go)).text;
        QVERIFY2(post.contains("| a b . |"), qPrintable(post));
        QTEST(post.section("[/go]", 1).trimmed(), "written");
    }
};

BOARDMARK_SUITE(LabelsTest)

} // namespace boardmark::testing::labels_test

#include "labels_test.moc"
