#include "model/games/description.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/moving.h"
#include "parsers/editing/rewriting.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QTest>

#include <QRegularExpression>
#include <numeric>

namespace boardmark::testing::structure_test {
namespace {

struct Article {
    QString text;
    std::vector<Span> spans = scanAll(text);

    Post post() const { return {text, spans}; }
    Article after(const Patch& patch) const { return {applied(text, patch.replacements())}; }

    std::vector<Diagram> diagrams() const {
        std::vector<Diagram> all;
        all.reserve(spans.size());
        for (int index = 0; index < post().count(); ++index)
            all.push_back(post().parse(index).diagram);
        return all;
    }

    /// The words outside its diagrams, in order.
    QStringList words() const {
        QString prose = text;
        for (const Span& span : spans)
            std::fill_n(prose.begin() + span.range.begin, span.range.length(), u' ');
        // A fence comes and goes with its diagram.
        prose.remove(QRegularExpression("```\\w+"));
        return prose.split(QRegularExpression("[^\\p{L}\\p{N}]+"), Qt::SkipEmptyParts);
    }

    int startOfLine(int line) const { return static_cast<int>(text.section('\n', 0, line - 2).size()) + 1; }
    int lineOf(int diagram) const { return LineColumnFinder(text).placeOf(spans[diagram].range.begin).line; }
};

Article article(const QString& path) {
    return {documentOf(contentsOf(sharedPath("corpus/" + path))).value().text};
}

Excerpt emptyChessBoard() {
    return {.passages = {{chessDiagram("8/8/8/8/8/8/8/8 w - - 0 1")}}};
}

} // namespace

/// Structural edits on other people's posts and articles.
class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_SHARED_FILES(); }

    void editsKeepDiagramsAndProse_data() {
        QTest::addColumn<QString>("path");
        SKIP_WITHOUT_SHARED_FILES();
        const QJsonObject answers = corpusAnswers();
        for (auto file = answers.begin(); file != answers.end(); ++file) {
            if (file->toObject().value("diagrams").isArray() || file->toObject().value("count").toInt() > 0)
                QTest::newRow(qPrintable(file.key())) << file.key();
        }
    }
    void editsKeepDiagramsAndProse() {
        QFETCH(QString, path);
        const Article old = article(path);
        const std::vector<Diagram> diagrams = old.diagrams();
        const QStringList words = old.words();
        const auto check = [&](const Result<Patch>& patch, const std::vector<Diagram>& wanted,
                               bool movesProse = false) {
            QVERIFY2(patch, patch ? "" : qPrintable(patch.error()));
            const Article changed = old.after(*patch);
            QVERIFY(changed.diagrams() == wanted);
            QVERIFY(movesProse ? differsByOneSwap(words, changed.words()) : changed.words() == words);
        };
        Selection all(diagrams.size());
        std::iota(all.begin(), all.end(), 0);
        std::vector<Diagram> doubled;
        for (const Diagram& diagram : diagrams)
            doubled.insert(doubled.end(), 2, diagram);
        check(tidyDiagrams(old.post(), all), diagrams);
        check(removeDiagrams(old.post(), all), {});
        check(duplicateDiagrams(old.post(), all), doubled);

        const int stride = 1 + old.post().count() / rounds(5);
        for (int index = 1; index < old.post().count(); index += stride) {
            std::vector<Diagram> swapped = diagrams;
            std::swap(swapped[index - 1], swapped[index]);
            check(moveDiagram(old.post(), index, index - 1), swapped);
            const Result<Patch> moved = movePassage(old.post(), index, index - 1);
            if (moved || !moved.error().contains("template, link or comment"))
                check(moved, swapped, true);
        }
    }

    void aNewDiagramGoesAtTheCaretAndNotIntoTheInfobox() {
        const Article old = article("wiki/enwiki-7099.wiki");
        const Patch patch = insertExcerpt(old.post(), {old.startOfLine(37), 0}, emptyChessBoard()).value();
        QCOMPARE(old.after(patch).lineOf(patch.changedDiagrams.at(0)), 38);
    }

    void aNewDiagramTakesItsNeighboursTemplate() {
        const Article old = article("wiki/frwiki-820.wiki");
        const Patch patch = insertExcerpt(old.post(), {old.spans[0].range.begin, 0}, emptyChessBoard()).value();
        const Article changed = old.after(patch);
        const QStringView added = changed.spans[patch.changedDiagrams.at(0)].range.in(changed.text);
        QVERIFY2(added.startsWith(u"{{Diagramme d'échecs"), qPrintable(added.toString()));
    }

    void aCaptionBreaksAtAParagraph() {
        const QString title = titleOf(article("wiki/enwiki-10327.wiki").post().parse(10).diagram);
        QVERIFY2(title.contains("draw One of"), qPrintable(title));
    }
};

BOARDMARK_SUITE(StructureTest)

} // namespace boardmark::testing::structure_test

#include "structure_test.moc"
