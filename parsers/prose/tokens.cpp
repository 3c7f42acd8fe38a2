#include "parsers/prose/tokens.h"

#include "model/post/lines.h"
#include "parsers/prose/html.h"
#include "parsers/prose/wikitext.h"

#include <algorithm>

namespace boardmark::prose {
namespace {

using Kind = Enclosure::Kind;
using Role = Token::Role;

/// BBCode and HTML give their tags much the same names.
std::optional<Kind> kindOfTag(const QString& name) {
    constexpr std::array<std::pair<Kind, QStringView>, 8> kinds{{
        {Kind::Page, u"html body main"},
        {Kind::Quote, u"quote blockquote"},
        {Kind::Hidden, u"hide spoiler details"},
        {Kind::Code, u"code tt syntaxhighlight source textarea"},
        {Kind::Link, u"a url link img iframe"},
        {Kind::Template, u"ref gallery"},
        {Kind::Table, u"table list ul ol dl"},
        {Kind::Group, u"p div span center centre section article figure aside font size color b i u s em strong small "
                      u"big left right indent align float h1 h2 h3 h4 h5 h6 heading"},
    }};
    for (const auto& [kind, names] : kinds) {
        if (isAmong(name, names))
            return kind;
    }
    return std::nullopt;
}

class ProseTokenizer {
public:
    explicit ProseTokenizer(QStringView text)
        : m_text(text), m_size(static_cast<int>(text.size())), m_tags(text), m_hidden(text), m_brackets(text, u']'),
          m_parentheses(text, u')'), m_ticks(text, u'`') {}

    std::vector<Token> read() && {
        while (m_at < m_size) {
            readLineStart();
            // A comment or tag may carry on over several lines.
            while (m_at < m_size && !isLineEnd(m_text[m_at])) {
                m_lineEnd = m_at > m_lineEnd ? lineEnd(m_text, m_at) : m_lineEnd;
                m_at = std::max(readInline(), m_at + 1);
            }
            if (std::exchange(m_inRow, false))
                add(Role::Closer, {m_at, m_at}, "row");
            m_previousEnd = m_at;
            m_at = pastLineEnd(m_text, m_at);
        }
        endQuotedLines();
        return std::move(m_tokens);
    }

private:
    /// Returns the end of the token.
    int add(Role role, TextRange range, const QString& name, std::optional<Kind> kind = {}, bool oneLine = false) {
        m_tokens.push_back({role, range, name, kind, oneLine});
        return range.end;
    }

    /// Adds an enclosure whose content is not tokenized.
    int addWhole(Kind kind, TextRange range, TextRange content, bool oneLine = false) {
        add(Role::Opener, {range.begin, content.begin}, "whole", kind, oneLine);
        return add(Role::Closer, {content.end, range.end}, "whole");
    }

    void endQuotedLines() {
        if (std::exchange(m_inQuotedLines, false))
            add(Role::Closer, {m_previousEnd, m_previousEnd}, ">");
    }

    void readLineStart() {
        const TextRange prefix = prefixFrom(m_text, m_at);
        m_lineEnd = lineEnd(m_text, prefix.end);
        if (!prefix.in(m_text).contains(u'>'))
            endQuotedLines();
        else if (!std::exchange(m_inQuotedLines, true))
            add(Role::Opener, {m_at, m_at}, ">", Kind::Quote);
        m_at = prefix.end;
        const TextRange line = trimmed(m_text, {m_at, m_lineEnd});
        if (line.empty() || readFence(line) || readTableLine(line))
            return;
        if (isHeading(line))
            add(Role::Heading, line, {});
    }

    QStringView lineAfter(int end) const {
        const int begin = prefixFrom(m_text, pastLineEnd(m_text, end)).end;
        return TextRange{begin, lineEnd(m_text, begin)}.in(m_text).trimmed();
    }

    static qsizetype runLength(QStringView line, QChar mark) {
        return std::find_if(line.begin(), line.end(), [&](QChar c) { return c != mark; }) - line.begin();
    }

