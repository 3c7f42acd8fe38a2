#include "parsers/prose/bbcode/bbcode.h"

#include "model/text/pattern.h"
#include "parsers/prose/html/tags.h"
#include "parsers/prose/parser.h"

#include <QSet>

namespace boardmark::prose {
namespace {

const Pattern& smiliePattern() {
    static const Pattern pattern(QStringLiteral("^:([bw](?:100|[1-9]\\d?|o)|[bwe][cstx]|black|white):"));
    return pattern;
}

/// The tag whose bracket is at `at`, if it has the shape of one.
std::optional<PairFinder::Token> bbcodeTagAt(QStringView text, int at) {
    constexpr int longestTag = 2000;
    const QString name = hasAt(text, at, u"[*]") ? QStringLiteral("*") : tagNameAt(text, at);
    const bool closes = hasAt(text, at, u"[/");
    const int nameEnd = at + static_cast<int>(name.size()) + (closes ? 2 : 1);
    if (name.isEmpty() || nameEnd >= text.size() || !QStringView(u"]= :").contains(text[nameEnd]))
        return std::nullopt;
    // A quoted value may hold brackets, as in [quote="Kim [3d]"].
    bool isQuoted = false;
    for (int end = nameEnd, length = 0; end < text.size() && length < longestTag && !isLineEnd(text[end]); ++end) {
        if (text[end] == u'"')
            isQuoted = !isQuoted && text[end - 1] == u'=';
        if (!isQuoted && text[end] == u'[')
            break;
        if (!isQuoted && text[end] == u']') {
            const bool isTag = text[nameEnd] != u' ' || TextRange{nameEnd, end}.in(text).contains(u'=');
            return isTag ? std::optional(PairFinder::Token{{at, end + 1}, name, closes}) : std::nullopt;
        }
        length += text[end] == diagramMask ? 0 : 1;
    }
    return std::nullopt;
}

/// The value in what follows a tag's name: `="Kim" post_id=7`, `=Kim Lee` or ` author=Kim`.
QString argumentIn(QStringView rest) {
    const qsizetype equals = rest.indexOf(u'=');
    const QStringView value = equals < 0 ? QStringView() : rest.sliced(equals + 1).trimmed();
    if (value.startsWith(u'"') || value.startsWith(u'\''))
        return value.sliced(1).toString().section(value.front(), 0, 0);
    const qsizetype further = value.contains(u"://") ? -1 : value.indexOf(u'=');
    return (further < 0 ? value : value.left(value.lastIndexOf(u' ', further))).toString();
}

/// phpBB's sizes are percentages, and vBulletin's run from 1 to 7.
int percentageOf(const QString& size) {
    constexpr std::array steps{100, 75, 85, 100, 120, 150, 200, 200};
    const int number = size.toInt();
    return number >= 0 && number < std::ssize(steps) ? steps[number] : std::clamp(number, 50, 200);
}

class BbcodeParser final : public Parser {
public:
    using Parser::Parser;

private:
    void readLineStart(TextRange lineEnd) override { readQuotePrefix(lineEnd); }

    bool readMarkup() override {
        return m_text[m_at] == u'[' ? readTag() : m_text[m_at] == u':' ? readStone() : readAddress();
    }

    /// The forum takes a smilie only after a space, a full stop or a line end.
    bool readStone() {
        if (m_at > 0 && !QStringView(u" .\n\r").contains(m_text[m_at - 1]))
            return false;
        const QRegularExpressionMatch match = smiliePattern().match(ahead().mid(m_at, 8).toString());
        const QString code = match.captured(1).toUpper();
        return match.hasMatch() && take(Kind::Stone, m_at + static_cast<int>(match.capturedLength()),
                                        code.size() > 4 ? code.left(1) + u'O' : code);
    }

    bool readTag() {
        const std::optional<PairFinder::Token> tag = bbcodeTagAt(ahead(), m_at);
        // "[a]" and "[p]" are far more often a label than a tag.
        if (!tag || isAmong(tag->name, u"a p q"))
            return false;
        if (tag->closes)
            return readCloser(*tag);
        if (isAmong(tag->name, u"hr br"))
            return take(tag->name == u"hr" ? Kind::Rule : Kind::LineBreak, tag->range.end);
        const QString argument = argumentIn(written({m_at + 1, tag->range.end - 1}));
        if (readEnclosed(*tag, argument) || (tag->name == u"size" && readHeading(percentageOf(argument))))
            return true;

        std::optional<SyntaxNode> node = nodeOfTag(tag->name);
        if (!node)
            return false;
        if (node->kind == Kind::Item ? !m_tree.find(Kind::List) : !rememberCloser())
            return false;
        node->range = tag->range;
        node->value = tag->name == u"email" ? "mailto:" + argument : argument.isEmpty() ? node->value : argument;
        if (tag->name == u"size")
            node->number = percentageOf(argument);
        else if (node->kind == Kind::List && !node->value.isEmpty() && !isAmong(node->value, u"a A i I"))
            node->value = node->value.front().isDigit() ? QStringLiteral("1") : QString();
        m_tree.open(*node, tag->name);
        m_at = tag->range.end;
        return true;
    }

