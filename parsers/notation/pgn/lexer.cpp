#include "parsers/notation/pgn/lexer.h"

#include "model/chess/notation.h"
#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/notation/games/common.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

using Kind = Lexeme::Kind;

bool endsWord(QChar character) {
    switch (character.unicode()) {
    case u'(':
    case u')':
    case u'{':
    case u'[':
    case u';':
    case u'$':
    case u'*': return true;
    default: return isFiller(character);
    }
}

bool isDot(QChar character) {
    return character == u'.' || character == u'…';
}

bool isResult(QStringView word) {
    constexpr std::array<QStringView, 11> results{u"1-0", u"0-1", u"1/2-1/2", u"1/2", u"½-½", u"1–0",
                                                  u"0–1", u"½–½", u"1/2–1/2", u"1:0", u"0:1"};
    return std::ranges::find(results, word) != results.end();
}

/// The closing bracket of a tag that goes on after the line end at `at`, as mail programs wrap long ones.
std::optional<int> endOfWrappedTag(QStringView text, int at) {
    constexpr int longestRest = 400;
    const QStringView rest = text.mid(at, longestRest);
    const qsizetype close = rest.indexOf(u']');
    if (close < 0 || rest.first(close).contains(u'[') || !endsLine(text, at + static_cast<int>(close) + 1))
        return std::nullopt;
    return at + static_cast<int>(close);
}

/// "+-", "!?", "N" for a novelty, "e.p."
bool isRemark(QStringView word) {
    if (word == u"N" || word == u"TN" || word == u"e.p." || word == u"ep")
        return true;
    return word != u"--" && word != u"<>" && std::ranges::all_of(word, chess::isAnnotationSymbol);
}

} // namespace

Lexeme Lexer::next() {
    const int first = m_at = skipFiller(m_text, m_at);
    while (true) {
        const int start = m_at = skipFiller(m_text, m_at);
        m_skipped = {first, start};
        if (std::optional<Lexeme> lexeme = read()) {
            lexeme->start = start;
            return *lexeme;
        }
    }
}

std::optional<Lexeme> Lexer::read() {
    const int begin = m_at;
    if (begin == m_text.size())
        return Lexeme{Kind::End, {begin, begin}};
    switch (m_text[begin].unicode()) {
    case u'[': return tag();
    case u'{': return comment();
    case u'(': return Lexeme{Kind::Open, {begin, ++m_at}};
    case u')': return Lexeme{Kind::Close, {begin, ++m_at}};
    case u'*': return Lexeme{Kind::Result, {begin, ++m_at}};
    case u';': skipLine(); return Lexeme{Kind::Comment, {begin + 1, m_at}};
    case u'%':
        if (!startsLine(m_text, begin))
            break;
        skipLine();
        return std::nullopt;
    default: break;
    }
    return word();
}

void Lexer::skipLine() {
    while (m_at < m_text.size() && !isLineEnd(m_text[m_at]))
        ++m_at;
}

Lexeme Lexer::tag() {
    const int begin = ++m_at;
    // Writers forget to escape quotation marks, so a value ends at the one that the bracket follows.
    int quotes = 0;
    bool afterQuote = false;
    for (; m_at < m_text.size() && !isLineEnd(m_text[m_at]); ++m_at) {
        const QChar character = m_text[m_at];
        if (character == u']' && (quotes == 0 || (quotes > 1 && afterQuote))) {
            const bool escaped = m_text[m_at - 1] == u'"' && m_text[m_at - 2] == u'\\' && m_text[m_at - 3] != u'\\';
            if (!escaped || m_at + 1 == m_text.size() || isLineEnd(m_text[m_at + 1]))
                return {Kind::Tag, {begin, m_at++}};
        }
        quotes += character == u'"' ? 1 : 0;
        afterQuote = character == u'"' || (afterQuote && isBlank(character));
    }
    if (const std::optional<int> end = endOfWrappedTag(m_text, m_at)) {
        m_at = *end + 1;
        return {Kind::Tag, {begin, *end}};
    }
    // At the end of the text the file is cut off. Elsewhere only the tag is damaged.
    if (skipFiller(m_text, m_at) == m_text.size())
        return {Kind::Unclosed, {begin - 1, begin}};
    return {Kind::Tag, {begin, m_at}};
}

Lexeme Lexer::comment() {
    const int begin = ++m_at;
    for (; m_at < m_text.size(); ++m_at) {
        if (m_text[m_at] == u'}')
            return {Kind::Comment, {begin, m_at++}};
        if (isLineEnd(m_text[m_at]) && hasAt(m_text, m_at + 1, u"[event \""))
            break;
    }
    return {Kind::Unclosed, {begin - 1, begin}};
}

std::optional<Lexeme> Lexer::word() {
    const int begin = m_at;
    const bool glyph = m_text[m_at] == u'$';
    m_at += glyph ? 1 : 0;
    while (m_at < m_text.size() && isAsciiDigit(m_text[m_at]))
        ++m_at;
    const TextRange digits{begin, m_at};
    if (glyph)
        return digits.length() > 1 || m_at == m_text.size() ? std::nullopt : std::optional(Lexeme{Kind::Word, digits});
    while (m_at < m_text.size() && isDot(m_text[m_at]))
        ++m_at;
    if (m_at > digits.end)
        return digits.empty() ? std::nullopt : std::optional(Lexeme{Kind::Number, digits});

    while (m_at < m_text.size() && !endsWord(m_text[m_at]))
        ++m_at;
    // "Qh4#0-1"
    if (const QStringView word = TextRange{begin, m_at}.in(m_text); word.size() > 5 && isResult(word.last(3)) &&
                                                                    chess::isAnnotationSymbol(word[word.size() - 4]) &&
                                                                    word.front().isLetter())
        m_at -= 3;
    const TextRange range{begin, m_at};
    const QStringView text = range.in(m_text);
    if (isResult(text))
        return Lexeme{Kind::Result, range};
    if (range == digits && text.front() != u'0')
        return Lexeme{Kind::Number, range};
    return isRemark(text) ? std::nullopt : std::optional(Lexeme{Kind::Word, range});
}

Tag Tag::of(QStringView content) {
    const qsizetype first = content.indexOf(u'"');
    const qsizetype last = content.lastIndexOf(u'"');
    if (first < 0) {
        content = content.trimmed();
        const QStringView name(content.begin(), std::ranges::find_if(content, isFiller));
        QStringView value = content.sliced(name.size()).trimmed();
        if (value.isEmpty() || !Tag{name}.isFamiliar())
            return {content};
        if (value.size() > 1 && QStringView(u"'“„‘").contains(value.front()) &&
            QStringView(u"'”“’").contains(value.back()))
            value = value.sliced(1).chopped(1);
        return {name, value, false};
    }
    return {content.first(first).trimmed(), content.mid(first + 1, last > first ? last - first - 1 : -1)};
}

bool Tag::isFamiliar() const {
    constexpr std::array<QStringView, 11> familiar{u"Event",  u"Site", u"Date",  u"Round",   u"White", u"Black",
                                                   u"Result", u"FEN",  u"SetUp", u"Variant", u"ECO"};
    return std::ranges::any_of(familiar, [&](QStringView known) { return is(known); });
}

QString Tag::text() const {
    const QStringView raw = value.value_or(QStringView());
    QString result;
    for (qsizetype at = 0; at < raw.size(); ++at) {
        const bool escape = raw[at] == u'\\' && at + 1 < raw.size() && (raw[at + 1] == u'"' || raw[at + 1] == u'\\');
        result += raw[escape ? ++at : at];
    }
    return result.simplified();
}

} // namespace boardmark::pgn
