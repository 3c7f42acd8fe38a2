#include "parsers/markup/sgf_post/finder.h"

#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/games/elements.h"
#include "parsers/notation/sgf/syntax.h"
#include "parsers/prose/markdown/fences.h"

namespace boardmark::sgf_post {
namespace {

/// The end of the tag "[sgf]", "[sgf-problem]", "[sgf width=300]" or "[/sgf]" that starts with `name`, or 0.
int endOfTag(QStringView text, int at, QStringView name) {
    constexpr int longestTag = 200;
    if (!hasAt(text, at, name))
        return 0;
    const QStringView rest = text.mid(at + name.size(), longestTag);
    const qsizetype close = rest.indexOf(u']');
    if (close < 0 || !QStringView(u"]- =").contains(rest.front()) || lineEnd(rest, 0) < close ||
        rest.first(close).contains(u'['))
        return 0;
    return at + static_cast<int>(name.size() + close) + 1;
}

/// The end of the game that opens at `at`. The text's size if it is not closed.
int endOfGame(QStringView text, int at) {
    bool isInValue = false;
    for (int depth = 0; at < text.size(); ++at) {
        if (isInValue) {
            isInValue = text[at] != u']';
            at += text[at] == u'\\' ? 1 : 0;
        } else if (text[at] == u'[') {
            isInValue = true;
        } else if ((depth += (text[at] == u'(') - (text[at] == u')')) == 0) {
            return at + 1;
        } else if (QStringView(u"<>\"'{}").contains(text[at])) {
            return at;
        }
    }
    return static_cast<int>(text.size());
}

struct Element {
    TextRange range;
    TextRange game;
};

std::vector<Element> findElements(QStringView text) {
    std::vector<Element> elements;
    for (int at = 0, done = 0; (at = static_cast<int>(text.indexOf(u'(', at))) >= 0; ++at) {
        const int before = static_cast<int>(
            std::find_if_not(std::reverse_iterator(text.begin() + at), text.rend(), [](QChar c) { return c.isSpace(); })
                .base() -
            text.begin());
        if (before == 0 || !QStringView(u"\"'`>]}").contains(text[before - 1]) || !sgf::opensGame(text, at))
            continue;
        const TextRange game{at, endOfGame(text, at)};
        std::optional<TextRange> element = elementWithAttribute(text, game, done);
        // The page's reader ends an attribute at its first quotation mark.
        if (element && game.in(text).contains(text[game.end]))
            element.reset();
        if (element = element ? element : elementWithContent(text, game, done); element && text[game.end - 1] == u')') {
            elements.push_back({*element, game});
            done = element->end;
        }
        at = std::max(game.end, done) - 1;
    }
    return elements;
}

bool isFenced(QStringView source) {
    return wrapperOf(source) == Wrapper::Fence;
}

} // namespace

Wrapper wrapperOf(QStringView source) {
    if (endOfTag(source, 0, u"[sgf") > 0 &&
        endOfTag(source, static_cast<int>(std::max<qsizetype>(source.lastIndexOf(u'['), 0)), u"[/sgf") > 0)
        return Wrapper::Tags;
    return source.startsWith(u'[') || source.startsWith(u'<') || source.startsWith(u'{') ? Wrapper::Element
                                                                                         : Wrapper::Fence;
}

bool holdsGame(QStringView source) {
    return sgf::opensGame(maskNonSgf(source), bodyOf(source).begin);
}

std::vector<TextRange> findBlocks(QStringView text) {
    std::vector<TextRange> blocks;
    std::optional<int> opener;
    for (qsizetype found = 0; (found = text.indexOf(u'[', found)) >= 0; ++found) {
        const int at = static_cast<int>(found);
        if (endOfTag(text, at, u"[sgf") > 0 && hasAt(text, gapAfter(text, endOfTag(text, at, u"[sgf")).reach, u"(")) {
            opener = at;
        } else if (const int end = opener ? endOfTag(text, at, u"[/sgf") : 0; end > 0) {
            blocks.push_back({*opener, end});
            opener.reset();
        }
    }
    for (const prose::Fence& fence : prose::findFences(text, u"sgf")) {
        if (fence.name == u"sgf" || fence.name == u"sgf-edit")
            blocks.push_back({fence.start, fence.end});
    }
    for (const Element& element : findElements(text)) {
        if (wrapperOf(element.range.in(text)) == Wrapper::Element)
            blocks.push_back(element.range);
    }
    std::erase_if(blocks, [&](TextRange block) { return !holdsGame(block.in(text)); });
    std::ranges::sort(blocks, {}, &TextRange::begin);
    return blocks;
}

std::optional<MoveComment> moveCommentOf(QStringView source) {
    static const Pattern pattern(QStringLiteral(R"(^<!--\s*move\s*=\s*(\d{1,6})\s*-->)"),
                                 Pattern::CaseInsensitiveOption);
    constexpr int longest = 60;
    const int start = isFenced(source) ? gapAfter(source, lineEnd(source, 0)).reach : 0;
    if (!hasAt(source, start, u"<!--"))
        return std::nullopt;
    const QRegularExpressionMatch match = pattern.match(source.mid(start, longest).toString());
    if (!match.hasMatch())
        return std::nullopt;
    return MoveComment{rangeOf(match, 0).shifted(start), rangeOf(match, 1).shifted(start)};
}

TextRange bodyOf(QStringView source) {
    const int size = static_cast<int>(source.size());
    if (wrapperOf(source) == Wrapper::Element) {
        const std::vector<Element> elements = findElements(source);
        return elements.empty() ? TextRange{size, size} : elements.front().game;
    }
    const int opened = isFenced(source) ? lineEnd(source, 0) : static_cast<int>(source.indexOf(u']')) + 1;
    const int closer = isFenced(source) ? lineStart(source, size) : static_cast<int>(source.lastIndexOf(u'['));
    const std::optional<MoveComment> comment = moveCommentOf(source);
    const int begin = gapAfter(source, comment ? comment->range.end : opened).reach;
    return {begin, std::max(begin, gapBefore(source, closer).reach)};
}

QString maskNonSgf(QStringView source) {
    const TextRange body = bodyOf(source);
    QString bare = QString(body.begin, u' ') + body.in(source).toString() + QString(source.size() - body.end, u' ');
    // The last line gives the quote depth. Any further ">" belongs to an SGF comment.
    const int lastLine = lineStart(source, static_cast<int>(source.size()));
    const qsizetype depth = lastLine > 0 ? prefixFrom(source, lastLine).in(source).count(u'>') : 0;
    for (int at = lineEnd(source, body.begin); depth > 0 && at < body.end; at = lineEnd(source, at)) {
        at = pastLineEnd(source, at);
        for (int sign = at, signs = 0; sign < body.end && isPrefix(source[sign]) && signs < depth; ++sign) {
            signs += source[sign] == u'>' ? 1 : 0;
            bare[sign] = u' ';
        }
    }
    return bare;
}

} // namespace boardmark::sgf_post
