#include "parsers/prose/markdown/extensions.h"

#include "model/text/pattern.h"
#include "parsers/prose/html/tags.h"
#include "parsers/prose/parser.h"

#include <map>

namespace boardmark::prose {
namespace {

constexpr int codeIndent = 4;

struct CodeBlock {
    /// Backticks or tildes.
    QString marks;
    qsizetype quotes = 0;
    qsizetype column = 0;
    /// A line that starts left of this column is outside the block.
    qsizetype margin = 0;
};

class ExtensionScanner {
public:
    using Role = MarkdownExtension::Role;

    ExtensionScanner(QStringView text, const std::function<int(int)>& endOfElement)
        : m_text(text), m_size(static_cast<int>(text.size())), m_endOfElement(endOfElement) {}

    MarkdownExtensions scan(int from, int stopAfter) && {
        bool followsEmptyLine = false;
        for (m_at = from; m_at < m_size; m_at = pastLineEnd(m_text, m_at)) {
            const bool mayContinue = QStringView(u" \t>-*+0123456789\r\n").contains(m_text[m_at]);
            if (m_at >= std::max(stopAfter, m_busyUntil) && followsEmptyLine && !mayContinue && !m_code &&
                m_openTags.empty())
                break;
            followsEmptyLine = endsLine(m_text, m_at);
            scanLine();
        }
        m_result.end = std::min(m_at, m_size);
        return std::move(m_result);
    }

private:
    void add(Role role, SyntaxNode node) {
        const bool isAlone = prefixBefore(m_text, node.range.begin) && endsLine(m_text, node.range.end);
        m_at = node.range.end;
        m_result.found.push_back({role, std::move(node), isAlone});
    }

    QRegularExpressionMatch matchAhead(const Pattern& pattern) const {
        constexpr int longest = 300;
        return pattern.match(TextRange{m_at, m_lineEnd}.in(m_text).left(longest).toString());
    }

    TextRange rangeOfMatch(const QRegularExpressionMatch& match, int group = 0) const {
        return rangeOf(match, group).shifted(m_at);
    }

    /// The next occurrence of `closer`, or the size of the text. Linear over queries in text order.
    int next(const QString& closer, int from) {
        int& found = m_found.try_emplace(closer, -1).first->second;
        if (found < from) {
            const qsizetype at = m_text.indexOf(closer, from, Qt::CaseInsensitive);
            found = at < 0 ? m_size : static_cast<int>(at);
        }
        return found;
    }

    std::optional<int> closerInText(const QString& closer, int from) {
        const int found = next(closer, from);
        m_result.reach = std::max(m_result.reach, found);
        return found < m_size ? std::optional(found) : std::nullopt;
    }

    std::optional<int> closerInParagraph(const QString& closer, int from) {
        const auto interrupts = [&](int line) {
            const int at = prefixFrom(m_text, line).end;
            return endsLine(m_text, at) || hasAt(m_text, at, u"```") || hasAt(m_text, at, u"~~~");
        };
        for (m_paragraphEnd = std::max(m_paragraphEnd, m_lineEnd);
             m_paragraphEnd < m_size && !interrupts(pastLineEnd(m_text, m_paragraphEnd));)
            m_paragraphEnd = lineEnd(m_text, pastLineEnd(m_text, m_paragraphEnd));
        return next(closer, from) < m_paragraphEnd ? std::optional(next(closer, from)) : std::nullopt;
    }

