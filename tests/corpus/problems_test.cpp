#include "parsers/exercises/post_exercises.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTest>

namespace boardmark::testing::problems_test {

/// Other people's posts and articles, read as problems.
class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_SHARED_FILES(); }

    void noWordOfTheProseIsLost() {
        int files = 0;
        for (QDirIterator file(sharedPath("corpus"), {"*.wiki", "*.md", "*.tex", "*.txt"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const Result<Input> input = classify(contentsOf(file.next()));
            if (!input || input->spans.empty())
                continue;
            ++files;
            const Post post{input->document.text, input->spans, input->dialect};
            QString printed;
            for (const Exercise& exercise : exercisesIn(post))
                printed +=
                    exercise.introduction + u' ' + textOf(exercise.question) + u' ' + exercise.answerText() + u' ';
            // A paragraph may be cut between two letters of Chinese, so they are counted rather than its words.
            QHash<QChar, int> spare;
            for (const QChar letter : printed)
                ++spare[letter];
            for (const article::Block& block : articleOf(post)) {
                if (block.kind == article::Block::Kind::Label || block.isGame ||
                    block.isIn(article::Frame::Kind::Footnotes))
                    continue;
                const QString words =
                    block.kind == article::Block::Kind::Picture ? "" : MappedParagraph(block, post.text).text;
                for (const QChar letter : words)
                    QVERIFY2(!letter.isLetterOrNumber() || --spare[letter] >= 0,
                             qPrintable(file.fileName() + ": " + words));
            }
        }
        QVERIFY(files > 20);
    }
};

BOARDMARK_SUITE(ProblemsTest)

} // namespace boardmark::testing::problems_test

#include "problems_test.moc"
