#include "parsers/editing/problems/marking.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::marking_test {
namespace {

/// The text after an edit, or else why it is refused.
QString after(const QString& text, const QString& dialect, const std::function<Result<Patch>(const Post&)>& edit) {
    const std::vector<Span> spans = findDiagrams(text, *dialectNamed(dialect));
    const Result<Patch> patch = edit({text, spans, dialectNamed(dialect)});
    return patch ? applied(text, patch->replacements()) : patch.error();
}

} // namespace

/// The edits by which an author corrects how a post's problems are read.
class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkWritesOrdinaryMarkup_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("target");
        QTest::addColumn<int>("mark");
        QTest::addColumn<QString>("written");
        // The target is some words, or else the last diagram.
        const auto row = [](const char* name, const char* dialect, const QString& before, const QString& target,
                            ProblemMark mark, const QString& written) {
            QTest::newRow(name) << dialect << problemPost(before) << target << static_cast<int>(mark)
                                << problemPost(written);
        };
        row("a problem in a forum", "bbcode", "<B/> ¶ <B/ . 1>", {}, ProblemMark::Problem,
            "<B/> ¶ [size=150][b]Problem[/b][/size] ¶ <B/ . 1>");
        row("a problem in plain text", "plain", "<B/> ¶ <B/ . 1>", {}, ProblemMark::Problem,
            "<B/> ¶ Problem: ¶ <B/ . 1>");
        row("a problem like its neighbour", "markdown", "### First ¶ <B/> ¶ <B/ . 1>", {}, ProblemMark::Problem,
            "### First ¶ <B/> ¶ ### Problem ¶ <B/ . 1>");
        row("a problem already", "bbcode", "<B/> ¶ <W/ ./2>", {}, ProblemMark::Problem, "<B/> ¶ <W/ ./2>");
        row("a solution is hidden", "bbcode", "<B/> ¶ <B/ 1/2> ¶ It dies.", {}, ProblemMark::Solution,
            "<B/> ¶ [hide]\n<B/ 1/2> ¶ It dies.\n[/hide]");
        row("or else labelled", "plain", "<B/> ¶ <B/ 1/2>", {}, ProblemMark::Solution, "<B/> ¶ Solution: ¶ <B/ 1/2>");
        row("one of two lines", "bbcode", "<B/> ¶ <B/ 1> ¶ <B/ . 1>", {}, ProblemMark::Solution,
            "<B/> ¶ <B/ 1> ¶ Solution: ¶ <B/ . 1>");
        row("against the labels", "bbcode", "<B/> ¶ [b]Correct[/b]: ¶ <B/ 1> ¶ <B Wrong/ . 1>", {},
            ProblemMark::Solution, "<B/> ¶ [b]Variation[/b]: ¶ <B/ 1> ¶ <B Solution/ . 1>");
        row("a failure", "bbcode", "<B/> ¶ [hide]\n<B/ 1>\n[/hide]", {}, ProblemMark::Failure,
            "<B/> ¶ [hide]\nFailure: ¶ <B/ 1>\n[/hide]");
        row("words that give it away", "markdown", "<rook> ¶ Who wins? ¶ The rook goes up.", "The rook",
            ProblemMark::Solution,
            "<rook> ¶ Who wins? ¶ <details>\n<summary>Solution</summary> ¶ The rook goes up. ¶ </details>");
        row("failing moves", "markdown", "<rook> ¶ Here 1.Rd7 Kf8. ¶ Or 1.Rd8#.", "Here", ProblemMark::Failure,
            "<rook> ¶ Failure: Here 1.Rd7 Kf8. ¶ Or 1.Rd8#.");
        row("the first diagram", "bbcode", "<B/>", {}, ProblemMark::Solution,
            "There is no problem before this diagram.");
    }
    void aMarkWritesOrdinaryMarkup() {
        QFETCH(QString, dialect);
        QFETCH(QString, before);
        QFETCH(QString, target);
        QFETCH(int, mark);
        QTEST(after(before, dialect,
                    [&](const Post& post) {
                        const int position =
                            target.isEmpty() ? post.spans.back().range.end - 1 : int(before.indexOf(target));
                        return markProblemPart(post, position, static_cast<ProblemMark>(mark));
                    }),
              "written");
    }

    void everyDialectTakesEveryMark() {
        for (const Dialect* dialect : allDialects()) {
            const QString text = problemPost("One. ¶ <B/> ¶ <B/ 1/2> ¶ <B/ . 1>\n");
            QString marked = text;
            for (const auto& [diagram, mark] : {std::pair(2, ProblemMark::Problem), {1, ProblemMark::Failure}}) {
                marked = after(marked, dialect->id(), [index = diagram, kind = mark](const Post& post) {
                    return markProblemPart(post, post.spans[index].range.end - 1, kind);
                });
                QVERIFY2(marked.startsWith("One."), qPrintable(dialect->id() + marked));
            }
            const std::vector<Exercise> exercises = exercisesOfText(marked, dialect->id());
            QVERIFY2(exercises.size() == 2 && exercises[0].lines.back().role == AnswerLine::Role::Failure,
                     qPrintable(marked));
        }
    }

    void aQuestionKeepsTheWordsThatStay_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("written");
        QTest::newRow("a word") << "bbcode"
                                << "[b]Black[/b] to live. ¶ <B/>"
                                << "Black to kill."
                                << "[b]Black[/b] to kill. ¶ <B/>";
        QTest::newRow("a caption") << "bbcode"
                                   << "Easy. ¶ <B Black to live/>"
                                   << "Easy.\nBlack to live in ko"
                                   << "Easy. ¶ <B Black to live in ko/>";
        QTest::newRow("none yet") << "markdown"
                                  << "<rook>"
                                  << "Win *now*."
                                  << "Win *now\\*. ¶ <rook>";
        QTest::newRow("a footer") << "wikitext"
                                  << "{{Chess diagram|fen=7k/8/8/8/8/8/8/K7|footer=Easy}}"
                                  << "A|B"
                                  << "{{Chess diagram|fen=7k/8/8/8/8/8/8/K7|footer=A&#124;B}}";
        QTest::newRow("an answer")
            << "markdown"
            << "Win. ¶ <rook>"
            << "Solution: up"
            << "These words would not be read as this problem's question. Write them in the text instead.";
    }
    void aQuestionKeepsTheWordsThatStay() {
        QFETCH(QString, dialect);
        QFETCH(QString, before);
        QFETCH(QString, question);
        QFETCH(QString, written);
        QCOMPARE(
            after(problemPost(before), dialect, [&](const Post& post) { return rewordQuestion(post, 0, question); }),
            problemPost(written));
    }
};

BOARDMARK_SUITE(MarkingTest)

} // namespace boardmark::testing::marking_test

#include "marking_test.moc"
