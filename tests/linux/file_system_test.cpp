#include "app/io/files.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QProcess>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace boardmark::testing::file_system_test {
namespace {

constexpr const char* post = "Prose.\n\n[go]$$\n$$ . .[/go]\n";
constexpr const char* edited = "Prose.\n\n[go]$$\n$$ X .[/go]\n";
constexpr const char* clicked = "Prose.\n\n[go]$$\n$$ 1 .[/go]\n";

/// Makes every write past a few bytes fail, as on a full disk.
class FullDisk {
public:
    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{8, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};

struct stat statusOf(const QString& path) {
    struct stat status {};
    stat(qPrintable(path), &status);
    return status;
}

Sandbox::Run runShell(const Sandbox& box, const QString& script, const QByteArray& input = {}) {
    return box.runTool("sh", {"-c", script, programPath()}, input);
}

} // namespace

/// Saving, where it depends on limits, signals, owners and links as Linux has them.
class FileSystemTest : public QObject {
    Q_OBJECT

private slots:
    void savingKeepsPermissionsAndFollowsLinks() {
        const Sandbox box;
        const QString real = box.write("real.txt", post);
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup));
        const QFile::Permissions permissions = QFile::permissions(real);
        QVERIFY(QFile::link(real, box.path("link.txt")));
        Driver ui;
        ui.window().files().open(box.path("link.txt"));
        ui.click("1:1");
        ui.press("Ctrl+S");
        QCOMPARE(box.read("real.txt"), clicked);
        QVERIFY(QFileInfo(box.path("link.txt")).isSymLink());
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void aFailedSaveLosesNothing() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.txt", post));
        ui.click("1:1");
        {
            const FullDisk full;
            ui.press("Ctrl+S");
        }
        QVERIFY2(ui.banner().startsWith("Cannot write " + box.path("post.txt")), qPrintable(ui.banner()));
        QCOMPARE(box.read("post.txt"), post);
        QCOMPARE(box.files(), QStringList{"post.txt"});
        QCOMPARE(ui.text(), clicked);
        QVERIFY(ui.document().isModified());
    }

    void aSizeLimitKeepsTheOldFileAndIsNamed() {
        for (const QString command :
             {"render - -o a.png", "render - -o a.jpg", "render - -o a.svg", "render - -o a.pdf",
              "convert - --to tiles -o a.html", "edit - --mirror -o a.txt"}) {
            const Sandbox box;
            const QString name = command.section(' ', -1);
            box.write(name, "good");
            const Sandbox::Run run = runShell(box, "ulimit -f 1; exec \"$0\" " + command,
                                              "$$\n" + QByteArray("$$ X O . , a 1\n").repeated(90));
            QVERIFY2(run.errors.endsWith(name + ": File too large\n"), qPrintable(run.errors));
            QCOMPARE(run.status, 1);
            QCOMPARE(box.read(name), "good");
            QCOMPARE(box.files(), QStringList{name});
        }
    }

    void aFullDiskLeavesNoFile() {
        for (const QString output : {"a.png", "a.svg", "a.pdf", "a.gif", "{n}.png"}) {
            const Sandbox box;
            const Sandbox::Run run = runShell(box, "ulimit -f 1; exec \"$0\" render - -o " + output,
                                              "$$\n" + QByteArray("$$ X O . , a 1\n").repeated(19));
            QVERIFY2(run.errors.contains("Cannot write"), qPrintable(output + run.errors));
            QCOMPARE(run.status, 1);
            QCOMPARE(box.files(), QStringList());
        }
    }

    void aHangUpLeavesNoFile() {
        const Sandbox box;
        QProcess process;
        process.start(programPath(), {"render", box.write("post", QByteArray(post).repeated(20000)), "-o",
                                      box.path("{n}.png"), "--cell", "900"});
        QTRY_VERIFY_WITH_TIMEOUT(box.files().size() > 1, 60000);
        kill(static_cast<pid_t>(process.processId()), SIGHUP);
        QVERIFY(process.waitForFinished());
        QCOMPARE(box.files(), QStringList{"post"});
    }

    void aFileKeepsItsIdentity_data() {
        QTest::addColumn<bool>("linked");
        QTest::addColumn<QString>("command");
        for (const bool linked : {false, true}) {
            QTest::addRow("saved, %d", linked) << linked << "edit 1.svg --set 1:1=X --in-place";
            QTest::addRow("in a batch, %d", linked) << linked << "render post -o {n}.svg --overwrite";
        }
    }
    void aFileKeepsItsIdentity() {
        QFETCH(bool, linked);
        QFETCH(QString, command);
        const Sandbox box;
        box.write("post", post);
        const QByteArray path = box.write("1.svg", post).toLocal8Bit();
        // Only the superuser can give a file away, and not every file system has attributes.
        [[maybe_unused]] const int given = chown(path, 1234, 5678);
        const bool hasAttribute = setxattr(path, "user.tag", "red", 3, 0) == 0;
        QVERIFY(chmod(path, 0640) == 0 && (!linked || link(path, qPrintable(box.path("other"))) == 0));
        const struct stat before = statusOf(path);
        const QStringList files = box.files();

        QCOMPARE(box.run(command.split(' ')).status, 0);
        const struct stat after = statusOf(path);
        QVERIFY(box.read("1.svg") != post);
        QCOMPARE(std::tuple(after.st_mode, after.st_uid, after.st_gid, after.st_nlink),
                 std::tuple(before.st_mode, before.st_uid, before.st_gid, before.st_nlink));
        QCOMPARE(getxattr(path, "user.tag", nullptr, 0) == 3, hasAttribute);
        QCOMPARE(box.files(), files);
    }

    void savesInAReadOnlyFolder() {
        Sandbox box;
        box.environment.insert("XDG_DATA_HOME", "/dev/null");
        QVERIFY(chmod(qPrintable(box.write("post", post)), 0666) == 0 && chmod(qPrintable(box.path({})), 0555) == 0);
        // The superuser may write anywhere, unless it gives that right up.
        const QString asUser = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
        const Sandbox::Run run =
            runShell(box, "exec " + asUser +
                              "sh -c '! touch new 2>/dev/null && \"$0\" edit post --set 1:1=X --in-place' \"$0\"");
        chmod(qPrintable(box.path({})), 0700);
        QCOMPARE(run.errors, "");
        QCOMPARE(box.read("post"), edited);
    }

    void anInputIsKnownBehindALinkOrStandardInput() {
        const Sandbox box;
        QVERIFY(QFile::link(box.write("post", post), box.path("1.svg")));
        QVERIFY(QFile::link("post", box.path("soft-1.png")));
        for (const char* command :
             {"convert - --to sl -o post < post", "render post -o {n}.svg --overwrite", "render post -o soft.md"}) {
            const Sandbox::Run run = runShell(box, QString("\"$0\" ") + command);
            const char* reason =
                QByteArray(command).startsWith("convert") ? "boardmark edit" : ": That file is an input";
            QVERIFY2(run.errors.contains(reason), qPrintable(run.errors));
            QCOMPARE(run.status, 1);
            QCOMPARE(box.read("post"), post);
        }
    }

    void aNameNeedNotBeUtf8() {
        const Sandbox box;
        const Sandbox::Run run = runShell(
            box, R"(f=$(printf 'caf\351'); cat > "$f"; "$0" edit "$f" --set 1:1=X --in-place; cat "$f"; rm "$f")",
            post);
        QCOMPARE(run.out + run.errors, edited);
        QCOMPARE(box.files(), QStringList());
    }
};

BOARDMARK_SUITE(FileSystemTest)

} // namespace boardmark::testing::file_system_test

#include "file_system_test.moc"
