#include "model/games/shaping.h"
#include "model/go/coordinates.h"
#include "model/go/play.h"
#include "model/go/shaping.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::go_latex_test {

std::vector<go::Diagram> diagramsIn(const QString& text) {
    std::vector<go::Diagram> diagrams;
    for (const Span& span : scanAll(text))
        diagrams.push_back(std::get<go::Diagram>(span.reader().parse(span.range.in(text)).diagram));
    return diagrams;
}

/// Stones only, as "XO./...".
QString stonesOf(const go::Diagram& diagram) {
    QString rows;
    for (const Cell cell : CellsOf(diagram.points))
        rows += QString(cell.x() == 0 && cell.y() > 0 ? "/" : "") + ".XO"[static_cast<int>(diagram.points[cell].stone)];
    return rows;
}

QString clicked(const QString& text, int index, Cell cell, const QString& code) {
    const std::vector<Span> spans = scanAll(text);
    const Diagram wanted = spans.at(index).reader().withCode(diagramsIn(text)[index], cell, code).value();
    const Result<Patch> patch = patchDiagram({text, spans}, index, wanted);
    return patch ? applied(text, patch->replacements()) : "refused: " + patch.error();
}

class GoLatexTest : public QObject {
    Q_OBJECT

private slots:
    void igoBoardRunsOn() {
        const auto diagrams =
            diagramsIn("\\black{b3,c3}\\white[\\igotriangle]{b2}\n\\white[2]{c2,d2,a2}\\gobansymbol{d1}{a}\n"
                       "\\showgoban\nThen \\cleargobansymbols\\clear{a2}\\black[5]{b1}\\showgoban[a1,e4]");
        QCOMPARE(stonesOf(diagrams.at(0)), "...../.XX../OOOX./.....");
        QCOMPARE((diagrams[0].points[{3, 2}].number), 3);
        QCOMPARE((diagrams[0].points[{3, 3}].labelText()), "a");
        QCOMPARE(stonesOf(diagrams.at(1)), "...../.XX../.OOX./.X...");
        QCOMPARE(go::moveCount(diagrams[1]), 1);
    }

    void igoClickChangesItsListOnly() {
        const QString text = "\\cleargoban\n\\black{c3,d3} %% wall\n\\white{%1}\n\\showgoban[a1,e4]\n";
        QCOMPARE(clicked(text.arg("c2"), 0, {3, 2}, "O"), text.arg("c2,d2"));
        QCOMPARE(clicked(text.arg("c2,d2"), 0, {2, 2}, "."), text.arg("d2"));
    }

    void igoClickLeavesTheLaterDiagrams() {
        const QString start =
            "\\black{b3,c3}\\white{b2}\n\\showgoban[a1,f5]\n\nOne.\n\n\\white[1]{c2,d2}\\showgoban\n\nTwo.\n\n"
            "\\cleargobansymbols\\showgoban[a1,f5]\n\nThree.\n\n\\mirrorgoban\\showfullgoban\n";
        for (int seed = 1; seed <= rounds(100); ++seed) {
            QRandomGenerator random(seed);
            QString text = start;
            for (int click = 0; click < 5; ++click) {
                std::vector<go::Diagram> expected = diagramsIn(text);
                const int index = random.bounded(4);
                const Cell cell(random.bounded(4), random.bounded(4));
                const QString code = pick(random, {"X", "O", ".", "a", "Y"});
                const Format& igo = *formatNamed(u"igo");
                expected[index] =
                    std::get<go::Diagram>(igo.fit(igo.withCode(expected[index], cell, code).value()).diagram);
                text = clicked(text, index, cell, code);
                QVERIFY2(diagramsIn(text) == expected, qPrintable(QString("seed %1:\n%2").arg(seed).arg(text)));
            }
        }
    }

    void igoSaysWhatItIgnores() {
        QCOMPARE(messagesOf(parseFirst("\\black{a1,i2}\\showgoban").problems), QStringList{"igo ignores “i2”."});
        QCOMPARE(messagesOf(parseFirst("\\gobansize{51}\\showgoban").problems),
                 QStringList{"The picture here leaves out the effect of “\\gobansize{51}”."});
        QCOMPARE(fixed("\\black{a1, b2}\\showgoban"), "\\black{a1,b2}\\showgoban");
    }

    void igoMacroIsEditedInItsArguments() {
        const QString text =
            "\\newcommand{\\p}[3]{#1\\cleargoban\\white{#2}\\black{#3}\\showgoban[a1,d4]}\n\\p{Take it}{a1}{%1}";
        QCOMPARE(diagramsIn(text.arg("a2")).at(0).caption, "Take it");
        QCOMPARE(clicked(text.arg("a2"), 0, {1, 3}, "X"), text.arg("a2,b1"));
    }

    void psgoNumbersRunOn() {
        const auto diagrams =
            diagramsIn("\\setcounter{gomove}{0}\n\\begin{psgopartialboard*}[9]{(1,1)(4,3)}\n"
                       "\\stone{black}{b}{2}\\stone[\\marktr]{white}{c}{2}\n"
                       "\\pass*\\move{b}{1}\\move{c}{1}\\markpos{\\marklb{a}}{d}{1}\n\\end{psgopartialboard*}\n"
                       "\\begin{psgoboard}[9]\\move{a}{9}\\end{psgoboard}");
        QCOMPARE(stonesOf(diagrams.at(0)), "..../.XO./.OX.");
        QCOMPARE((diagrams[0].points[{1, 2}].number), 1);
        QCOMPARE((diagrams.at(1).points[{0, 0}]), (go::Point{.stone = go::Stone::Black, .number = 3}));
    }

