#include "model/styled_text.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace boardmark {
namespace {

// In code point order from U+00A0.
constexpr QStringView latin1Entities =
    u"nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
    u"micro "
    u"para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil "
    u"Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave "
    u"Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml "
    u"igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml "
    u"yacute "
    u"thorn yuml";

constexpr std::array<std::pair<QStringView, char16_t>, 30> otherEntities{{
    {u"amp", u'&'},    {u"lt", u'<'},     {u"gt", u'>'},    {u"quot", u'"'},     {u"apos", u'\''},  {u"ndash", u'–'},
    {u"mdash", u'—'},  {u"hellip", u'…'}, {u"minus", u'−'}, {u"thinsp", 0x2009}, {u"ensp", 0x2002}, {u"emsp", 0x2003},
    {u"lsquo", u'‘'},  {u"rsquo", u'’'},  {u"ldquo", u'“'}, {u"rdquo", u'”'},    {u"bdquo", u'„'},  {u"bull", u'•'},
    {u"dagger", u'†'}, {u"Dagger", u'‡'}, {u"larr", u'←'},  {u"rarr", u'→'},     {u"uarr", u'↑'},   {u"darr", u'↓'},
    {u"infin", u'∞'},  {u"oelig", u'œ'},  {u"OElig", u'Œ'}, {u"scaron", u'š'},   {u"Scaron", u'Š'}, {u"euro", u'€'},
}};

char32_t entityValue(QStringView name) {
    if (name.startsWith(u'#')) {
        const bool hex = name.startsWith(u"#x", Qt::CaseInsensitive);
        const uint value = name.sliced(hex ? 2 : 1).toUInt(nullptr, hex ? 16 : 10);
        return value <= QChar::LastValidCodePoint && !QChar::isSurrogate(value) ? value : 0;
    }
    for (const auto& [known, value] : otherEntities) {
        if (name == known)
            return value;
    }
    char32_t value = 0xa0;
    for (const QStringView known : latin1Entities.tokenize(u' ')) {
        if (name == known)
            return value;
        ++value;
    }
    return 0;
}

class WikitextReader {
public:
    StyledText read(QStringView text) {
        walk(text.first(std::min(text.size(), longestCaption)), 0);
        flush();
        for (Paragraph& paragraph : m_text) {
            while (!paragraph.empty() && (paragraph.back().text.endsWith(u' ') || paragraph.back().text.isEmpty())) {
                if (paragraph.back().text.size() <= 1)
                    paragraph.pop_back();
                else
                    paragraph.back().text.chop(1);
            }
        }
        while (!m_text.empty() && m_text.back().empty())
            m_text.pop_back();
        return m_text;
    }

private:
    // Far more than a picture can show. It bounds the searches for closing brackets.
    static constexpr qsizetype longestCaption = 8000;
    static constexpr int deepestNesting = 16;

    void walk(QStringView text, int depth) {
        while (!text.isEmpty()) {
            qsizetype used = depth < deepestNesting ? markup(text, depth) : 0;
            if (used == 0) {
                append(text.front());
                used = 1;
            }
            text = text.sliced(used);
        }
    }

    /// Reads the markup at the start of `text` and returns its length, or 0 if there is none.
    qsizetype markup(QStringView text, int depth) {
        switch (text.front().unicode()) {
        case u'\'': return quotes(text);
        case u'<': return tag(text);
        case u'[': return link(text, depth);
        case u'{': return call(text, depth);
        default: return 0;
        }
    }

    qsizetype quotes(QStringView text) {
        const qsizetype count =
            std::find_if(text.begin(), text.end(), [](QChar c) { return c != u'\''; }) - text.begin();
        if (count == 1 || count == 4 || count > 5)
            return 0;
        flush();
        m_run.bold ^= count != 2;
        m_run.italic ^= count != 3;
        return count;
    }

    qsizetype tag(QStringView text) {
        const qsizetype close = text.indexOf(u'>');
        if (close < 0)
            return 0;
        const bool closing = text.startsWith(u"</");
        const QStringView inside = text.first(close).sliced(closing ? 2 : 1);
        const auto nameEnd = std::find_if(inside.begin(), inside.end(), [](QChar c) { return !c.isLetter(); });
        const QString name = inside.first(nameEnd - inside.begin()).toString().toLower();
        if (name == u"ref" || name == u"nowiki" || name == u"pre") {
            const qsizetype end = text.indexOf(QString("</" + name + u'>'), close, Qt::CaseInsensitive);
            if (closing || inside.endsWith(u'/') || end < 0)
                return close + 1;
            if (name != u"ref") {
                for (const QChar character : text.first(end).sliced(close + 1))
                    append(character);
            }
            return end + name.size() + 3;
        }
        static const QStringList known = QStringLiteral("b strong i em br center small big span div p font sup sub u s "
                                                        "code tt abbr cite")
                                             .split(u' ');
        if (!known.contains(name))
            return 0;
        flush();
        if (name == u"br")
            m_text.emplace_back();
        else if (name == u"b" || name == u"strong")
            m_run.bold = !closing;
        else if (name == u"i" || name == u"em")
            m_run.italic = !closing;
        return close + 1;
    }

