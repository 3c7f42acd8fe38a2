#include "app/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QDir>
#include <QProcess>
#include <QTest>

namespace boardmark::testing::leftovers_test {
namespace {

constexpr const char* diagram = "[go]$$\n$$ . .[/go]\n\n";

void startLongExport(QProcess& process, const Sandbox& box) {
    process.start(programPath(), {"render", box.write("post", QByteArray(diagram).repeated(20000)), "-o",
                                  box.path("{n}.png"), "--cell", "900"});
}

QStringList stagedIn(const Sandbox& box) {
    return box.files().filter(".boardmark-");
}

} // namespace

/// What becomes of the backups and temporary files of a process that was killed.
class LeftoversTest : public QObject {
    Q_OBJECT

private slots:
    /// These names and bytes stand for what users have stored, and must never be changed to suit the code.
    void storedSafeCopiesAreOffered() {
        for (const bool hasRecord : {false, true}) {
            Driver ui;
            const Sandbox box;
            const QString copy = scratchFolder() + "/my post.txt.0123abcd.old";
            QVERIFY(writeFile(copy, diagram));
            const QString path = box.write("my post.txt", "torn");
            if (hasRecord)
                QVERIFY(writeFile(
                    scratchFolder() + "/boardmark-0123abcd.json",
                    QByteArray(R"({"version":1,"new":"da39a3ee5e6b4b0d3255bfef95601890afd80709","path":"PATH"})")
                        .replace("PATH", box.path("my%20post.txt").toUtf8())));
            QCOMPARE(abandonedBackups().at(0).target, hasRecord ? path : QString());
            QVERIFY(box.run({"check", path}).errors.contains(QDir::toNativeSeparators(copy)));
            QCOMPARE(box.run({"check", box.write("other.txt", diagram)}).status, 0);

            ui.window().files().offerBackup(abandonedBackups().at(0));
            ui.clickButton("Open the backup");
            QCOMPARE(ui.text(), diagram);
            QCOMPARE(contentsOf(copy), diagram);
            ui.window().files().open(path);
            ui.clickButton("Delete the backup");
            QCOMPARE(ui.text(), "torn");
            QCOMPARE(scratchFiles(), QStringList());
        }
    }

    void stagingFilesGoOnlyOnceTheirProcessHasDied_data() {
        QTest::addColumn<bool>("sameHome");
        QTest::newRow("at the next start") << true;
        QTest::newRow("at anyone's next write to the folder") << false;
    }
    void stagingFilesGoOnlyOnceTheirProcessHasDied() {
        QFETCH(bool, sameHome);
        const PrivateHome home;
        Sandbox box;
        const Sandbox otherHome;
        if (!sameHome)
            box.environment.insert("XDG_DATA_HOME", otherHome.path("data"));
        const QStringList next = QString(sameHome ? "check -" : "render - -o a.svg").split(' ');
        for (const char* name : {"film.part", "1.png.123.part", ".boardmark-notes.part"})
            box.write(name, "mine");
        QProcess process;
        startLongExport(process, box);
        QTRY_VERIFY_WITH_TIMEOUT(stagedIn(box).size() > 3, 60000);
        const QStringList staged = stagedIn(box);
        QCOMPARE(box.run(next, diagram).status, 0);
        for (const QString& name : staged)
            QVERIFY(exists(box.path(name)));

        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(box.run(next, diagram).status, 0);
        QCOMPARE(box.files().filter(".part"), (QStringList{".boardmark-notes.part", "1.png.123.part", "film.part"}));
    }

    void stagingFilesOfAnUnknownProcessGoAfterADay() {
        const PrivateHome home;
        const Sandbox box;
        const QStringList names{".boardmark-00000000-999999999-0123abcd-0.part", ".boardmark-0123456789ab-7.part"};
        for (const QString& name : names)
            box.write(name, "staged");
        QVERIFY(writeFile(box.path("post"), diagram));
        QCOMPARE(stagedIn(box), names);
        for (const QString& name : names)
            std::filesystem::last_write_time(nativePath(box.path(name)), FileTime::clock::now() - std::chrono::days(2));
        QVERIFY(writeFile(box.path("post"), diagram));
        QCOMPARE(stagedIn(box), QStringList());
    }
};

BOARDMARK_SUITE(LeftoversTest)

} // namespace boardmark::testing::leftovers_test

#include "leftovers_test.moc"