    bool isHeading(TextRange range) const {
        const QStringView line = range.in(m_text);
        if (line.contains(diagramMask))
            return false;
        if (line.startsWith(u'='))
            return runLength(line, u'=') < line.size() && (line.endsWith(u'=') || line.endsWith(u"-->"));
        if (line.startsWith(u"!!"))
            return m_openTables == 0;
        const QStringView next = lineAfter(m_lineEnd);
        const Gap above = gapBefore(m_text, range.begin);
        // "#" starts a heading in Markdown, but a numbered list item in wikitext.
        if (const qsizetype level = runLength(line, u'#'); level > 0) {
            const QStringView previous = m_text.sliced(prefixFrom(m_text, lineStart(m_text, above.reach)).end);
            const bool inList =
                runLength(next, u'#') == level || (above.lineBreaks == 1 && runLength(previous, u'#') == level);
            return level < line.size() && isBlank(line[level]) && !inList;
        }
        const bool underlined =
            next.size() >= 3 && std::max(runLength(next, u'='), runLength(next, u'-')) == next.size();
        return underlined && (above.lineBreaks > 1 || above.reach == 0);
    }

    /// Reads a Markdown fence or an Org block.
    bool readFence(TextRange range) {
        const QStringView line = range.in(m_text);
        const qsizetype marks = std::max(runLength(line, u'`'), runLength(line, u'~'));
        const bool org = hasAt(line, 0, u"#+begin_");
        if (!org && (marks < 3 || line.sliced(marks).contains(line.front())))
            return false;
        const QString closer = org ? QStringLiteral("#+end_") : line.first(marks).toString();
        // Remember an unclosed fence, or each later one would search to the end of the text again.
        bool& knownUnclosed = m_unclosedFences[org ? 0 : 1 + (line.front() == u'~')];
        for (int end = m_lineEnd; !knownUnclosed && end < m_size;) {
            const int begin = prefixFrom(m_text, pastLineEnd(m_text, end)).end;
            end = lineEnd(m_text, begin);
            if (hasAt(m_text, begin, closer)) {
                const int past = org ? trimmed(m_text, {begin, end}).end
                                     : begin + static_cast<int>(runLength(m_text.sliced(begin), line.front()));
                m_at = addWhole(Kind::Code, {range.begin, past}, {range.end, begin});
                return true;
            }
        }
        knownUnclosed = true;
        return false;
    }

    bool readTableLine(TextRange range) {
        const QStringView line = range.in(m_text);
        const qsizetype indent = runLength(line, u':');
        if (hasAt(line, indent, u"{|")) {
            ++m_openTables;
            m_at = add(Role::Opener, TextRange{0, 2}.shifted(m_at + static_cast<int>(indent)), "{|", Kind::Table);
        } else if (m_openTables > 0 && line.startsWith(u"|}") && !line.startsWith(u"|}}")) {
            --m_openTables;
            m_at = add(Role::Closer, {m_at, m_at + 2}, "{|");
        } else if (m_openTables > 0 && line.startsWith(u'!')) {
            m_at = add(Role::Divider, {m_at, m_at + 1}, "{|");
        } else if (m_openTables == 0 && m_openCalls == 0 && line.startsWith(u'|') && line.endsWith(u'|')) {
            m_inRow = true;
            add(Role::Opener, {m_at, m_at}, "row", Kind::Table, true);
        } else {
            return false;
        }
        return true;
    }

    /// Returns the position to continue from, or 0 if there is no token here.
    int readInline() {
        const TextRange one{m_at, m_at + 1};
        const TextRange two{m_at, m_at + 2};
        switch (m_text[m_at].unicode()) {
        case u'<': return readAngle();
        case u'[': return readBracket();
        case u']': return readClosingBracket();
        case u'`': return readTicks();
        case u'|': return add(Role::Divider, one, "{{ {| row");
        case u'=': return m_openCalls > 0 ? add(Role::Equals, one, {}) : 0;
        case u'{':
            if (!hasAt(m_text, m_at, u"{{"))
                return 0;
            ++m_openCalls;
            return add(Role::Opener, two, "{{", Kind::Template);
        case u'}':
            if (m_openCalls == 0 || !hasAt(m_text, m_at, u"}}"))
                return 0;
            --m_openCalls;
            return add(Role::Closer, two, "{{");
        default: return 0;
        }
    }

    int addTag(TextRange range, QChar bracket, const QString& name) {
        if (isAmong(name, u"tr td th tbody thead tfoot li dt dd *"))
            return add(Role::Divider, range, "<table [table <ul <ol <dl [list");
        const std::optional<Kind> kind = kindOfTag(name);
        const QStringView tag = range.in(m_text);
        const bool standsAlone = bracket == u'<' && (tag.endsWith(u"/>") || name == u"img" || !kind);
        if (standsAlone && tag.contains(diagramMask))
            return addWhole(Kind::Link, range, {range.end, range.end}, true);
        if (standsAlone)
            return range.end;
        const Role role = tag[1] == u'/' ? Role::Closer : Role::Opener;
        return kind ? add(role, range, bracket + name, kind) : 0;
    }

