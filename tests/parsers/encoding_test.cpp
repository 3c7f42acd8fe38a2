#include "parsers/api/record.h"
#include "parsers/encoding/encoding.h"
#include "parsers/records/ascii/ascii_board.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::encoding_test {

namespace {

/// A way to type and store a text. The bytes are made here, without the encoder under test.
struct Form {
    const char* name;
    std::function<QByteArray(QString)> bytesOf;
};

QByteArray utf16(const QString& text, bool little) {
    QByteArray bytes;
    for (const QChar unit : text)
        bytes.append(little ? unit.cell() : unit.row()).append(little ? unit.row() : unit.cell());
    return bytes;
}

QByteArray windows1252(QString text) {
    return text.replace(u'’', QChar(0x92)).toLatin1();
}

QByteArray withMixedLineEnds(const QString& text) {
    const QByteArrayList ends{"\r\n", "\n", "\r", "\r\n"};
    QByteArray bytes;
    qsizetype line = 0;
    for (const char byte : text.toUtf8())
        bytes += byte == '\n' ? ends[line++ % ends.size()] : QByteArray(1, byte);
    return bytes;
}

const std::vector<Form> forms{
    {"UTF-8", [](const QString& text) { return text.toUtf8(); }},
    {"UTF-8 with BOM", [](const QString& text) { return QByteArray("\xef\xbb\xbf" + text.toUtf8()); }},
    {"UTF-16LE with BOM", [](const QString& text) { return utf16(u'\ufeff' + text, true); }},
    {"UTF-16BE with BOM", [](const QString& text) { return utf16(u'\ufeff' + text, false); }},
    {"UTF-16LE", [](const QString& text) { return utf16(text, true); }},
    {"UTF-16BE", [](const QString& text) { return utf16(text, false); }},
    {"Windows-1252", windows1252},
    {"Windows-1252 and CRLF", [](QString text) { return windows1252(text.replace("\n", "\r\n")); }},
    {"CRLF", [](QString text) { return text.replace("\n", "\r\n").toUtf8(); }},
    {"CR", [](QString text) { return text.replace("\n", "\r").toUtf8(); }},
    {"mixed line ends", withMixedLineEnds},
    {"tabs", [](QString text) { return text.replace(u' ', u'\t').toUtf8(); }},
    {"no-break spaces", [](QString text) { return text.replace(u' ', u'\u00a0').toUtf8(); }},
    {"trailing blanks", [](QString text) { return text.replace("\n", " \t \n").toUtf8(); }},
};

/// Setting `place` to `code` turns `%1` from `before` into `after`. Captions are one word, as blanks in them are text.
struct Sample {
    const char* name;
    QString text;
    QString place;
    QString code;
    QString before;
    QString after;
};

const std::vector<Sample> samples{
    {"go", "[go]$$Wc L’été\n$$ -------\n$$ | . X .\n$$ | 1 %1 a\n$$ {AR 1:1 3:2}\n$$ [a|Café][/go]", "2:2", "O", ".",
     "O"},
    {"sl", "$$B L’été\n$$ . X . |\n$$ 1 %1 a |\n$$ -------", "2:2", "#", ".", "#"},
    {"tiles",
     "<img src=\"GNW.gif\"><img src=\"GN_.gif\"><br>\n<img src=\"GW_.gif\"><img\nsrc=\"%1.gif\">\n"
     "<span class=\"go-caption\">L’été</span>",
     "2:2", "W__", "B__", "W__"},
    {"chess", "{{Chess diagram 2x2\n| tleft\n| L’été\n|=\n 2 |kd|  |=\n 1 |%1|kl|=\n    a  b\n| Mat\n| size = 30\n}}",
     "a1", "ql", "  ", "ql"},
    {"chess with fen", "{{Chess diagram\n| fen = 4k3/8/8/8/8/8/8/%1K3 w - - 0 1\n| footer = L’été\n}}", "a1", "rl", "4",
     "R3"},
    {"fen", "4k3/8/8/8/8/8/8/%1K3 b - - 0 1", "a1", "rl", "4", "R3"},
    {"fen in tags", "[fen]4k3/8/8/8/8/8/8/%1K3 b - - 0 1[/fen]", "a1", "rl", "4", "R3"},
};

QString inProse(const QString& diagram) {
    return "Voilà l’idée qu’il a préférée.\n\n" + diagram + "\n\nÀ vous de répondre.\n";
}

std::vector<Diagram> diagramsOfRecord(const QByteArray& bytes) {
    std::vector<Diagram> diagrams;
    if (const Input file = readRecordFile(bytes); file.record) {
        const Excerpt excerpt = file.record->excerpt({});
        for (const CommentedDiagram& passage :
             excerpt.problems.empty() ? excerpt.passages : std::vector<CommentedDiagram>())
            diagrams.push_back(passage.diagram);
    } else if (const std::optional<DecodedText> opened = documentOf(bytes)) {
        for (const go::Diagram& board : asciiBoards(opened->text))
            diagrams.emplace_back(board);
    }
    return diagrams;
}

} // namespace

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void documentsKeepTheirForm_data() {
        QTest::addColumn<size_t>("sampleIndex");
        QTest::addColumn<size_t>("formIndex");
        for (size_t sample = 0; sample < samples.size(); ++sample) {
            for (size_t form = 0; form < forms.size(); ++form)
                QTest::addRow("%s, %s", samples[sample].name, forms[form].name) << sample << form;
        }
    }
    void documentsKeepTheirForm() {
        QFETCH(size_t, sampleIndex);
        QFETCH(size_t, formIndex);
        const Sample& sample = samples[sampleIndex];
        const Form& form = forms[formIndex];
        const QString clean = inProse(sample.text.arg(sample.before));
        const QByteArray bytes = form.bytesOf(clean);

        const std::optional<DecodedText> opened = documentOf(bytes);
        QVERIFY(opened);
        QCOMPARE(opened->text.simplified(), clean.simplified());
        QCOMPARE(scanAll(opened->text).size(), 1);
        QCOMPARE(messagesOf(parseFirst(opened->text).problems), QStringList());
        QVERIFY(parseFirst(opened->text).diagram == parseFirst(clean).diagram);
        QCOMPARE(encodeText(opened->text, opened->format).value_or(""), bytes);
        QCOMPARE(encodeText(withCode(opened->text, sample.place, sample.code), opened->format).value_or(""),
                 form.bytesOf(inProse(sample.text.arg(sample.after))));
    }

    void recordsReadAlike_data() {
        QTest::addColumn<QString>("clean");
        QTest::addColumn<size_t>("formIndex");
        const std::vector<std::pair<const char*, QString>> records{
            {"sgf", "(;GM[1] SZ[9] GN[L’été]\nAB[cc] [dd]\n;W[ee] ;B[ff]\nC[Voilà l’idée qu’il a préférée.])\n"},
            {"pgn", "[Event \"L’été\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 {Voilà l’idée}\nKe7 *\n"},
            {"ascii", inProse("  A B C\n3 . . X 3\n2 . + . 2\n1 O . . 1")}};
        for (const auto& [name, text] : records) {
            for (size_t form = 0; form < forms.size(); ++form)
                QTest::addRow("%s, %s", name, forms[form].name) << text << form;
        }
    }
    void recordsReadAlike() {
        QFETCH(QString, clean);
        QFETCH(size_t, formIndex);
        const std::vector<Diagram> expected = diagramsOfRecord(clean.toUtf8());
        QVERIFY(!expected.empty());
        QVERIFY(diagramsOfRecord(forms[formIndex].bytesOf(clean)) == expected);
    }

    void refusesBinaryData_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("program") << QByteArray::fromHex("7f454c46020101000000000000000000");
        QTest::newRow("after a UTF-16 mark") << QByteArray::fromHex("fffe410000004200");
        QTest::newRow("after a UTF-8 mark") << QByteArray::fromHex("efbbbf410042");
    }
    void refusesBinaryData() {
        QFETCH(QByteArray, bytes);
        QVERIFY(!documentOf(bytes));
    }
};

BOARDMARK_SUITE(EncodingTest)

} // namespace boardmark::testing::encoding_test

#include "encoding_test.moc"
