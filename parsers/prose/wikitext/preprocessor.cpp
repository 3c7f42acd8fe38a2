#include "parsers/prose/wikitext/preprocessor.h"

#include <algorithm>

namespace boardmark::prose {
namespace {

// In the order of `OpaqueTagFinder::Kind`.
constexpr std::array<QStringView, 4> openers{u"<!--", u"<nowiki", u"<pre", u"<ref"};

int findAnyOf(QStringView text, int at, QStringView wanted) {
    return static_cast<int>(std::find_first_of(text.begin() + at, text.end(), wanted.begin(), wanted.end()) -
                            text.begin());
}

TextRange findCloser(QStringView text, OpaqueTagFinder::Kind kind, qsizetype at) {
    const bool comment = kind == OpaqueTagFinder::Kind::Comment;
    const QStringView name = openers[static_cast<size_t>(kind)].sliced(1);
    for (const qsizetype from = at; (at = text.indexOf(comment ? u'>' : u'<', at)) >= 0; ++at) {
        if (comment && at - 2 >= from && hasAt(text, at - 2, u"--"))
            return {static_cast<int>(at - 2), static_cast<int>(at + 1)};
        if (comment || !hasAt(text, at, u"</") || !hasAt(text, at + 2, name))
            continue;
        qsizetype end = at + 2 + name.size();
        while (end < text.size() && text[end].isSpace())
            ++end;
        if (hasAt(text, end, u">"))
            return {static_cast<int>(at), static_cast<int>(end + 1)};
    }
    return {static_cast<int>(text.size()), -1};
}

} // namespace

int OpaqueTagFinder::closerEnd(Kind kind, int from) {
    Search& search = m_searches[static_cast<size_t>(kind)];
    if (from < search.from || from > search.found.begin)
        search = {from, findCloser(m_text, kind, from)};
    return search.found.end;
}

std::optional<OpaqueTagFinder::Match> OpaqueTagFinder::at(int at) {
    const auto* opener =
        std::find_if(openers.begin(), openers.end(), [&](QStringView word) { return hasAt(m_text, at, word); });
    if (opener == openers.end())
        return std::nullopt;
    const auto kind = static_cast<Kind>(opener - openers.begin());
    const int nameEnd = at + static_cast<int>(opener->size());
    int end = -1;
    if (kind == Kind::Comment) {
        end = closerEnd(kind, nameEnd);
    } else if (nameEnd < m_text.size()) {
        if (!m_text[nameEnd].isSpace() && m_text[nameEnd] != u'>' && !hasAt(m_text, nameEnd, u"/>"))
            return std::nullopt;
        if (const int tagEnd = m_tagEnds.from(nameEnd); tagEnd < m_text.size())
            end = m_text[tagEnd - 1] == u'/' ? tagEnd + 1 : closerEnd(kind, tagEnd + 1);
    }
    return Match{kind, {at, std::max(end, nameEnd)}, end >= 0};
}

int CallScanner::runLength(int at, int most) const {
    int length = 1;
    while (length < most && at + length < m_text.size() && m_text[at + length] == m_text[at])
        ++length;
    return length;
}

void CallScanner::open(int at, char16_t closer) {
    while (!m_plain.empty() && m_plain.front().end <= at)
        m_plain = m_plain.subspan(1);
    if (!m_plain.empty() && m_plain.front().begin <= at) {
        m_at = m_plain.front().end;
        return;
    }
    m_at = at + runLength(at, std::numeric_limits<int>::max());
    const bool single = m_at == at + 1;
    const bool converter = single && closer == u'}' && at > m_closed && m_text[at - 1] == u'-';
    if (single && !converter)
        return;
    m_open.push_back({{converter ? at - 1 : at, m_at}, closer, converter});
    m_depth += m_open.back().levels();
}

void CallScanner::close(int at) {
    Bracket& top = m_open.back();
    // Three braces close a parameter, two a call.
    const int most = top.closer == u'}' ? std::min(top.range.length(), 3) : 2;
    const int length = top.converter ? 2 : runLength(at, most);
    if (m_text[at] != top.closer || length < 2 || (top.converter && !hasAt(m_text, at, u"}-")))
        return;
    m_at = m_closed = at + length;
    m_depth -= top.levels();
    top.range.end -= length;
    m_depth += top.levels();
    if (top.levels() == 0)
        m_open.pop_back();
}

CallScanner::Stop CallScanner::next() {
    while (true) {
        const bool separators = m_separators == Separators::Report && m_open.empty();
        const int at = findAnyOf(m_text, m_at, separators ? QStringView(u"{}[]<|=") : QStringView(u"{}[]<"));
        if (at == m_text.size())
            return {Kind::End, {at, at}};
        m_at = at + 1;
        switch (m_text[at].unicode()) {
        case u'|': return {Kind::Bar, {at, m_at}};
        case u'=': return {Kind::Equals, {at, m_at}};
        case u'<':
            if (const std::optional<OpaqueTagFinder::Match> hidden = m_hidden.at(at)) {
                m_at = hidden->range.end;
                if (!hidden->closed || hidden->kind == OpaqueTagFinder::Kind::Comment)
                    return {hidden->closed ? Kind::Comment : Kind::UnclosedTag, hidden->range};
            }
            break;
        case u'{':
        case u'[':
            open(at, m_text[at] == u'{' ? u'}' : u']');
            if (m_depth > deepestNesting)
                return {Kind::TooDeep, {at, m_at}};
            break;
        default:
            if (!m_open.empty())
                close(at);
            else if (m_text[at] == m_closer && runLength(at, 2) == 2)
                return {Kind::Close, {at, ++m_at}};
        }
    }
}

CallScanner::Stop CallScanner::finish() {
    Stop stop = next();
    while (stop.kind != Kind::Close && stop.kind != Kind::TooDeep && stop.kind != Kind::End)
        stop = next();
    return stop;
}

std::vector<TextRange> CallScanner::openBrackets() const {
    std::vector<TextRange> ranges;
    for (const Bracket& bracket : m_open)
        ranges.push_back(bracket.range);
    return ranges;
}

std::vector<TextRange> unclosedBrackets(QStringView text, int from) {
    CallScanner scanner(text, from, CallScanner::Separators::Skip);
    return scanner.finish().kind == CallScanner::Kind::End ? scanner.openBrackets() : std::vector<TextRange>();
}

} // namespace boardmark::prose
