#include "app/io/export/diagram_sources.h"
#include "app/io/export/image_export.h"
#include "app/io/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"

#include <QDir>
#include <QProcess>
#include <QTest>

namespace boardmark::testing::saving_test {
namespace {

constexpr const char* post = "Prose.\n\n[go]$$\n$$ . 1[/go]\n";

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

} // namespace

class SavingTest : public QObject {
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
        QVERIFY(source == u"3.svg" || box.link(source, "3.svg"));
        const QStringList files = box.files();
        const Sandbox::Run run = box.run({"render", source, "-o", "{n}.svg"});
        QVERIFY2(run.errors.contains("3.svg: That file is an input"), qPrintable(run.errors));
        QCOMPARE(run.status, 1);
        QCOMPARE(box.read(source), text);
        QCOMPARE(box.files(), files);
    }

    void convertingOverItsInputLosesNoText() {
        const Sandbox box;
        for (const char* text : {post, "[go]$$\n$$ X[/go]\n[fen]8/8/8[/fen]", "Look:\n. X .\n. O .\n. . ."}) {
            box.write("post", text);
            const Sandbox::Run run = box.run({"convert", "post", "--to", "sl", "-o", "./post"});
            QVERIFY2(run.status == 1 && run.errors.contains("boardmark edit"), qPrintable(run.errors));
            QCOMPARE(box.read("post"), text);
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
};

BOARDMARK_SUITE(SavingTest)

} // namespace boardmark::testing::saving_test

#include "saving_test.moc"
