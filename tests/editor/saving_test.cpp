#include "app/io/export/diagram_sources.h"
#include "app/io/export/image_export.h"
#include "app/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <csignal>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace boardmark::testing::writing_test {
namespace {

constexpr const char* post = "Prose.\n\n[go]$$\n$$ . 1[/go]\n";
constexpr const char* edited = "Prose.\n\n[go]$$\n$$ X 1[/go]\n";

/// Takes a few bytes at a time, and fails one write. It would take the later ones again.
class FaultyDevice final : public QIODevice {
public:
    explicit FaultyDevice(int failing) : m_failing(failing) { QIODevice::open(WriteOnly | Unbuffered); }
    int writes = 0;

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* /*data*/, qint64 size) override {
        setErrorString("The disk is full");
        return writes++ == m_failing ? -1 : std::min<qint64>(size, 700);
    }

private:
    int m_failing;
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

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWriterReportsAFailureAtEveryWrite() {
        const DiagramSource diagrams = diagramsOf({board(" Caption/ 1 2 a/ X O .")});
        std::vector<ContentWriter> producers{contentWriterFor(QByteArray(40000, 'x'))};
        const Progress goOn = [](int) { return true; };
        for (const ImageType type : {ImageType::Png, ImageType::Jpeg, ImageType::Svg, ImageType::Pdf, ImageType::Gif})
            producers.push_back(imageContentWriter(diagrams, {.type = type}, goOn));
        producers.push_back(
            imageContentWriter(diagrams, {.type = ImageType::Pdf, .worksheet = WorksheetOptions()}, goOn));
        for (const ContentWriter& producer : producers) {
            FaultyDevice sound(-1);
            QVERIFY(writeChecked(sound, producer) && sound.writes > 1);
            for (int write = 0; write < sound.writes; ++write) {
                FaultyDevice faulty(write);
                const Result<> written = writeChecked(faulty, producer);
                QCOMPARE(written ? "written" : written.error(), "The disk is full");
            }
        }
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

    void aBatchReportsProblemsInOrderAndStopsAtAnError_data() {
        QTest::addColumn<QString>("output");
        QTest::addColumn<bool>("faulty");
        for (const char* output : {"{n}.svg", "{n}.png"}) {
            QTest::addRow("%s with warnings", output) << output << false;
            QTest::addRow("%s with an error", output) << output << true;
        }
    }
    void aBatchReportsProblemsInOrderAndStopsAtAnError() {
        QFETCH(QString, output);
        QFETCH(bool, faulty);
        const Sandbox box;
        const QByteArray stray = QByteArray(post).replace('1', '~');
        const QByteArray tooWide = QByteArray(post).replace("1", QByteArray(". ").repeated(101));
        box.write("post", stray + QByteArray(post).repeated(20) + stray + (faulty ? tooWide : QByteArray(post)));
        const Sandbox::Run run = box.run({"render", "post", "-o", output});
        const QStringList lines = run.errors.split(u'\n').filter("post:");
        QCOMPARE(lines.size(), faulty ? 3 : 2);
        QVERIFY2(lines[0].startsWith("post:4:6: warning") && lines[1].startsWith("post:88:6: warning"),
                 qPrintable(run.errors));
        QVERIFY(!run.errors.contains("boardmark:"));
        QCOMPARE(run.status, faulty ? 1 : 0);
        QCOMPARE(box.files().size(), faulty ? 1 : 24);
    }

    void aBatchNeverReplacesItsSource_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("by its name") << "3.svg";
        QTest::newRow("through a link") << "post";
    }
    void aBatchNeverReplacesItsSource() {
        QFETCH(QString, source);
        const Sandbox box;
        const QByteArray text = QByteArray(post).repeated(10);
        box.write(source, text);
        QVERIFY(source == u"3.svg" || QFile::link(box.path(source), box.path("3.svg")));
        const QStringList files = box.files();
        const Sandbox::Run run = box.run({"render", source, "-o", "{n}.svg"});
        QVERIFY2(run.errors.contains("3.svg: That file is an input"), qPrintable(run.errors));
        QCOMPARE(run.status, 1);
        QCOMPARE(box.read(source), text);
        QCOMPARE(box.files(), files);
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

    void convertingOverItsInputLosesNoText() {
        const Sandbox box;
        for (const char* text : {post, "[go]$$\n$$ X[/go]\n[fen]8/8/8[/fen]", "Look:\n. X .\n. O .\n. . ."}) {
            box.write("post", text);
            for (const char* script :
                 {"\"$0\" convert post --to sl -o ./post", "\"$0\" convert - --to sl -o post < post"}) {
                const Sandbox::Run run = runShell(box, script);
                QVERIFY2(run.status == 1 && run.errors.contains("boardmark edit"), qPrintable(run.errors));
                QCOMPARE(box.read("post"), text);
            }
        }
        box.write("post", "[go]$$\n$$ X[/go]\n");
        QCOMPARE(box.run({"convert", "post", "--to", "sl", "-o", "post"}).status, 0);
        QCOMPARE(box.read("post"), "$$B\n$$ X\n");
    }

    void savesOnlyWhatOpensAgain() {
        const Sandbox box;
        const QString path = box.write("post", post);
        for (const QByteArray& bytes :
             {QByteArray(maxFileSize + 1, 'x'), QByteArray("a\0\1", 3), QByteArray("<svg/>")}) {
            const Result<> saved = saveDocument(path, bytes, "UTF-8");
            QVERIFY(!saved && saved.error().contains("could not be opened again"));
            QCOMPARE(box.read("post"), post);
        }
        const QByteArray stray = QByteArray(post).insert(3, '\0');
        QVERIFY(saveDocument(path, stray, "UTF-8"));
        QCOMPARE(readInput(readFile(path).value(), path).value().spans.size(), 1);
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

BOARDMARK_SUITE(WritingTest)

} // namespace boardmark::testing::writing_test

#include "writing_test.moc"
