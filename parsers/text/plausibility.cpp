#include "parsers/text/plausibility.h"

#include "parsers/text/encoding.h"
#include "parsers/text/legacy_codec.h"
#include "parsers/text/searching.h"

#include <algorithm>
#include <array>

namespace boardmark {
namespace {

// Everyday characters, surnames and the words of Go.
constexpr QStringView hanzi = u"的一是不了在有人我他你中大上下左右小多少好来到去出也就都和以可能要会时年月日为之后前如"
                              u"果然所而得地成无最方法行本此很没"
                              u"只三二四五六七八九十百第子点手先黑白死活局面目半正解失形定打提角中央外内空眼劫型案例明"
                              u"王李林金朴周古常高山石井田道天元名"
                              u"棋段初士本坊位杯吃虎尖跳立扳接挖夹托退爬拆刺靠征收官厚薄攻守优弃利妙谢這这个们国说对应"
                              u"变围盘胜负级杀问题图败长飞断气边"
                              u"实势开战赛韩张陈刘杨赵马孙吴聂柯唐胡朱何个個們國說對應變圍盤勝負級殺問題圖敗長飛斷氣邊"
                              u"實勢開戰賽韓張陳劉楊趙來為後時會點";
constexpr QStringView kanji = u"黒白先番手目勝負盤面局棋碁囲段級死活正解失敗中押半子劫定石詰問題図変化初一二三四五六七"
                              u"八九十年月日本人名大小上下左右"
                              u"隅辺地形打取生後前次場合方出来行見思時分事無有良悪強弱厚薄攻守利着布第期回戦因坊聖王座"
                              u"天元山田井高尾藤林木村川野原"
                              u"伊佐加武宮張趙依羽根芝秀策道呉清源坂竹古力";
constexpr QStringView hangul = u"이다는의에을를은가한하고서지로기도사리자어수대나시인아그정해일들으있적보부것게라전제상"
                               u"주만면장과니요우구국내여성소신"
                               u"흑백선승패집반단급바둑불계실문답활먼저두없않좋말모양변화귀중앙점착호회입합습됩때후삼초"
                               u"년월경연원동세진영민준현훈철창"
                               u"김박최강조윤임오황안송홍류유길재석환희용태종명봄공행마번째살잡죽";

/// The characters that an encoding is for.
struct Repertoire {
    const char* encoding;
    /// Locale names, or their first part.
    QStringView languages;
    QStringView frequent;
    /// The double-byte codes of its first level, which holds all but rare characters.
    int firstCommon = 0;
    int lastCommon = 0;
};

constexpr QStringView cyrillic = u"оеаинтсрвлкмдпуы";
constexpr std::array<Repertoire, 10> repertoires{{
    {"windows-1252", u"de fr es it pt nl da sv nb fi is ca", u"éèàüöäßñçáíóúøåëêâôîãõæï"},
    {"GB18030", u"zh_CN zh_SG", hanzi, 0xb0a1, 0xd7fe},
    {"Shift_JIS", u"ja", kanji, 0x889f, 0x9872},
    {"windows-949", u"ko", hangul, 0xb0a1, 0xc8fe},
    {"Big5", u"zh_TW zh_HK", hanzi, 0xa440, 0xc67e},
    {"EUC-JP", u"ja", kanji, 0xb0a1, 0xcfd3},
    {"windows-1251", u"ru uk bg be sr mk", cyrillic},
    {"windows-1250", u"pl cs sk hu ro hr sl", u"áéíóúýäöüšžčřěůłąęśćńżőűăşţ"},
    {"KOI8-R", u"", cyrillic},
    {"windows-1254", u"tr", u"çğıöşüİ"},
}};

const Repertoire* repertoireOf(const QByteArray& encoding) {
    const auto* found = std::find_if(repertoires.begin(), repertoires.end(), [&](const Repertoire& repertoire) {
        return encoding.compare(repertoire.encoding, Qt::CaseInsensitive) == 0;
    });
    return found == repertoires.end() ? nullptr : found;
}

bool isImpossible(QChar character) {
    const QChar::Category category = character.category();
    return character == QChar::ReplacementCharacter || category == QChar::Other_Control ||
           category == QChar::Other_PrivateUse || category == QChar::Other_NotAssigned;
}

bool isPlainLetter(QChar character) {
    return character.unicode() < 0x80 && character.isLetter();
}

/// Each cost is roughly the logarithm of how rare such a character is.
class Speller {
public:
    explicit Speller(const QByteArray& encoding) : m_repertoire(repertoireOf(encoding)), m_codec(encoding) {}