    void psgoClickChangesOneCommand() {
        const QString text = "\\begin{psgoboard}[9]\n\\stone{black}{a}{9}\n%1\\end{psgoboard}";
        QCOMPARE(clicked(text.arg(""), 0, {1, 0}, "O"), text.arg("\\stone{white}{b}{9}\n"));
        QCOMPARE(clicked(text.arg("\\stone{white}{b}{9}\n"), 0, {1, 0}, "A1"),
                 text.arg("\\stone[\\marklb{A1}]{white}{b}{9}\n"));
    }

    void partWithoutACornerStaysInItsPlace() {
        const QString text = "\\gobansize{9}%1\\showgoban[a2,g5]";
        QCOMPARE(clicked(text.arg("\\black{a2}"), 0, {4, 0}, "X"), text.arg("\\black{a2,e5}"));
        const std::vector<Span> spans = scanAll(text.arg(""));
        const Diagram starless = formatNamed(u"igo")->withCode(diagramsIn(text.arg("")).at(0), {4, 0}, u".").value();
        QVERIFY(fitInPlace(spans.at(0).reader(), text.arg(""), starless).diagram ==
                Diagram(diagramsIn(text.arg(""))[0]));
    }

    void mirroringLeavesNoStoneBehind() {
        const auto mirror = [](const Diagram& diagram) { return mirrored(diagram, Qt::Horizontal); };
        QCOMPARE(edited("\\black{b2}\\showgoban[a1,d4]", mirror), "\\black{s2}\\showgoban[q1,t4]");
        const QString psgo = "\\begin{psgopartialboard}{%1}\n\\stone{black}{%2}{2}\n\\end{psgopartialboard}";
        QCOMPARE(edited(psgo.arg("(1,1)(4,4)", "b"), mirror), psgo.arg("(16,1)(19,4)", "s"));
    }

    void keepsTheLaws_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("igo") << "igo";
        QTest::newRow("psgo") << "psgo";
    }
    void keepsTheLaws() {
        QFETCH(QString, id);
        const Format& format = *formatNamed(id);
        const QStringList codes{".", "X", "O", "a", "Y", "W", "#"};
        const auto scattered = [&](Diagram diagram, QRandomGenerator& random) {
            for (const Cell cell : CellsOf(areaOf(diagram))) {
                if (chance(random, 8))
                    diagram = format.withCode(diagram, cell, pick(random, codes)).value();
            }
            return diagram;
        };
        const auto randomBoard = [&](QRandomGenerator& random) {
            const int side = pick(random, {5, 9, 13});
            const go::Diagram whole = go::emptyBoard({side, side});
            return scattered(chance(random, 50) ? whole : go::reframed(whole, {0, 0, 4, 3}), random);
        };
        const auto commented = [](QString text, QRandomGenerator&) { return text.replace("}\n\\", "} % note\n  \\"); };
        // The other points that the text names, in their order.
        const auto otherPoints = [&](const QString& source, const Diagram&, Cell cell) {
            const Parsed parsed = format.parse(source);
            QStringList others;
            for (const Cell other : CellsOf(parsed.cells))
                others += other == cell ? QString() : parsed.cells[other].in(source).toString();
            return others.join(' ');
        };
        checkLaws({&format, randomBoard, commented, codes, scattered, otherPoints});
    }

    void corpusIsRead() {
        SKIP_WITHOUT_SHARED_FILES();
        const QJsonObject answers =
            QJsonDocument::fromJson(contentsOf(sharedPath("corpus/go-latex/expected.json"))).object();
        QVERIFY(!answers.isEmpty());
        for (const QString& name : answers.keys()) {
            const QJsonObject answer = answers[name].toObject();
            const QString text = contentsOf(sharedPath("corpus/go-latex/" + name));
            const std::vector<go::Diagram> diagrams = diagramsIn(text);
            QCOMPARE(diagrams.size(), answer.value(answer.contains("printed") ? "printed" : "count").toInt());
            const QString first = answer["first"].toVariant().toStringList().join('/');
            QVERIFY2(std::ranges::count(diagrams, first, stonesOf) > 0, qPrintable(name));
            for (int index = 0; index < std::ssize(diagrams); index += 3) {
                std::vector<go::Diagram> after = diagramsIn(clicked(text, index, {0, 0}, "X"));
                QVERIFY2(after.size() == diagrams.size(),
                         qPrintable(name + clicked(text, index, {0, 0}, "X").left(200)));
                QCOMPARE((after[index].points[{0, 0}].stone), go::Stone::Black);
                after[index] = diagrams[index];
                QVERIFY2(after == diagrams, qPrintable(name + QString::number(index)));
            }
        }
    }
};

BOARDMARK_SUITE(GoLatexTest)

} // namespace boardmark::testing::go_latex_test

#include "go_latex_test.moc"
