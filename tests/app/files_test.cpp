#include "app/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/program.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QJsonDocument>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QTest>

namespace boardmark::testing::files_test {

namespace {

constexpr const char* post = "[go]$$\n$$ . .[/go]\n";
constexpr const char* clicked = "[go]$$\n$$ 1 .[/go]\n";

void answerWith(QMessageBox::StandardButton button) {
    whenDialogOpens([button](QWidget& dialog) { static_cast<QMessageBox&>(dialog).button(button)->click(); });
}

QString recoveredText(const QString& name) {
    MainWindow window;
    return window.recover(name) && window.workspace().document().isModified() ? window.workspace().document().text()
                                                                              : QString();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void savesInTheFilesOwnForm_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte order mark and CRLF") << QByteArray("\xef\xbb\xbf[go]$$\r\n$$ . .[/go]\r\n");
        QTest::newRow("mixed line ends") << QByteArray("a\rb\r\n[go]$$\n$$ . .[/go]");
        QTest::newRow("Windows-1252") << QByteArray("Caf\xe9 \x93un lait\x94\n[go]$$\n$$ . .[/go]");
        QTest::newRow("cut-off UTF-8") << QByteArray("é碁é\n[go]$$\n$$ . .[/go]\xe7\xa2");
    }
    void savesInTheFilesOwnForm() {
        QFETCH(QByteArray, bytes);
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.txt", bytes));
        ui.click("1:1");
        QVERIFY(ui.window().isWindowModified());
        ui.press("Ctrl+S");
        QCOMPARE(box.read("post.txt"), bytes.replace("$$ .", "$$ 1"));
        QVERIFY(!ui.window().isWindowModified());
        QCOMPARE(Settings().recentFiles(), QStringList{box.path("post.txt")});
    }

    void aReadOnlyFileIsNotReplaced() {
        const Sandbox box;
        const QString path = box.write("post.txt", post);
        QFile::setPermissions(path, QFile::ReadOwner);
        if (QFile(path).open(QIODevice::Append))
            QSKIP("This user may write to any file.");
        QVERIFY(writeFile(path, clicked).error().startsWith("Cannot write"));
        QCOMPARE(box.read("post.txt"), post);
    }

    void offersUtf8ForWhatTheEncodingLacks() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.txt", "Caf\xe9"), "windows-1252");
        ui.pane().setFocus();
        ui.paste("碁");
        ui.press("Ctrl+S");
        QCOMPARE(box.read("post.txt"), "Caf\xe9");
        ui.clickButton("Save as UTF-8");
        QCOMPARE(box.read("post.txt"), "碁Café");
    }

