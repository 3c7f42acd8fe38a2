#include "parsers/registry/classify.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace boardmark::testing::guessing_test {
namespace {

QByteArray encoded(const QString& text, const char* encoding) {
    return encodeText(text, {encoding}).value();
}

} // namespace

class GuessingTest : public QObject {
    Q_OBJECT

private slots:
    void offersTheRightReadingOfAFewWords_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("words");
        const auto rows = [](const char* encoding, const QString& list) {
            for (const QString& words : list.split('|'))
                QTest::addRow("%s %s", encoding, qPrintable(words)) << QByteArray(encoding) << words;
        };
        rows("windows-1252", "Zoë|Émile|Weiß am Zug|Échec à la dame|João Gonçalves|¿Qué?|l’idée");
        rows("windows-1250", "Łódź, Białystok|Černý může vyhrát, bílý už ne|Świątek");
        rows("windows-1251", "Белые начинают|Задача|мат в два хода");
        rows("KOI8-R", "Белые начинают");
        rows("GB18030", "白先活|黑棋如何应对|正解图|柯洁|常昊 九段|这是一个陷阱|打劫|象棋残局");
        rows("Big5", "白先活|黑棋如何應對|正解圖|周俊勳 九段|這是一個陷阱");
        rows("Shift_JIS", "白先活き|コウになる|正解図|井山裕太|本因坊秀策|黒の手番です|表示");
        rows("EUC-JP", "白先活き|コウになる|正解図|黒の手番です");
        rows("windows-949", "백선활|정해도|이창호|신진서 9단|패가 난다|똠방각하의 바둑|축머리");
    }
    void offersTheRightReadingOfAFewWords() {
        QFETCH(QByteArray, encoding);
        QFETCH(QString, words);
        for (const QString frame : {"[go]$$B %1\n$$ X[/go]", "(;SZ[9]PB[%1];B[aa])", "[White \"%1\"]\n1. e4 *"}) {
            const QByteArray bytes = encoded(frame.arg(words), encoding);
            const EncodingGuess guess = classify(bytes).value().guess;
            QVERIFY(guess.doubtful);
            QStringList readings;
            for (const QByteArray& offered : QList<QByteArray>{guess.encoding} + guess.alternatives)
                readings += decodeLoosely(bytes, offered).value();
            QVERIFY2(readings.contains(frame.arg(words)), qPrintable(readings.join(u'|')));
        }
    }

    void aWordThatTheDetectorMissesIsStillCalledAGuess() {
        for (const auto& [encoding, word] :
             {std::pair("windows-1252", "Ibáñez"), std::pair("windows-1252", "Ødegård"),
              std::pair("windows-1252", "½–½"), std::pair("windows-1251", "Таль"), std::pair("KOI8-R", "Ботвинник")}) {
            const QString text = QString("[go]$$B %1\n$$ X[/go]").arg(word);
            const QByteArray bytes = encoded(text, encoding);
            QVERIFY2(classify(bytes).value().guess.doubtful, word);
            QVERIFY(encodingsWith("UTF-8").contains(encoding));
            QCOMPARE(classify(bytes, encoding).value().document.text, text);
        }
    }

    void readsALongText_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<bool>("doubtful");
        const auto row = [](const char* encoding, const char* sentence, bool doubtful) {
            QTest::newRow(encoding) << QByteArray(encoding) << sentence << doubtful;
        };
        row("windows-949", "흑이 먼저 두면 어떻게 될까요? ", false);
        row("Shift_JIS", "黒から打てばどうなるでしょうか。", false);
        row("GB18030", "黑棋不好，这是一个陷阱。", false);
        row("ISO-2022-JP", "黒から打てばどうなるでしょうか。\n", false);
        row("UTF-16LE", "Black to play. 黒先", false);
        // The detector is never sure of an encoding with one byte a character.
        row("windows-1252", "Voilà l’idée qu’il a préférée. ", true);
        row("windows-1253", "Τα λευκά παίζουν και κερδίζουν. ", true);
        row("windows-1251", "Белые начинают и выигрывают. ", true);
    }
    void readsALongText() {
        QFETCH(QByteArray, encoding);
        QFETCH(QString, sentence);
        const QString text = sentence.repeated(20);
        const Input input = classify(encodeText(text, {encoding}).value()).value();
        QCOMPARE(input.document.text, text);
        QTEST(input.guess.doubtful, "doubtful");
    }

    void previewsTheFirstWordsThatAreNotAscii() {
        const EncodingGuess guess = guessEncoding(encoded("(;SZ[9]PB[João Gonçalves];B[aa])", "windows-1252"));
        QCOMPARE(guess.preview("windows-1252"), "João Gonçalves");
        QCOMPARE(guess.preview("windows-1250"), "Joăo Gonçalves");
    }

    void anyTextIsSavedAsItWasRead() {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            QByteArray bytes = "$$ X ";
            for (int length = random.bounded(40); length > 0; --length)
                bytes += static_cast<char>(random.bounded(1, 256));
            const DecodedText document = documentOf(bytes).value();
            QCOMPARE(encodeText(document.text, document.format).value(), bytes);
        }
    }

    void readsARecordAsItDeclares_data() {
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("comment");
        const auto row = [](const char* declared, const char* encoding, const char* comment) {
            QTest::newRow(declared) << declared << QByteArray(encoding) << comment;
        };
        row("CP949", "windows-949", "똠 \\] 수");
        row("UHC", "windows-949", "묘수");
        row("gb2312", "GB18030", "黑先");
        row("ISO-8859-7", "ISO-8859-7", "Κο");
        row("ISO-8859-1", "windows-1252", "Þór");
        row("UTF-8", "GB18030", "黑棋不好，这是一个陷阱，白棋应该先在角上打劫");
    }
    void readsARecordAsItDeclares() {
        QFETCH(QString, declared);
        QFETCH(QByteArray, encoding);
        QFETCH(QString, comment);
        const QString text = QString("(;CA[%1]SZ[9];B[aa]C[%2];W[bb])").arg(declared, comment);
        const Input input = classify(encoded(text, encoding)).value();
        QCOMPARE(input.record->text(), text);
        QVERIFY(!input.guess.doubtful);
    }

    void wellFormedUtf8OverridesADeclarationAndSaysSo() {
        for (const auto& [declared, comment] : {std::pair("GB18030", "妙"), std::pair("GB18030", "Grüße"),
                                                std::pair("Shift_JIS", "悪手"), std::pair("windows-1252", "é")}) {
            const QString text = QString("(;CA[%1]SZ[9];B[aa]C[%2])").arg(declared, comment);
            const Input input = classify(text.toUtf8()).value();
            QCOMPARE(input.record->text(), text);
            QVERIFY(input.guess.doubtful);
            QCOMPARE(input.guess.alternatives, QList<QByteArray>{declared});
        }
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