    /// Follows the fences. A block also ends with the quotation or list item that it is in.
    bool isInCodeBlock(QStringView prefix) {
        static const Pattern fence(QStringLiteral("^(?:[-*+] +|\\d+[.)] +)?(`{3,}(?=[^`]*$)|~{3,})"));
        const qsizetype quotes = prefix.count(u'>');
        const qsizetype column = prefix.size() + (codeIndent - 1) * prefix.count(u'\t');
        if (m_code && (quotes < m_code->quotes || (column < m_code->margin && m_at < m_lineEnd)))
            m_code.reset();
        const bool mayBeFence = m_at < m_lineEnd && QStringView(u"`~-*+0123456789").contains(m_text[m_at]);
        const QRegularExpressionMatch match = mayBeFence ? matchAhead(fence) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return m_code.has_value();
        const qsizetype bullet = match.capturedStart(1);
        if (!m_code) {
            // So far in, it is in a list or is indented code, and either ends at an unindented line.
            const qsizetype quoted = quotes == 0 ? 0 : prefix.lastIndexOf(u'>') + 2;
            const qsizetype margin = bullet > 0 ? column + bullet : column >= quoted + codeIndent ? quoted + 2 : 0;
            m_code = CodeBlock{match.captured(1), quotes, column + bullet, margin};
        } else if (bullet == 0 && quotes == m_code->quotes && column < m_code->column + codeIndent &&
                   match.capturedView(1).startsWith(m_code->marks) && endsLine(m_text, rangeOfMatch(match).end)) {
            m_code.reset();
        }
        return true;
    }

    void scanLine() {
        static const Pattern note(QStringLiteral(R"(^\[\^([^\]\s]+)\]:[ \t]*)"));
        static const Pattern callout(QStringLiteral(R"(^\[!([\w-]+)\]([-+]?))"));
        const TextRange prefix = prefixFrom(m_text, m_at);
        // Reddit's ">!" is no quotation.
        m_lineEnd = lineEnd(m_text, m_at);
        const bool isSpoiler = !prefix.empty() && hasAt(m_text, prefix.end - 1, u">!") &&
                               closerInParagraph(QStringLiteral("!<"), prefix.end + 1);
        m_at = prefix.end - (isSpoiler ? 1 : 0);
        const QChar first = m_at < m_lineEnd ? m_text[m_at] : QChar();
        if (isInCodeBlock(prefix.in(m_text))) {
            m_at = m_lineEnd;
            return;
        }
        if (std::exchange(m_isAtTableRule, false)) {
            const QStringView rule = TextRange{m_at, m_lineEnd}.in(m_text).trimmed();
            const QString dashes = QStringLiteral("|---").repeated(rule.split(u'|', Qt::SkipEmptyParts).size());
            return add(Role::Correction, {.range = {m_at, m_lineEnd}, .value = dashes + u'|'});
        }
        noteTable(first.isNull());
        if (const auto match = first == u'[' ? matchAhead(note) : QRegularExpressionMatch(); match.hasMatch()) {
            add(Role::FootnoteText,
                {.kind = Kind::FootnoteText, .range = rangeOfMatch(match), .value = match.captured(1)});
        } else if (const auto kind = first == u'[' && prefix.in(m_text).contains(u'>') ? matchAhead(callout) : match;
                   kind.hasMatch()) {
            add(Role::Callout, {.kind = kind.captured(2) == u"-" ? Kind::Hidden : Kind::Quote,
                                .range = rangeOfMatch(kind),
                                .value = kind.captured(1).left(1).toUpper() + kind.captured(1).mid(1).toLower()});
        }
        while (m_at < m_lineEnd) {
            const int before = m_at;
            scanInline();
            m_at = std::max(m_at, before + 1);
            m_lineEnd = m_at > m_lineEnd ? lineEnd(m_text, m_at) : m_lineEnd;
        }
    }

    void noteTable(bool isEmptyLine) {
        static const Pattern delimiters(QStringLiteral(R"(^(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *$)"));
        const int below = prefixFrom(m_text, pastLineEnd(m_text, m_lineEnd)).end;
        const bool startsTable =
            !isEmptyLine && !m_isInTable && below < m_size && QStringView(u"|-:").contains(m_text[below]) &&
            delimiters.match(TextRange{below, lineEnd(m_text, below)}.in(m_text).toString()).hasMatch();
        if (startsTable && gapBefore(m_text, m_at).lineBreaks == 1)
            add(Role::Correction,
                {.range = {m_at, m_at},
                 .value = u'\n' + prefixBefore(m_text, m_at).value_or(TextRange()).in(m_text).toString()});
        m_isAtTableRule = startsTable;
        m_isInTable = startsTable || (m_isInTable && !isEmptyLine);
    }

