#include "app/editor/exporting.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"

#include <QTest>

namespace boardmark::testing::exporting_test {
namespace {

constexpr const char* twoDiagrams = "[go]$$\n$$ X .[/go]\n\n[go]$$\n$$ . O[/go]\n";

void exportTo(const QString& path, const ExportPlan& plan, ExportHistory& history) {
    QVERIFY(plan.write(path, [](int) { return true; }));
    history.noteWritten(plan, path);
    history.setLast(plan, path);
}

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void anExportIsRepeatedOnlyForTheSameDiagram() {
        const Sandbox sandbox;
        Editor editor;
        editor.document().reset({twoDiagrams, {}}, scanAll(QString(twoDiagrams)), {});
        ExportHistory history;
        exportTo(sandbox.path("a.svg"), ExportPlan(editor, {.type = ImageType::Svg}), history);
        QCOMPARE(history.pathToRepeat(ExportPlan(editor, {.type = ImageType::Svg})), sandbox.path("a.svg"));
        QCOMPARE(history.pathToRepeat(ExportPlan(editor, {.type = ImageType::Png})), QString());
        editor.select(1);
        QCOMPARE(history.pathToRepeat(ExportPlan(editor, {.type = ImageType::Svg})), QString());
    }

    void numberedPicturesOfOtherDiagramsAreNamed() {
        const Sandbox sandbox;
        Editor editor;
        editor.document().reset({twoDiagrams, {}}, scanAll(QString(twoDiagrams)), {});
        const ExportChoices all{.type = ImageType::Svg, .allDiagrams = true};
        const QString path = sandbox.path("a-{n}.svg");
        ExportHistory history;
        exportTo(path, ExportPlan(editor, all), history);
        QCOMPARE(sandbox.files(), (QStringList{"a-1.svg", "a-2.svg"}));
        QCOMPARE(history.replacedBy(ExportPlan(editor, all), path), QStringList());
        editor.apply(*editor.plan(commands::moveBefore(2)), {});
        QCOMPARE(history.replacedBy(ExportPlan(editor, all), path).size(), 2);
    }
};

BOARDMARK_SUITE(ExportingTest)

} // namespace boardmark::testing::exporting_test

#include "exporting_test.moc"
