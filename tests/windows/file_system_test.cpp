#include "app/io/files.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QDir>
#include <QTest>

#include <qt_windows.h>

namespace boardmark::testing::file_system_test {
namespace {

constexpr const char* post = "Prose.\n\n[go]$$\n$$ . .[/go]\n";
constexpr const char* edited = "Prose.\n\n[go]$$\n$$ X .[/go]\n";

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// As another program would have it open.
Handle opened(const QString& path, DWORD sharing) {
    return {CreateFileW(nativePath(path).c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr),
            &CloseHandle};
}

BY_HANDLE_FILE_INFORMATION informationOf(const QString& path) {
    BY_HANDLE_FILE_INFORMATION information{};
    GetFileInformationByHandle(opened(path, FILE_SHARE_READ).get(), &information);
    return information;
}

Sandbox::Run edit(const Sandbox& box) {
    return box.run({"edit", "post", "--set", "1:1=X", "--in-place"});
}

} // namespace

/// Saving, where it depends on locks, attributes, streams and names as Windows has them.
class FileSystemTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsReplacedInOneStepAndKeepsItsAttributes() {
        const Sandbox box;
        const QString path = box.write("post", post);
        QVERIFY(SetFileAttributesW(nativePath(path).c_str(), FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_ARCHIVE));
        const auto before = informationOf(path);
        QCOMPARE(edit(box).errors, "");
        QCOMPARE(box.read("post"), edited);
        QVERIFY(informationOf(path).nFileIndexLow != before.nFileIndexLow);
        QCOMPARE(informationOf(path).dwFileAttributes, before.dwFileAttributes);
        QCOMPARE(box.files(), QStringList{"post"});
    }

    void aFileKeepsItsOtherName() {
        const Sandbox box;
        box.write("post", post);
        QVERIFY(box.link("post", "other"));
        QCOMPARE(edit(box).errors, "");
        QCOMPARE(box.read("other"), edited);
        QCOMPARE(box.files(), (QStringList{"other", "post"}));
    }

    void aFileKeepsItsStreams() {
        const Sandbox box;
        box.write("post", post);
        QFile stream(box.path("post:Zone.Identifier"));
        if (!stream.open(QIODevice::WriteOnly) || box.files().size() > 1)
            QSKIP("This file system has no streams.");
        stream.write("[ZoneTransfer]");
        stream.close();
        QCOMPARE(edit(box).errors, "");
        QCOMPARE(box.read("post:Zone.Identifier"), "[ZoneTransfer]");
    }

    void aFileThatAnotherProgramReadsIsSaved() {
        const Sandbox box;
        const Handle reader = opened(box.write("post", post), FILE_SHARE_READ | FILE_SHARE_WRITE);
        QCOMPARE(edit(box).errors, "");
        QCOMPARE(box.read("post"), edited);
        QCOMPARE(box.files(), QStringList{"post"});
    }

    void aLockedFileLosesNothing() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post", post));
        ui.click("1:1");
        Handle lock = opened(box.path("post"), FILE_SHARE_READ);
        ui.press("Ctrl+S");
        QVERIFY2(ui.banner().startsWith("Cannot write"), qPrintable(ui.banner()));
        QCOMPARE(box.read("post"), post);
        QCOMPARE(box.files(), QStringList{"post"});
        QVERIFY(ui.document().isModified());
        lock.reset();
        ui.press("Ctrl+S");
        QCOMPARE(box.read("post"), ui.text());
    }

    void anInputIsKnownByAnySpelling() {
        const Sandbox box;
        box.write("post", post);
        for (const QString& name : {QString("POST"), QString(".\\post"), QDir::toNativeSeparators(box.path("Post"))}) {
            QCOMPARE(box.run({"convert", "post", "--to", "sl", "-o", name}).status, 1);
            QCOMPARE(box.read("post"), post);
        }
    }

    void backslashesAndWildcardsWorkAsInOtherPrograms() {
        const Sandbox box;
        QVERIFY(QDir(box.path({})).mkdir("notes"));
        box.write("notes/碁.txt", post);
        QCOMPARE(box.run({"render", "notes\\*.txt", "-o", "notes\\post.md"}).errors, "");
        QVERIFY(box.read("notes/post.md").contains("(post-1.png)"));
        QVERIFY(box.read("notes/post-1.png").startsWith("\x89PNG"));
    }

    void aPathMayBeLongerThan260Characters() {
        const Sandbox box;
        const QString folder = QString("a folder with a long name/").repeated(12);
        QVERIFY(QDir(box.path({})).mkpath(folder));
        const QString path = box.write(folder + "post", post);
        QCOMPARE(box.run({"edit", path, "--set", "1:1=X", "--in-place"}).errors, "");
        QCOMPARE(box.read(folder + "post"), edited);
    }
};

BOARDMARK_SUITE(FileSystemTest)

} // namespace boardmark::testing::file_system_test

#include "file_system_test.moc"