    void scanInline() {
        const auto run = [&] {
            const QStringView rest = m_text.sliced(m_at);
            return static_cast<int>(std::ranges::find_if(rest, [&](QChar c) { return c != rest.front(); }) -
                                    rest.begin());
        };
        switch (m_text[m_at].unicode()) {
        case u'\\': m_at = std::min(m_at + 2, m_lineEnd); break;
        case diagramMask.unicode(): add(Role::Whole, {.range = {m_at, m_at + run()}}); break;
        case u'`': {
            constexpr int mostTicks = 8;
            const int length = run();
            const auto closer =
                length > mostTicks ? std::nullopt : closerInParagraph(QString(length, u'`'), m_at + length);
            m_at = closer.value_or(m_at) + length;
            break;
        }
        case u'<':
            if (scanComment(u"<!--", QStringLiteral("-->")))
                break;
            // A comment that is never closed may take all the rest.
            m_busyUntil = hasAt(m_text, m_at, u"<!--") ? m_size : std::max(m_busyUntil, m_endOfElement(m_at));
            break;
        case u'%': scanComment(u"%%", QStringLiteral("%%")); break;
        case u'>': scanSpoiler(u">!", QStringLiteral("!<")); break;
        case u'|':
            if (!m_isInTable)
                scanSpoiler(u"||", QStringLiteral("||"));
            else if (hasAt(m_text, m_at, u"||"))
                add(Role::Correction, {.range = {m_at + 1, m_at + 1}, .value = QStringLiteral(" ")});
            break;
        case u'!': scanSpoiler({}, QStringLiteral("!<")) || scanWikiLink(); break;
        case u'[': scanWikiLink() || scanFootnote() || scanForumTag(); break;
        case u'^': scanSuperscript(); break;
        default: break;
        }
    }

    bool scanComment(QStringView opener, const QString& closer) {
        const std::optional<int> end = hasAt(m_text, m_at, opener) ? closerInText(closer, m_at + 2) : std::nullopt;
        // Obsidian hides all that follows a "%%" on a line of its own, if nothing closes it.
        const bool hidesRest =
            !end && hasAt(m_text, m_at, u"%%") && prefixBefore(m_text, m_at) && endsLine(m_text, m_at + 2);
        if (end || hidesRest)
            add(Role::Whole,
                {.kind = Kind::Comment, .range = {m_at, end ? *end + static_cast<int>(closer.size()) : m_size}});
        return end || hidesRest;
    }

    bool scanSpoiler(QStringView opener, const QString& closer) {
        const SyntaxNode spoiler{.kind = Kind::Hidden, .range = {m_at, m_at + 2}};
        if (m_at == m_spoilerEnd) {
            add(Role::Closer, spoiler);
            m_result.found.back().isAlone = m_spoilerSpansLines;
            return true;
        }
        const bool opens = m_at > m_spoilerEnd && !opener.isEmpty() && hasAt(m_text, m_at, opener);
        const std::optional<int> end = opens ? closerInParagraph(closer, m_at + 3) : std::nullopt;
        if (end) {
            m_spoilerEnd = *end;
            add(Role::Opener, spoiler);
            m_result.found.back().isAlone = m_spoilerSpansLines = *end > m_lineEnd;
        }
        return end.has_value();
    }