    int costOf(QChar before, QChar character, QChar after) {
        if (isImpossible(character))
            return 30;
        if (character.unicode() < 0x80)
            return 5;
        const int touchesAscii = (isPlainLetter(before) ? 1 : 0) + (isPlainLetter(after) ? 1 : 0);
        if (character.unicode() >= 0x2e80)
            return wideCost(character) + 4 * touchesAscii;
        if (!character.isLetter())
            return QStringView(u"“”„‘’–—…«»°½·¡¿€\u00a0").contains(character) ? 6 : 14;
        // East Asian encodings hold whole alphabets, which are seldom meant.
        if (m_repertoire && m_repertoire->firstCommon > 0)
            return 20;
        const int oddCase = character.isUpper() ? capitalCost(before) : 0;
        if (character.script() == QChar::Script_Latin)
            return (isFrequent(character.toLower()) ? 6 : 10) + oddCase + (before.unicode() >= 0x80 ? 5 : 0);
        const bool alone = !before.isLetter() && !after.isLetter();
        return (isFrequent(character.toLower()) ? 4 : 6) + oddCase + 10 * touchesAscii + (alone ? 4 : 0);
    }

private:
    bool isFrequent(QChar character) const { return m_repertoire && m_repertoire->frequent.contains(character); }

    static int capitalCost(QChar before) {
        if (!before.isLetter())
            return 1;
        return before.isLower() ? 7 : 3;
    }

    int wideCost(QChar character) {
        const QChar::Script script = character.script();
        const bool japanese = m_repertoire && m_repertoire->frequent == kanji;
        // Half-width kana take one byte, so any other text is a long run of them.
        if (character >= u'｡' && character <= u'ﾟ')
            return 10;
        if (script == QChar::Script_Hiragana || script == QChar::Script_Katakana || character == u'ー')
            return japanese ? 7 : 18;
        if (isFrequent(character) || QStringView(u"、。，：？！（）「」・\u3000").contains(character))
            return 9;
        const QByteArray bytes = m_codec.encode({&character, 1});
        const int code = bytes.size() == 2 ? static_cast<uchar>(bytes[0]) << 8 | static_cast<uchar>(bytes[1]) : 0;
        // Where a standard has been extended, the rare characters took the low second bytes.
        const bool extension = m_repertoire && m_repertoire->firstCommon == 0xb0a1 && (code & 0xff) < 0xa1;
        const bool common = m_repertoire && code >= m_repertoire->firstCommon && code <= m_repertoire->lastCommon;
        return common && !extension ? 13 : 19;
    }

    const Repertoire* m_repertoire;
    LegacyCodec m_codec;
};

} // namespace

QList<QByteArray> commonEncodings() {
    QList<QByteArray> names;
    for (const Repertoire& repertoire : repertoires)
        names += repertoire.encoding;
    return names;
}

bool isUsualIn(const QLocale& language, const QByteArray& encoding) {
    const Repertoire* repertoire = repertoireOf(encoding);
    const QString name = language.name();
    return repertoire &&
           (isAmong(name, repertoire->languages) || isAmong(name.section(u'_', 0, 0), repertoire->languages));
}

bool decodesCleanly(const QByteArray& words, const QByteArray& encoding) {
    const std::optional<QString> text = decodeLoosely(words, encoding);
    return text && std::none_of(text->begin(), text->end(), isImpossible);
}

int surpriseOf(const QByteArray& words, const QByteArray& encoding) {
    const QString text = u' ' + decodeLoosely(words, encoding).value_or(QString()) + u' ';
    Speller speller(encoding);
    int bits = 0;
    for (qsizetype at = 1; at + 1 < text.size(); ++at)
        bits += speller.costOf(text[at - 1], text[at], text[at + 1]);
    return bits;
}

} // namespace boardmark
