#include "parsers/prose/wiki_styling.h"

#include "model/outline/lines.h"
#include "parsers/prose/entities.h"
#include "parsers/prose/html.h"
#include "parsers/prose/wikitext.h"

#include <QStringList>

#include <algorithm>

namespace boardmark::prose {
namespace {

/// What stands between a pair of double brackets.
struct Bracketed {
    /// Cut at its bars. The first is the name or target.
    std::vector<QStringView> parts;
    /// For each part, what stands before its "=".
    std::vector<std::optional<QStringView>> names;
    int length = 0;
};

std::optional<Bracketed> bracketedAt(QStringView text, char16_t closer) {
    Bracketed inside;
    Walker walker(text, 2, Walker::Separators::Report, {}, closer);
    int begin = 2;
    std::optional<QStringView> name;
    for (Walker::Stop stop = walker.next(); stop.kind != Walker::Kind::End; stop = walker.next()) {
        if (stop.kind == Walker::Kind::Equals && !name && closer == u'}' && !inside.parts.empty()) {
            name = TextRange{std::exchange(begin, stop.range.end), stop.range.begin}.in(text).trimmed();
        } else if (stop.kind == Walker::Kind::Bar || stop.kind == Walker::Kind::Close) {
            inside.parts.push_back(TextRange{std::exchange(begin, stop.range.end), stop.range.begin}.in(text));
            inside.names.push_back(std::exchange(name, std::nullopt));
            inside.length = stop.range.end;
        }
        if (stop.kind == Walker::Kind::Close)
            return inside;
    }
    return std::nullopt;
}

/// The argument that a template shows, counted from 1, or 0. We cannot expand templates, so the rest show nothing.
int shownArgument(const QString& name) {
    if (isAmong(name, u"lang langue langx transl transliteration color colour"))
        return 2;
    const bool dresses = isAmong(name, u"nowrap nobr nobreak small smaller petit big larger center centre centrer abbr "
                                       u"em strong sic nihongo ill tooltip sup sub");
    return dresses || name.startsWith(u"lang-") ? 1 : 0;
}

class WikitextStyler {
public:
    StyledText read(QStringView text) {
        walk(text.left(longestCaption), 0);
        flush();
        for (Paragraph& paragraph : m_text) {
            while (!paragraph.empty() && paragraph.back().text.endsWith(u' ')) {
                paragraph.back().text.chop(1);
                if (paragraph.back().text.isEmpty())
                    paragraph.pop_back();
            }
        }
        while (!m_text.empty() && m_text.back().empty())
            m_text.pop_back();
        return m_text;
    }

private:
    // Far more than a picture can show. It bounds the searches for closing brackets.
    static constexpr qsizetype longestCaption = 8000;
    static constexpr int deepestStyling = 16;

    void walk(QStringView text, int depth) {
        while (!text.isEmpty()) {
            qsizetype used = depth < deepestStyling ? markup(text, depth) : 0;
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
        case u'\n': return emptyLine(text);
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

    qsizetype emptyLine(QStringView text) {
        if (!endsLine(text, 1))
            return 0;
        endParagraph();
        return 1;
    }

    qsizetype tag(QStringView text) {
        if (const std::optional<HiddenText::Stretch> hidden = HiddenText(text).at(0); hidden && hidden->closed) {
            if (hidden->kind == HiddenText::Kind::Nowiki || hidden->kind == HiddenText::Kind::Pre) {
                for (const QChar character : HiddenText::contentOf(text, *hidden).in(text))
                    append(character);
            }
            return hidden->range.end;
        }
        const QString name = tagNameAt(text, 0);
        const bool block = isAmong(name, u"p div center li ul ol hr blockquote");
        const bool known = block || isAmong(name, u"b strong i em br small big span font sup sub u s code tt abbr cite "
                                                  u"ref nowiki pre");
        const std::optional<int> end = known ? TagReader(text).endOf(0) : std::nullopt;
        if (!end)
            return 0;
        flush();
        const bool closing = text.startsWith(u"</");
        if (block)
            endParagraph();
        else if (name == u"br")
            m_text.emplace_back();
        else if (name == u"b" || name == u"strong")
            m_run.bold = !closing;
        else if (name == u"i" || name == u"em")
            m_run.italic = !closing;
        return *end;
    }

    qsizetype link(QStringView text, int depth) {
        if (text.startsWith(u"[[")) {
            const std::optional<Bracketed> inside = bracketedAt(text, u']');
            if (inside)
                walk(inside->parts.back(), depth + 1);
            return inside ? inside->length : 0;
        }
        const qsizetype end = text.indexOf(u']');
        if (end < 0 || !(text.startsWith(u"[http") || text.startsWith(u"[//")))
            return 0;
        if (const qsizetype space = text.first(end).indexOf(u' '); space > 0)
            walk(text.first(end).sliced(space + 1), depth + 1);
        return end + 1;
    }

    qsizetype call(QStringView text, int depth) {
        const std::optional<Bracketed> inside = text.startsWith(u"{{") ? bracketedAt(text, u'}') : std::nullopt;
        if (!inside)
            return 0;
        const QString name = inside->parts.front().trimmed().toString().toLower();
        if (name == u"!" || name == u"=")
            append(name == u"!" ? u'|' : u'=');
        else if (isAmong(name, u"nbsp ndash mdash"))
            m_run.text += u'&' + name + u';';
        const int wanted = shownArgument(name);
        int position = 0;
        for (size_t i = 1; wanted > 0 && i < inside->parts.size(); ++i) {
            if ((inside->names[i] ? inside->names[i]->toInt() : ++position) == wanted)
                walk(inside->parts[i], depth + 1);
        }
        return inside->length;
    }

    void append(QChar character) {
        const bool blank = character.unicode() <= u' ';
        const bool startsParagraph = m_run.text.isEmpty() && m_text.back().empty();
        if (!blank || !(startsParagraph || m_afterBlank))
            m_run.text += blank ? QChar(u' ') : character;
        m_afterBlank = blank;
    }

    void flush() {
        if (!m_run.text.isEmpty())
            m_text.back().push_back({withEntitiesDecoded(m_run.text), m_run.bold, m_run.italic});
        m_run.text.clear();
    }

    void endParagraph() {
        flush();
        if (!m_text.back().empty())
            m_text.emplace_back();
    }

    StyledText m_text = StyledText(1);
    TextRun m_run;
    bool m_afterBlank = false;
};

} // namespace

StyledText styledWikitext(QStringView wikitext) {
    return wikitext.isEmpty() ? StyledText() : WikitextStyler().read(wikitext);
}

} // namespace boardmark::prose