    /// "[[Page]]", "[[Page|words]]" or "![[picture.png|width]]".
    bool scanWikiLink() {
        static const Pattern link(QStringLiteral(R"(^(!?)\[\[([^\][|]+?)(?:\\?\|([^\][]+))?\]\](?![([:]))"));
        static const Pattern picture(QStringLiteral(R"((?i)\.(?:png|jpe?g|gif|webp|bmp|svg)$)"));
        const auto match =
            hasAt(m_text, m_at, u"[[") || hasAt(m_text, m_at, u"![[") ? matchAhead(link) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        const TextRange range = rangeOfMatch(match);
        if (match.capturedLength(1) > 0 && picture.match(match.captured(2)).hasMatch())
            add(Role::Whole, {.kind = Kind::Picture,
                              .range = range,
                              .content = {range.end, range.end},
                              .value = match.captured(2),
                              .number = match.captured(3).toInt()});
        else
            add(Role::Whole,
                {.kind = Kind::Link, .range = range, .content = rangeOfMatch(match, match.hasCaptured(3) ? 3 : 2)});
        return true;
    }

    bool scanFootnote() {
        static const Pattern mark(QStringLiteral(R"(^\[\^([^\]\s]+)\])"));
        const auto match = hasAt(m_text, m_at, u"[^") ? matchAhead(mark) : QRegularExpressionMatch();
        if (const TextRange range = rangeOfMatch(match); match.hasMatch())
            add(Role::Whole, {.kind = Kind::Footnote,
                              .range = range,
                              .content = {range.end, range.end},
                              .value = match.captured(1)});
        return match.hasMatch();
    }

    /// Discourse has these tags of BBCode in its Markdown.
    bool scanForumTag() {
        static const Pattern tag(QStringLiteral(R"(^\[(/?)(\w+)(?:=["']?([^\]"',]*)[^\]]*)?\](?!\())"));
        const QString name = tagNameAt(m_text, m_at);
        const auto match = isAmong(name, u"quote spoiler details hide") ? matchAhead(tag) : QRegularExpressionMatch();
        const bool closes = match.capturedLength(1) > 0;
        const auto end = match.hasMatch() && !closes ? closerInText("[/" + name + u']', m_at) : std::nullopt;
        if (closes ? m_openTags.empty() : !end)
            return false;
        const bool spansLines = closes ? m_openTags.back() : end > m_lineEnd;
        closes ? m_openTags.pop_back() : m_openTags.push_back(spansLines);

        add(closes ? Role::Closer : Role::Opener, {.kind = name == u"quote" ? Kind::Quote : Kind::Hidden,
                                                   .range = rangeOfMatch(match),
                                                   .value = match.captured(3)});
        m_result.found.back().isAlone |= spansLines;
        return true;
    }

    /// Reddit's "^(words)", and pandoc's "^word^".
    void scanSuperscript() {
        static const Pattern raised(QStringLiteral(R"(^\^(?|\(([^()]+)\)|([^\s^*_`\]]+)\^))"));
        if (const auto match = matchAhead(raised); match.hasMatch())
            add(Role::Whole,
                {.kind = Kind::Superscript, .range = rangeOfMatch(match), .content = rangeOfMatch(match, 1)});
    }

    QStringView m_text;
    int m_size;
    const std::function<int(int)>& m_endOfElement;
    MarkdownExtensions m_result;
    std::map<QString, int> m_found;
    int m_at = 0;
    int m_lineEnd = 0;
    int m_paragraphEnd = 0;
    /// The end of the last element that has begun.
    int m_busyUntil = 0;
    int m_spoilerEnd = -1;
    bool m_spoilerSpansLines = false;
    /// For each, whether it spans lines.
    std::vector<bool> m_openTags;
    bool m_isInTable = false;
    bool m_isAtTableRule = false;
    /// What opened the code block that the line is in.
    std::optional<CodeBlock> m_code;
};

} // namespace

MarkdownExtensions scanExtensions(QStringView text, int from, int stopAfter,
                                  const std::function<int(int at)>& endOfElement) {
    return ExtensionScanner(text, endOfElement).scan(from, stopAfter);
}

} // namespace boardmark::prose
