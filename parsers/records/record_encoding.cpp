#include "parsers/records/record_encoding.h"

#include "parsers/text/encoding.h"

#include <QRegularExpression>

#include <algorithm>

namespace boardmark {
namespace {

/// Programs declare the old standard and write its extension.
QByteArray widened(const QByteArray& name) {
    const QByteArray key = name.toLower().replace('-', "").replace('_', "");
    if (key == "gb2312" || key == "gbk" || key == "euccn")
        return "GB18030";
    if (key == "iso88591" || key == "latin1")
        return "windows-1252";
    if (key == "euckr")
        return "windows-949";
    // Declaring these says nothing: where they are true, detection finds UTF-8.
    return key == "utf8" || key == "ascii" || key == "usascii" ? QByteArray() : name;
}

QByteArray declaredEncoding(const QByteArray& bytes) {
    constexpr int reach = 1 << 16;
    static const QRegularExpression declaration(
        QStringLiteral(R"([\s;\]](?:CA|ca|ChArset)\s{0,9}\[\s{0,9}([\w.:-]{1,40})\s{0,9}\])"));
    const QByteArray name = widened(declaration.match(QString::fromLatin1(bytes.left(reach))).captured(1).toLatin1());
    // The declaration was legible as ASCII, so an encoding that garbles ASCII is not the file's.
    const QByteArray syntax = "(;CA[\\])";
    return !name.isEmpty() && decodeLoosely(syntax, name) == QString::fromLatin1(syntax) ? name : QByteArray();
}

/// A word or two are too little for statistics. They are taken to be East Asian if that spells words of the game.
QByteArray encodingOfFewWords(const QByteArray& bytes) {
    constexpr int fewBytes = 40;
    constexpr QStringView vocabulary = u"黒黑白先番手目勝胜负負盤盘面局棋碁囲围圍段級级死活正解失敗败中押半子劫定石"
                                       u"흑백선승패집반단급수바둑불계정해실";
    if (std::count_if(bytes.begin(), bytes.end(), [](char byte) { return static_cast<uchar>(byte) >= 0x80; }) >
        fewBytes)
        return {};
    QByteArray best;
    int bestBalance = 0;
    for (const char* encoding : {"GB18030", "Shift_JIS", "EUC-JP", "EUC-KR", "Big5"}) {
        int balance = 0;
        for (const QChar character : decodeLoosely(bytes, encoding).value_or(QString())) {
            if (character.unicode() >= 0x80)
                balance += vocabulary.contains(character) ? 2 : -1;
        }
        if (balance > bestBalance) {
            best = encoding;
            bestBalance = balance;
        }
    }
    return best;
}

} // namespace

QByteArray recordEncoding(const QByteArray& bytes) {
    if (QByteArray unicode = unicodeEncodingOf(bytes); !unicode.isEmpty())
        return unicode;
    if (QByteArray declared = declaredEncoding(bytes); !declared.isEmpty())
        return declared;
    const QByteArray detected = detectEncoding(bytes);
    const QByteArray spelled = detected == "UTF-8" ? QByteArray() : encodingOfFewWords(bytes);
    return spelled.isEmpty() ? detected : spelled;
}

} // namespace boardmark
