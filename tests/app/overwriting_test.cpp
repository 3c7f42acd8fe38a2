#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QTest>

namespace boardmark::testing::overwriting_test {
namespace {

constexpr const char* post = "Prose.\n\n[go]$$\n$$ X .[/go]\n\n[go]$$\n$$ O .[/go]\n";
constexpr const char* other = "[go]$$\n$$ a b[/go]\n";

Sandbox::Run run(const Sandbox& box, const QString& command) {
    return box.run(command.split(' '));
}

QMap<QString, QByteArray> snapshot(const Sandbox& box) {
    QMap<QString, QByteArray> files;
    for (const QString& name : box.files())
        files[name] = box.read(name);
    return files;
}

void exportAs(Driver& ui, const QString& type, const QString& path) {
    whenDialogOpens([=](QWidget& dialog) {
        auto* types = dialog.findChild<QComboBox*>("type");
        types->setCurrentIndex(types->findData(type));
        static_cast<QDialog&>(dialog).accept();
        chooseFile(path);
    });
    ui.trigger("export");
}

} // namespace

/// No export replaces an input, or a file that it was not asked to.
class OverwritingTest : public QObject {
    Q_OBJECT

private slots:
    void noOutputReplacesAnInput_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("victim");
        QTest::newRow("a companion") << "render scan-1.png -o scan.md"
                                     << "scan-1.png";
        QTest::newRow("the named file") << "render scan-1.png -o ./scan-1.png"
                                        << "scan-1.png";
        QTest::newRow("a numbered file") << "render scan-1.png -o scan-{n}.png"
                                         << "scan-1.png";

        QTest::newRow("a hard link") << "render post -o hard.md"
                                     << "hard-2.png";
        QTest::newRow("a piece") << "render post --diagram 1 --pieces . -o wK.svg"
                                 << "wK.svg";
    }
    void noOutputReplacesAnInput() {
        QFETCH(QString, command);
        QFETCH(QString, victim);
        const Sandbox box;
        box.write("post", post);
        for (const QString name : {"scan-1.png", "wK.svg"})
            QCOMPARE(run(box, "render post --diagram 1 -o " + name).status, 0);
        QVERIFY(box.link("post", "hard-2.png"));
        const auto before = snapshot(box);
        for (const char* option : {"", " --overwrite"}) {
            const Sandbox::Run refused = run(box, command + option);
            QVERIFY2(refused.errors.contains(victim + ": That file is an input."), qPrintable(refused.errors));
            QCOMPARE(refused.status, 1);
            QCOMPARE(snapshot(box), before);
        }
    }

    void anExportReplacesOnlyItsOwnDrawings_data() {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("second");
        for (const QString type : {"png", "svg", "jpg", "gif", "pdf"})
            QTest::newRow(qPrintable(type)) << "a-{n}." + type << "a-2." + type;
        QTest::newRow("Markdown") << "a.md"
                                  << "a-2.png";
        QTest::newRow("without its source") << "a.md --no-source"
                                            << "a-2.png";
    }
    void anExportReplacesOnlyItsOwnDrawings() {
        QFETCH(QString, output);
        QFETCH(QString, second);
        const Sandbox box;
        box.write("post", post);
        box.write("other", other);
        QCOMPARE(run(box, "render post -o " + output).status, 0);
        const QByteArray first = box.read(second);

        // The same export, after an edit and in another folder.
        const Sandbox moved;
        for (const QString& name : box.files())
            moved.write(name, box.read(name));
        moved.write("post", QByteArray(post).replace("O .", "O X"));
        QCOMPARE(run(moved, "render ./post -o " + output).errors, "");
        QVERIFY(moved.read(second) != first);

        const std::vector<std::function<void()>> intruders{[&] { box.write(second, "a photograph"); },
                                                           [&] { run(box, "render other -o " + second); },
                                                           [&] {
                                                               box.write("other", QByteArray(other).repeated(2));
                                                               run(box, "render other --overwrite -o " + output);
                                                           }};
        for (const auto& intrude : intruders) {
            intrude();
            const auto before = snapshot(box);
            const Sandbox::Run refused = run(box, "render post -o " + output);
            QVERIFY2(refused.errors.contains("Another file has that name."), qPrintable(refused.errors));
            QCOMPARE(refused.status, 1);
            QCOMPARE(snapshot(box), before);
            QCOMPARE(run(box, "render post --overwrite -o " + output).status, 0);
            QVERIFY(box.read(second) != before[second]);
        }
    }

    void aPictureOfTheSameMarkupIsDrawnAgain() {
        const Sandbox box;
        box.write("post", post);
        QCOMPARE(run(box, "render post --diagram 2 --cell 10 -o a-2.png").status, 0);
        QCOMPARE(run(box, "render post -o a-{n}.png").status, 0);
        QCOMPARE(QImage(box.path("a-2.png")).size(), QImage(box.path("a-1.png")).size());
    }

    void theTileSetLeavesOtherTiles() {
        const Sandbox box;
        for (int time = 0; time < 2; ++time)
            QCOMPARE(run(box, "tiles .").status, 0);
        box.write("inline/B__.gif", "mine");
        const Sandbox::Run refused = run(box, "tiles .");
        QVERIFY2(refused.status == 1 && refused.errors.contains(QDir::toNativeSeparators("inline/B__.gif")),
                 qPrintable(refused.errors));
        QCOMPARE(box.read("inline/B__.gif"), "mine");
        QCOMPARE(run(box, "tiles . --overwrite").status, 0);
        QVERIFY(box.read("inline/B__.gif").startsWith("GIF"));
    }

    void theWindowSparesWhatItHasRead() {
        const Sandbox box;
        Driver ui;
        QImage scan(40, 40, QImage::Format_RGB32);
        scan.fill(Qt::white);
        QVERIFY(scan.save(box.path("scan-1.png")));
        ui.window().files().open(box.path("scan-1.png"));
        QApplication::activeModalWidget()->close();
        ui.window().files().open(box.write("game-2.png", "(;SZ[9];B[aa])"));
        ui.window().files().open(box.write("post-2.png", post));
        const auto before = snapshot(box);
        for (const QString name : {"scan", "game", "post"}) {
            exportAs(ui, "post-md", box.path(name + ".md"));
            QVERIFY2(ui.banner().contains(box.shownPath(name)) && ui.banner().contains("is an input"),
                     qPrintable(ui.banner()));
            QCOMPARE(snapshot(box), before);
        }
    }

    void exportingAgainAsksAboutAFileThatHasChanged() {
        const Sandbox box;
        Driver ui(post);
        exportAs(ui, "post-md", box.path("a.md"));
        QTRY_VERIFY(ui.status().startsWith("Saved"));
        ui.workspace().feedback().showStatus({});
        ui.trigger("exportAgain");
        QTRY_VERIFY(ui.status().startsWith("Saved"));

        box.write("a-2.png", "a photograph");
        ui.trigger("exportAgain");
        QCOMPARE(ui.banner(), "These files would be overwritten with a different diagram:");
        QCOMPARE(box.read("a-2.png"), "a photograph");

        box.write("a.md", "my notes");
        ui.workspace().feedback().showStatus({});
        chooseFile(box.path("b.md"));
        ui.trigger("exportAgain");
        QTRY_VERIFY(ui.status().contains("b.md"));
        QCOMPARE(box.read("a.md"), "my notes");
    }
};

BOARDMARK_SUITE(OverwritingTest)

} // namespace boardmark::testing::overwriting_test

#include "overwriting_test.moc"