    /// Forums have no headings, so people set a line large and bold.
    bool readHeading(int size) {
        static const Pattern pattern(
            QStringLiteral(R"(^\[size=\d+\]\[b\]((?:(?!\[/b\]|\[/size\]|\x{fffc}).)*)\[/b\]\[/size\]$)"),
            Pattern::CaseInsensitiveOption);
        constexpr int longest = 400;
        constexpr int leastSize = 150;
        if (size < leastSize || !prefixBefore(m_text, m_at))
            return false;
        const QStringView text = ahead().left(m_at + longest);
        const TextRange line = trimmed(text, {m_at, lineEnd(text, m_at)});
        const QRegularExpressionMatch match = pattern.match(line.in(text).toString());
        if (match.hasMatch())
            readNode({.kind = Kind::Heading,
                      .range = line,
                      .content = rangeOf(match, 1).shifted(m_at),
                      .number = size > leastSize ? 1 : 2});
        return match.hasMatch();
    }

    /// A tag that is never closed is text.
    bool rememberCloser() {
        const std::optional<TextRange> closer = closerOf(m_pairs, m_at);
        if (closer)
            m_closers.insert(closer->begin);
        return closer.has_value();
    }

    /// Its node may have ended already, with one that it overlaps.
    bool readCloser(const PairFinder::Token& tag) {
        const bool isMarkup = m_closers.remove(m_at) || isAmong(tag.name, u"li hr");
        if (isMarkup)
            m_tree.close(tag.name, tag.range);
        return isMarkup && take(Kind::Marker, tag.range.end);
    }

    /// Reads a pair of tags whose content is not BBCode.
    bool readEnclosed(const PairFinder::Token& tag, const QString& argument) {
        const bool isCode = isAmong(tag.name, u"code pre");
        const bool isPicture = isAmong(tag.name, u"img attachment");
        const bool isAddress = isAmong(tag.name, u"youtube video flash sgf pgn") ||
                               (isAmong(tag.name, u"url email") && argument.isEmpty());
        const std::optional<TextRange> closer =
            isCode || isPicture || isAddress ? find("[/" + tag.name + u']', tag.range.end) : std::nullopt;
        if (!closer)
            return false;
        const TextRange content{tag.range.end, closer->begin};
        const SyntaxNode node{.kind = isCode      ? Kind::CodeBlock
                                      : isPicture ? Kind::Picture
                                                  : Kind::Link,
                              .range = {m_at, closer->end},
                              .content = content,
                              .value = (tag.name == u"email" ? "mailto:" : "") + written(trimmed(m_text, content))};
        if (isPicture)
            readNode(node, [] {});
        else
            readVerbatim(node);
        return true;
    }

    std::optional<PairFinder::Token> nextTag(int from) const {
        for (qsizetype at = from; (at = m_text.indexOf(u'[', at)) >= 0; ++at) {
            if (std::optional<PairFinder::Token> tag = bbcodeTagAt(m_text, static_cast<int>(at)))
                return tag;
        }
        return std::nullopt;
    }

    PairFinder& m_pairs = addPairFinder([this](int from) { return nextTag(from); });
    /// The positions of the closers whose openers have been read.
    QSet<int> m_closers;
};

class BbcodeDialect final : public Dialect {
public:
    QString id() const override { return QStringLiteral("bbcode"); }
    QString title() const override { return QStringLiteral("BBCode"); }
    QStringView fileSuffixes() const override { return u"bbcode"; }

    Signs signs() const override {
        return {.strong = R"((?i)\[/(?:[bius]|quote|url|hide|spoiler|list|code|img|size|color|center|table)\]|)"
                          R"(:(?:[bw]\d+|[bwe][cstx]):)",
                .weak = "^> ",
                .ownDiagram = 2};
    }

    SyntaxTree parse(const ProseSource& source) const override { return BbcodeParser(source).parse(); }

    const Patterns& patterns() const override {
        static const Patterns all{
            .bold = {"[b]%1[/b]", "[B]%1[/B]"},
            .italic = {"[i]%1[/i]", "[I]%1[/I]"},
            .link = {"[url=%2]%1[/url]", "[URL=%2]%1[/URL]"},
            .headings = {{"[size=200][b]%1[/b][/size]"}, {"[size=150][b]%1[/b][/size]"}},
            .bullets = {"[list]\n[*]%1\n[/list]", "[LIST]\n[*]%1\n[/LIST]"},
            .numbers = {"[list=1]\n[*]%1\n[/list]", "[LIST=1]\n[*]%1\n[/LIST]"},
            .quote = {"[quote]\n%1\n[/quote]", "[QUOTE]\n%1\n[/QUOTE]"},
            .hidden = {"[hide]\n%1\n[/hide]", "[spoiler]\n%1\n[/spoiler]", "[SPOILER]\n%1\n[/SPOILER]"},
            .picture = "[img]%1[/img]",
            .leadingSigns = u">:"};
        return all;
    }

    QString stone(const QString& code) const override {
        const QString smilie = u':' + code.toLower() + u':';
        return smiliePattern().foundIn(smilie) ? smilie : QString();
    }

    /// Forums have no escape character, so a space breaks up whatever would be a tag or a diagram line.
    QString escape(const QString& text) const override {
        static const Pattern markup(
            QStringLiteral(
                R"((\[(?=/?(?:go|diagram|baduk|fen|sgf|pgn|[bdisu]|url|img|quote|code|hide|spoiler|list|color|size))"
                R"([\]= ])|\[(?=/\w+\]|[bh]r\])|<(?=[a-z/!])|\{(?=\{)|\$(?=\$)))"),
            Pattern::CaseInsensitiveOption);
        return markup.wrappedIn(text, {}, QStringLiteral(" "));
    }
};

} // namespace

const Dialect& bbcodeDialect() {
    static const BbcodeDialect dialect;
    return dialect;
}

} // namespace boardmark::prose
