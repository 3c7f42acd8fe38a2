#include "parsers/encoding/encoding.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::posts_test {

class PostsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_SHARED_FILES(); }

    void readsTheCorpus() {
        QJsonObject answers = corpusAnswers();
        answers["../reference/go-forum-markup.txt"] = QJsonObject{{"count", 4}};
        int files = 0;
        for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
            if (!answer->toObject().contains("count"))
                continue;
            ++files;
            const QByteArray bytes = contentsOf(sharedPath("corpus/" + answer.key()));
            const DecodedText document = documentOf(bytes).value();
            QVERIFY2(static_cast<int>(scanAll(document.text).size()) == answer->toObject()["count"].toInt(),
                     qPrintable(answer.key()));
            QCOMPARE(encodeText(document.text, document.format), bytes);
            for (const Span& span : scanAll(document.text)) {
                const Parsed parsed = span.format->parse(span.range.in(document.text));
                const Result<Patch> patch =
                    patchSpan(document.text, span, span.format->withCode(parsed.diagram, {1, 1}, u"*").value());
                QCOMPARE(patch->replacements(), (Replacements{{parsed.cells[{1, 1}].shifted(span.range.begin), "*"}}));
            }
        }
        QVERIFY(files > 1);
    }
};

BOARDMARK_SUITE(PostsTest)

} // namespace boardmark::testing::posts_test

#include "posts_test.moc"