    int readAngle() {
        if (const auto hidden = m_hidden.at(m_at);
            hidden && hidden->closed && hidden->kind != OpaqueTagFinder::Kind::Ref)
            return addWhole(hidden->kind == OpaqueTagFinder::Kind::Comment ? Kind::Comment : Kind::Code, hidden->range,
                            OpaqueTagFinder::contentOf(m_text, *hidden));
        if (const int end = pastMask(m_at + 1); end > m_at + 1 && hasAt(m_text, end, u">"))
            return addWhole(Kind::Link, {m_at, end + 1}, {end + 1, end + 1}, true);
        const std::optional<int> end = opensTag(m_text, m_at) ? m_tags.endOf(m_at) : std::nullopt;
        if (!end)
            return 0;
        // Ordinary words between "<" and ">" are not a tag, and must not hide a diagram among them.
        const QString name = tagNameAt(m_text, m_at);
        const QStringView tag = TextRange{m_at, *end}.in(m_text);
        return tag.contains(diagramMask) && !tag.contains(u'=') ? 0 : addTag({m_at, *end}, u'<', name);
    }

    int pastMask(int at) const { return at + static_cast<int>(runLength(m_text.sliced(at), diagramMask)); }

    int readBracket() {
        if (hasAt(m_text, m_at, u"[["))
            return add(Role::Opener, {m_at, m_at + 2}, "[[", Kind::Link);
        const int close = m_brackets.from(m_at);
        if (close >= m_lineEnd)
            return 0;
        const QString name = hasAt(m_text, m_at, u"[*]") ? QStringLiteral("*") : tagNameAt(m_text, m_at);
        const int nameEnd = m_at + static_cast<int>(name.size()) + (m_text[m_at + 1] == u'/' ? 2 : 1);
        if (!name.isEmpty() && QStringView(u"]= :").contains(m_text[nameEnd]) && !hasAt(m_text, close, u"](http") &&
            !hasAt(m_text, close, u"](\ufffc")) {
            if (const int end = addTag({m_at, close + 1}, u'[', name); end > 0)
                return end;
        }
        // An external link in wikitext starts with its URL.
        const int masked = pastMask(m_at + 1);
        if (masked > m_at + 1 && (isBlank(m_text[masked]) || (masked == close && !hasAt(m_text, close, u"]("))))
            return add(Role::Opener, {m_at, masked == close ? masked : masked + 1}, "[", Kind::Link);
        return add(Role::Opener, {m_at > 0 && m_text[m_at - 1] == u'!' ? m_at - 1 : m_at, m_at + 1}, "[");
    }

    int readClosingBracket() {
        if (hasAt(m_text, m_at, u"]]"))
            return add(Role::Closer, {m_at, m_at + 2}, "[[");
        if (const int close = hasAt(m_text, m_at, u"](") ? m_parentheses.from(m_at) : m_size; close < m_lineEnd)
            return add(Role::Closer, {m_at, close + 1}, "[", Kind::Link);
        return add(Role::Closer, {m_at, m_at + 1}, "[");
    }

    int readTicks() {
        const int length = static_cast<int>(runLength(m_text.sliced(m_at), u'`'));
        const int close = m_ticks.from(m_at + length);
        if (close >= m_lineEnd || runLength(m_text.sliced(close), u'`') != length)
            return m_at + length;
        return addWhole(Kind::Code, {m_at, close + length}, {m_at + length, close}, true);
    }

    QStringView m_text;
    int m_size;
    TagReader m_tags;
    OpaqueTagFinder m_hidden;
    NextOccurrence m_brackets;
    NextOccurrence m_parentheses;
    NextOccurrence m_ticks;

    int m_at = 0;
    int m_lineEnd = 0;
    int m_previousEnd = 0;
    int m_openCalls = 0;
    int m_openTables = 0;
    bool m_inQuotedLines = false;
    bool m_inRow = false;
    std::array<bool, 3> m_unclosedFences{};
    std::vector<Token> m_tokens;
};

} // namespace

std::vector<Token> tokenize(QStringView masked) {
    return ProseTokenizer(masked).read();
}

} // namespace boardmark::prose
