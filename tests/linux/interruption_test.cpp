#include "app/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace boardmark::testing::interruption_test {
namespace {

constexpr const char* diagram = "[go]$$\n$$ . .[/go]\n\n";

/// Long enough to take more than one write.
QByteArray longPost() {
    return QByteArray(diagram).repeated(2) + QByteArray("Some words of prose.\n\n").repeated(60000);
}

/// Edits "post", which gets the second name "link". The kernel kills the program at the first of those `events` on
/// `watched`.
bool killSave(const Sandbox& box, const QString& watched, uint32_t events, const QByteArray& text = longPost()) {
    box.write("post", text);
    if (!box.link("post", "link"))
        return false;
    QProcess process;
    process.start("sh",
                  {"-c", R"(read go; exec "$0" edit "$1" --duplicate --in-place)", programPath(), box.path("post")});
    const int watch = inotify_init1(IN_CLOEXEC);
    const bool armed = process.waitForStarted() && inotify_add_watch(watch, qPrintable(watched), events) >= 0 &&
                       fcntl(watch, F_SETFL, O_ASYNC) == 0 &&
                       fcntl(watch, F_SETOWN, static_cast<pid_t>(process.processId())) == 0 &&
                       fcntl(watch, F_SETSIG, SIGKILL) == 0;
    process.write("\n");
    process.waitForFinished(120000);
    close(watch);
    return armed && process.exitStatus() == QProcess::CrashExit;
}

bool tearPost(const Sandbox& box) {
    return killSave(box, box.path("post"), IN_MODIFY) && box.read("post") != longPost() &&
           box.read("post").size() == longPost().size();
}

} // namespace

/// What a process that is killed leaves behind.
class InterruptionTest : public QObject {
    Q_OBJECT

private slots:
    void noCommandReadsOrReplacesATornFile() {
        const PrivateHome home;
        const Sandbox box;
        QVERIFY(tearPost(box));
        const QByteArray torn = box.read("post");
        const QString copy = abandonedBackups().at(0).path;
        box.write("other", diagram);
        for (const char* command : {"check post", "inspect link", "edit post --mirror --in-place", "check - < link",
                                    "convert other --to sl -o link", "render post -o a.png"}) {
            const Sandbox::Run run = box.runTool("sh", {"-c", QString("\"$0\" ") + command, programPath()});
            QVERIFY2(run.status == 1 && run.errors.contains(copy), command);
            QVERIFY(box.read("post") == torn && contentsOf(copy) == longPost());
        }
        QCOMPARE(box.runTool("touch", {"-d", "1 hour ago", copy}).status, 0);
        QVERIFY(box.run({"check", "post"}).errors.contains("has been changed since"));
        box.write("post", contentsOf(copy));
        QCOMPARE(box.run({"check", "link"}).status, 0);
        QCOMPARE(scratchFiles(), QStringList());
        QCOMPARE(box.files(), (QStringList{"link", "other", "post"}));
    }

    void aFileThatIsWholeNeedsNoAnswer_data() {
        QTest::addColumn<uint32_t>("event");
        QTest::addColumn<int>("diagrams");
        QTest::newRow("killed before there is a copy") << uint32_t{IN_MODIFY} << 1;
        QTest::newRow("killed once the copy is whole") << uint32_t{IN_MOVED_TO} << 1;
        QTest::newRow("killed after the last write") << uint32_t{0} << 2;
    }
    void aFileThatIsWholeNeedsNoAnswer() {
        QFETCH(uint32_t, event);
        QFETCH(int, diagrams);
        const PrivateHome home;
        const Sandbox box;
        QVERIFY(killSave(box, event ? scratchFolder() : box.path("post"), event ? event : IN_MODIFY, diagram));
        QCOMPARE(box.run({"check", "post"}).status, 0);
        QCOMPARE(box.read("link").count("[go]"), diagrams);
        QCOMPARE(scratchFiles(), QStringList());
    }

    void theWindowOffersTheOldContent() {
        Driver ui;
        const Sandbox box;
        QVERIFY(tearPost(box));
        QVERIFY(!ui.window().files().saveTo(box.path("post")));
        QVERIFY(ui.banner().startsWith("Saving " + box.path("post") + " was interrupted"));
        ui.window().files().open(box.path("link"));
        QVERIFY(ui.document().path().isEmpty());
        ui.clickButton("Restore");
        QVERIFY(box.read("link") == longPost() && ui.text() == longPost());
        QVERIFY(abandonedBackups().empty());
    }

    void theDiskHasTheContentBeforeItReplacesAFile() {
        for (const QString output : {"a.png", "a.pdf", "a.md", "a.html", "{n}.svg", "many-{n}.svg"}) {
            const bool many = output.startsWith("many");
            const Sandbox box;
            const QStringList render{programPath(), "render",
                                     box.write("post", QByteArray(diagram).repeated(many ? 50 : 1)), "-o", output};
            QCOMPARE(box.run(render.mid(1)).status, 0);
            // LeakSanitizer cannot run under a tracer.
            const QStringList trace{
                "-f", "-y", "-E", "ASAN_OPTIONS=detect_leaks=0", "-e", "trace=fsync,syncfs,/^rename"};
            const Sandbox::Run run = box.runTool("strace", trace + render);
            if (run.status != 0 && !run.errors.contains("rename"))
                QSKIP("strace is missing, or may not trace.");
            const QString calls = run.errors.split('\n').filter(".part").join('\n');
            QCOMPARE(calls.count("rename"), box.files().size() - 1);
            QCOMPARE(calls.left(calls.indexOf("rename")).count(many ? "syncfs" : "fsync"),
                     many ? 1 : calls.count("rename"));
        }
    }
};

BOARDMARK_SUITE(InterruptionTest)

} // namespace boardmark::testing::interruption_test

#include "interruption_test.moc"