    /// The position of the `close` that matches the `open` at the start of `text`, or -1.
    static qsizetype matching(QStringView text, QStringView open, QStringView close) {
        int depth = 0;
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (text.sliced(at).startsWith(open)) {
                ++depth;
                ++at;
            } else if (text.sliced(at).startsWith(close)) {
                if (--depth == 0)
                    return at;
                ++at;
            }
        }
        return -1;
    }

    qsizetype link(QStringView text, int depth) {
        if (text.startsWith(u"[[")) {
            const qsizetype end = matching(text, u"[[", u"]]");
            if (end < 0)
                return 0;
            const QStringView inside = text.first(end).sliced(2);
            walk(inside.sliced(inside.lastIndexOf(u'|') + 1), depth + 1);
            return end + 2;
        }
        const qsizetype end = text.indexOf(u']');
        if (end < 0 || !(text.startsWith(u"[http") || text.startsWith(u"[//")))
            return 0;
        if (const qsizetype space = text.first(end).indexOf(u' '); space > 0)
            walk(text.first(end).sliced(space + 1), depth + 1);
        return end + 1;
    }

    /// We cannot expand templates. Those that only wrap their argument show it, and the rest show nothing.
    qsizetype call(QStringView text, int depth) {
        const qsizetype end = text.startsWith(u"{{") ? matching(text, u"{{", u"}}") : -1;
        if (end < 0)
            return 0;
        const QStringView inside = text.first(end).sliced(2);
        const qsizetype bar = inside.indexOf(u'|');
        const QString name = (bar < 0 ? inside : inside.first(bar)).trimmed().toString().toLower();
        static const QStringList wrappers = QStringLiteral("nowrap nobr small big center centre").split(u' ');
        if (name == u"!" || name == u"=")
            append(name == u"!" ? u'|' : u'=');
        else if (name == u"nbsp" || name == u"ndash" || name == u"mdash")
            m_run.text += u'&' + name + u';';
        else if (bar > 0 && wrappers.contains(name))
            walk(inside.sliced(inside.sliced(bar).startsWith(u"|1=") ? bar + 3 : bar + 1), depth + 1);
        return end + 2;
    }

    void append(QChar character) {
        const bool blank = character.unicode() <= u' ';
        const bool lineStart = m_run.text.isEmpty() && m_text.back().empty();
        if (!blank || !(lineStart || m_afterBlank))
            m_run.text += blank ? QChar(u' ') : character;
        m_afterBlank = blank;
    }

    void flush() {
        if (!m_run.text.isEmpty())
            m_text.back().push_back({withEntitiesDecoded(m_run.text), m_run.bold, m_run.italic});
        m_run.text.clear();
    }

    StyledText m_text = StyledText(1);
    TextRun m_run;
    bool m_afterBlank = false;
};

} // namespace

StyledText styledPlainText(const QString& text) {
    StyledText styled;
    if (text.isEmpty())
        return styled;
    for (const QStringView line : QStringView(text).tokenize(u'\n'))
        styled.push_back({{line.toString().simplified()}});
    return styled;
}

StyledText styledWikitext(QStringView wikitext) {
    return wikitext.isEmpty() ? StyledText() : WikitextReader().read(wikitext);
}

QString unstyled(const StyledText& text) {
    QString plain;
    for (const Paragraph& paragraph : text) {
        plain += u' ';
        for (const TextRun& run : paragraph)
            plain += run.text;
    }
    return plain.simplified();
}

QString withEntitiesDecoded(QStringView text) {
    constexpr qsizetype longestEntity = 10;
    QString decoded;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QStringView rest = text.mid(at + 1, longestEntity);
        const qsizetype end = text[at] == u'&' ? rest.indexOf(u';') : -1;
        if (const char32_t value = end > 0 ? entityValue(rest.first(end)) : 0) {
            decoded += QString::fromUcs4(&value, 1);
            at += end + 1;
        } else {
            decoded += text[at];
        }
    }
    return decoded;
}

} // namespace boardmark