    void anOfferToOverwriteGoesWithItsDocument() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.txt", post));
        box.write("post.txt", "theirs");
        ui.press("Ctrl+S");
        QCOMPARE(ui.banner(), "The file has changed on disk.");
        ui.trigger("new");
        QCOMPARE(ui.banner(), "");
    }

    void followsTheFileOnDisk() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.txt", post));
        QVERIFY(writeFile(box.path("post.txt"), clicked));
        QTRY_COMPARE(ui.text(), clicked);
        QVERIFY(!ui.document().isModified());

        ui.click("2:1");
        const QString mine = ui.text();
        box.write("post.txt", "theirs");
        QTRY_COMPARE(ui.banner(), "The file has changed on disk.");
        QCOMPARE(ui.text(), mine);
        ui.press("Ctrl+S");
        QCOMPARE(box.read("post.txt"), "theirs");
        ui.clickButton("Reload");
        QCOMPARE(ui.text(), "theirs");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.text(), mine);
    }

    void asksBeforeDiscarding() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.txt", post));
        ui.click("1:1");
        answerWith(QMessageBox::Cancel);
        QVERIFY(!ui.window().close());
        answerWith(QMessageBox::Save);
        ui.trigger("new");
        QCOMPARE(box.read("post.txt"), clicked);
        QVERIFY(ui.workspace().editor().isUntouched());
    }

    void opensADroppedFileAndRefusesABinaryOne() {
        const Sandbox box;
        Driver ui;
        const auto drop = [&](const QString& path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            // Later Qt wants a QPointF, which 6.4 does not take.
            QT_IGNORE_DEPRECATIONS(QDragEnterEvent entering(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});)
            QDropEvent dropping({}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&ui.window(), &entering);
            QCoreApplication::sendEvent(&ui.window(), &dropping);
        };
        drop(box.write("post.txt", post));
        QTRY_COMPARE(ui.text(), post);
        drop(box.write("program", QByteArray("\x7f\x45\0\0\0\0\1\2", 8)));
        QTRY_VERIFY(ui.banner().endsWith("It is not a text file."));
        QCOMPARE(ui.text(), post);
    }

    void opensEveryPastedFileAndSurvivesNone() {
        const Sandbox box;
        Driver ui;
        const auto paste = [&](const QByteArray& list) {
            auto* data = new QMimeData;
            data->setData("text/uri-list", list);
            QGuiApplication::clipboard()->setMimeData(data);
            ui.press("Ctrl+V");
        };
        for (QWidget* part : std::array<QWidget*, 2>{&ui.pane(), &ui.board()}) {
            part->setFocus();
            paste("");
            QVERIFY(!ui.document().isModified());
        }
        paste(QUrl::fromLocalFile(box.write("a", post)).toEncoded() + "\r\n" +
              QUrl::fromLocalFile(box.write("b", clicked)).toEncoded());
        QStringList texts;
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget)) {
                texts += window->workspace().document().text();
                if (window != &ui.window())
                    window->close();
            }
        }
        texts.sort();
        QCOMPARE(texts, (QStringList{post, clicked}));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void offersTheOtherLikelyEncodings() {
        const Sandbox box;
        Driver ui;
        ui.window().files().open(box.write("post.txt", "\xba\xda\xcf\xc8"));
        QCOMPARE(ui.banner(), "The encoding is a guess. As GB18030 it reads “黑先”.");
        ui.clickButton("EUC-JP: 菜枠");
        QCOMPARE(ui.text(), "菜枠");
        QCOMPARE(ui.banner(), "");
    }

    void remembersItsLayout() {
        Driver ui;
        ui.window().resize(760, 560);
        ui.window().close();
        QCOMPARE(MainWindow().height(), 560);
    }

    void unsavedWorkSurvivesKillingTheProgram() {
        const PrivateHome home;
        const auto startWith = [](QProcess& process, const QByteArray& text) {
            process.start(programPath(), {"-"});
            process.write(text);
            process.closeWriteChannel();
        };
        // Each has an untitled document of its own.
        QProcess first;
        QProcess second;
        startWith(first, post);
        QTRY_COMPARE_WITH_TIMEOUT(Recovery::storedNames().size(), 1, 60000);
        const QString firstName = Recovery::storedNames().first();
        startWith(second, clicked);
        QTRY_COMPARE_WITH_TIMEOUT(Recovery::storedNames().size(), 2, 60000);
        QCOMPARE(recoveredText(firstName), "");

        first.kill();
        QVERIFY(first.waitForFinished());
        QCOMPARE(recoveredText(firstName), post);
        const QStringList left = Recovery::storedNames();
        QCOMPARE(left.size(), 1);
        QCOMPARE(recoveredText(left.first()), "");
        second.kill();
        QVERIFY(second.waitForFinished());
        QCOMPARE(recoveredText(left.first()), clicked);
    }

    void theRecoveryCopyFollowsEditsAndGoesWhenSaved() {
        const Sandbox box;
        Driver ui(post);
        const auto stored = [] {
            return contentsOf(Recovery::folder() + '/' + Recovery::storedNames().value(0) + ".recovery")
                .replace('\0', "");
        };
        ui.click("1:1");
        QTRY_VERIFY(stored().contains("$$ 1 ."));
        ui.click("2:1");
        QTRY_VERIFY(stored().contains("$$ 1 2"));
        QVERIFY(ui.window().files().saveTo(box.path("post.txt")));
        QTRY_VERIFY(Recovery::storedNames().isEmpty());
    }

    void recoveryRemembersWhatTheFileHeld() {
        for (const bool conflict : {true, false}) {
            const Sandbox box;
            Driver ui;
            ui.window().files().open(box.write("post.txt", post));
            ui.click("1:1");
            if (conflict)
                box.write("post.txt", "theirs");
            ui.click("2:1");
            const auto stored = [] {
                return contentsOf(Recovery::folder() + '/' + Recovery::storedNames().value(0) + ".recovery");
            };
            QTRY_VERIFY(stored().replace('\0', "").contains("$$ 1 2"));
            QVERIFY(writeFile(Recovery::folder() + "/left.recovery", stored()));

            MainWindow window;
            QVERIFY(window.recover("left"));
            QCOMPARE(window.files().save(), !conflict);
            QCOMPARE(box.read("post.txt"), conflict ? "theirs" : ui.text().toUtf8());
        }
    }

    /// Version 1 does not say what the file held. The digest in version 2 is that of "theirs".
    void storedRecoveryFilesDoNotSilentlyReplaceAFile() {
        const PrivateHome home;
        const Sandbox box;
        QVERIFY(QDir().mkpath(Recovery::folder()));
        for (const int version : {1, 2}) {
            QJsonObject header{{"version", version},
                               {"encoding", "UTF-8"},
                               {"lineEnd", "\n"},
                               {"path", box.write("post.txt", "theirs")}};
            if (version == 2)
                header["disk"] = "d16d74303205ee1884bba2395511c1f66af12d14";
            QVERIFY(writeFile(Recovery::folder() + "/old.recovery",
                              QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' +
                                  encodeText("mine", {"UTF-16LE", true}).value()));
            MainWindow window;
            QVERIFY(window.recover("old"));
            window.files().save();
            QCOMPARE(box.read("post.txt"), version == 1 ? "theirs" : "mine");
        }
    }

    /// These bytes stand for what users have stored, and must never be changed to suit the code.
    void readsVersionOneOfRecoveryFilesAndSettings() {
        const PrivateHome home;
        QVERIFY(QDir().mkpath(Recovery::folder()));
        const QByteArray header =
            R"({"byteOrderMark":false,"encoding":"windows-1252","lineEnd":"\r\n","path":"post.txt","version":1})";
        QVERIFY(writeFile(Recovery::folder() + "/old.recovery", header + QByteArray("\n\xff\xfe\xe9\0\n\0", 7)));
        QVERIFY(writeFile(Recovery::folder() + "/../boardmark.ini",
                          "[General]\nversion=1\nlanguage=fr\n[style]\ntheme=book\n[export]\ntype=svg\nunit="
                          "mm\nmillimetres=55\ncaptions=false\n"));
        MainWindow window;
        QVERIFY(window.recover("old"));
        const Document& document = window.workspace().document();
        QCOMPARE(encodeText(document.text(), document.content().format), "\xe9\r\n");
        QCOMPARE(document.path(), "post.txt");

        QCOMPARE(Settings().language(), "fr");
        const ExportChoices choices = exportChoicesOf(Settings().exportValues(), window.workspace().diagramStyle());
        QCOMPARE(choices.image.style.theme, themeNamed(u"book"));
        QVERIFY(choices.type == ImageType::Svg && choices.image.millimetres == 55 && !choices.image.captions);
    }
};

BOARDMARK_SUITE(FilesTest)

} // namespace boardmark::testing::files_test

#include "files_test.moc"
