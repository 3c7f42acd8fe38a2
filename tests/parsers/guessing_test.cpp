#include "parsers/classify.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace boardmark::testing::guessing_test {
namespace {

QByteArray encoded(const QString& text, const char* encoding) {
    return QStringEncoder(encoding).encode(text);
}

} // namespace

class GuessingTest : public QObject {
    Q_OBJECT

private slots:
    void readsAFewWords_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("words");
        const auto rows = [](const char* encoding, const QString& list) {
            for (const QString& words : list.split('|'))
                QTest::addRow("%s %s", encoding, qPrintable(words)) << QByteArray(encoding) << words;
        };
        rows("windows-1252",
             "Zoë|Émile|Ibáñez|Åström|Ødegård|Weiß am Zug|Échec à la dame|João Gonçalves|¿Qué?|l’idée|½–½");
        rows("windows-1250", "Łódź, Białystok|Černý může vyhrát, bílý už ne|Świątek");
        rows("windows-1251", "Белые начинают|Задача|мат в два хода|Таль");
        rows("KOI8-R", "Белые начинают|Ботвинник");
        rows("GB18030", "白先活|黑棋如何应对|正解图|柯洁|常昊 九段|这是一个陷阱|打劫|象棋残局");
        rows("Big5", "白先活|黑棋如何應對|正解圖|周俊勳 九段|這是一個陷阱");
        rows("Shift_JIS", "白先活き|コウになる|正解図|井山裕太|本因坊秀策|黒の手番です|表示");
        rows("EUC-JP", "白先活き|コウになる|正解図|黒の手番です");
        rows("windows-949", "백선활|정해도|이창호|신진서 9단|패가 난다|똠방각하의 바둑|축머리");
    }
    void readsAFewWords() {
        QFETCH(QByteArray, encoding);
        QFETCH(QString, words);
        for (const QString frame : {"[go]$$B %1\n$$ X[/go]", "(;SZ[9]PB[%1];B[aa])", "[White \"%1\"]\n1. e4 *"}) {
            const Input input = classify(encoded(frame.arg(words), encoding)).value();
            QCOMPARE(input.record ? input.record->text() : input.document.text, frame.arg(words));
            QVERIFY(input.guess.doubtful);
        }
    }

    void aLongTextIsNoGuess() {
        for (const auto& [encoding, sentence] : {std::pair("windows-949", "흑이 먼저 두면 어떻게 될까요? "),
                                                 std::pair("windows-1252", "Voilà l’idée qu’il a préférée. "),
                                                 std::pair("windows-1253", "Τα λευκά παίζουν και κερδίζουν. "),
                                                 std::pair("Shift_JIS", "黒から打てばどうなるでしょうか。")}) {
            const QString text = QString(sentence).repeated(20);
            const Input input = classify(encoded(text, encoding)).value();
            QCOMPARE(input.document.text, text);
            QVERIFY2(!input.guess.doubtful, encoding);
        }
    }

    void theUsersLanguageDecidesWhatTheBytesCannot() {
        const QByteArray bytes = encoded("섬", "windows-949");
        const EncodingGuess korean = guessEncoding(bytes, {.language = QLocale("ko")});
        QCOMPARE(korean.preview(korean.encoding), "섬");
        QVERIFY(korean.alternatives.contains("GB18030"));
        QCOMPARE(guessEncoding(bytes, {.language = QLocale("zh_CN")}).encoding, "GB18030");
    }

    void believesCaUnlessTheBytesBelieIt_data() {
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("comment");
        QTest::addColumn<bool>("doubtful");
        const auto row = [](const char* declared, const char* encoding, const char* comment, bool doubtful) {
            QTest::addRow("%s as %s: %s", declared, encoding, comment)
                << declared << QByteArray(encoding) << comment << doubtful;
        };
        row("CP949", "windows-949", "똠 \\] 수", false);
        row("UHC", "windows-949", "묘수", false);
        row("gb2312", "GB18030", "谢", false);
        row("ISO-8859-7", "ISO-8859-7", "Κο", false);
        row("ISO-8859-1", "windows-1252", "Þór", false);
        row("gb2312", "UTF-8", "妙", false);
        row("gb2312", "UTF-8", "Grüße", false);
        row("Shift_JIS", "UTF-8", "悪手", false);
        row("ISO-8859-1", "UTF-8", "é", false);
        row("UTF-8", "GB18030", "黑棋不好", true);
        row("ISO-8859-1", "Shift_JIS", "黒の手番です", true);
    }
    void believesCaUnlessTheBytesBelieIt() {
        QFETCH(QString, declared);
        QFETCH(QByteArray, encoding);
        QFETCH(QString, comment);
        const QString text = QString("(;CA[%1]SZ[9];B[aa]C[%2];W[bb])").arg(declared, comment);
        const Input input = classify(encoded(text, encoding)).value();
        QCOMPARE(input.record->text(), text);
        QTEST(input.guess.doubtful, "doubtful");
    }

    void aNulAtEachLineEndIsPartOfIt() {
        for (const QByteArray& end : {QByteArray("\0\n", 2), QByteArray("\0\r\n", 3)}) {
            const QByteArray bytes = "$$" + end + "$$ X ." + end + "$$ . ." + end;
            const DecodedText document = documentOf(bytes).value();
            QCOMPARE(document.text, "$$\n$$ X .\n$$ . .\n");
            QCOMPARE(encodeText(document.text, document.format).value(), bytes);
        }
    }
};

BOARDMARK_SUITE(GuessingTest)

} // namespace boardmark::testing::guessing_test

#include "guessing_test.moc"
