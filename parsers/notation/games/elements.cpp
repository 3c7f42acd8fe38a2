#include "parsers/notation/games/elements.h"

#include "model/text/pattern.h"
#include "model/text/searching.h"

namespace boardmark {
namespace {

/// How far the rest of a tag may reach on either side.
constexpr int reach = 600;

/// Of HTML, Hugo, Liquid, Zola and WordPress.
const QString opener = QStringLiteral(R"((?<opener>\{\{[<%]\s*|\{%-?\s*|\{\{\s*|<|\[)(?<name>[A-Za-z][\w:.-]*+))");
const QString closer = QStringLiteral(R"(\s*\)?\s*/?(?:[>%]\}\}|-?%\}|\}\}|>|\]))");
const QString attribute = QStringLiteral(
    R"re((?>[\s,(]+(?:[\w:.@-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|\{+[^{}]*\}+|[^\s"'<>\],)]+))?|"[^"]*"|'[^']*')))re");
const QString endTag = QStringLiteral(R"((?:\{\{[<%]\s*/\s*|\{%-?\s*end|</|\[/)(?<name>[\w:.-]+))") + closer;

struct Side {
    QRegularExpressionMatch match;
    /// Where the match begins, on the left, or ends, on the right.
    int limit = 0;
};

Side leftOf(QStringView text, int at, int earliest, const Pattern& pattern) {
    const int begin = std::max(earliest, at - reach);
    const QRegularExpressionMatch match = pattern.match(TextRange{begin, at}.in(text).toString());
    return {match, begin + static_cast<int>(match.capturedStart())};
}

Side rightOf(QStringView text, int at, const Pattern& pattern) {
    const QRegularExpressionMatch match = pattern.match(text.mid(at, reach).toString());
    return {match, at + static_cast<int>(match.capturedEnd())};
}

bool namesMatch(const Side& left, const Side& right) {
    return right.match.capturedView(u"name").compare(left.match.capturedView(u"name"), Qt::CaseInsensitive) == 0;
}

} // namespace

std::optional<TextRange> elementWithAttribute(QStringView text, TextRange value, int earliest) {
    static const Pattern before(opener + attribute + R"(*?[\s,(]+(?:(?<key>[\w:.@-]+)\s*=\s*\{?)?\z)");
    static const Pattern after(R"(\A\}?)" + attribute + "*?" + closer);
    static const Pattern rest(R"(\A[^<\[{]{0,100})" + endTag);
    if (value.begin <= earliest || value.end >= text.size() || text[value.begin - 1] != text[value.end] ||
        !QStringView(u"\"'`").contains(text[value.end]))
        return std::nullopt;
    const Side left = leftOf(text, value.begin - 1, earliest, before);
    const Side right = rightOf(text, value.end + 1, after);
    // In brackets, a value without a name is a tag of PGN.
    if (!left.match.hasMatch() || !right.match.hasMatch() ||
        (!left.match.hasCaptured(u"key") && left.match.capturedView(u"opener").size() == 1) ||
        isAmong(left.match.captured(u"key").toLower(), u"alt title placeholder"))
        return std::nullopt;
    const Side end = rightOf(text, right.limit, rest);
    return TextRange{left.limit, namesMatch(left, end) ? end.limit : right.limit};
}

std::optional<TextRange> elementWithContent(QStringView text, TextRange content, int earliest) {
    static const Pattern before(opener + attribute + "*?" + closer + R"(\s*\z)");
    static const Pattern after(R"(\A\s*)" + endTag);
    const Side right = rightOf(text, content.end, after);
    if (!right.match.hasMatch() ||
        isAmong(
            right.match.captured(u"name").toLower(),
            u"pre code tt kbd samp nowiki highlight syntaxhighlight raw p b i u em strong quote blockquote td th li "
            u"dd a url hide spoiler center body"))
        return std::nullopt;
    const Side left = leftOf(text, content.begin, earliest, before);
    return namesMatch(left, right) ? std::optional(TextRange{left.limit, right.limit}) : std::nullopt;
}

std::vector<Attribute> attributesOf(QStringView source) {
    static const Pattern start("\\A" + opener);
    static const Pattern next(QStringLiteral(R"re([\s,(]+(?:([\w:.@-]+)(?:\s*=\s*(?|\{?"([^"]*)"\}?|\{?'([^']*)'\}?|)re"
                                             R"re(\{+([^{}]*)\}+|([^\s"'<>\],)]+)))?|"[^"]*"|'[^']*'))re"));
    const QString text = source.toString();
    std::vector<Attribute> attributes;
    for (QRegularExpressionMatch match = start.match(text); match.hasMatch();) {
        match = next.match(text, match.capturedEnd(), Pattern::NormalMatch, Pattern::AnchorAtOffsetMatchOption);
        if (match.hasCaptured(2))
            attributes.push_back({match.captured(1).toLower(), rangeOf(match, 2), rangeOf(match, 0)});
    }
    return attributes;
}

} // namespace boardmark
