#include "parsers/markup/sgf_post/finder.h"

#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/sgf/syntax.h"
#include "parsers/prose/markdown/fences.h"

#include <QRegularExpression>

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

bool holdsGame(QStringView source) {
    return sgf::opensGame(maskNonSgf(source), bodyOf(source).begin);
}

} // namespace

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
    std::erase_if(blocks, [&](TextRange block) { return !holdsGame(block.in(text)); });
    std::ranges::sort(blocks, {}, &TextRange::begin);
    return blocks;
}

std::optional<MoveComment> moveCommentOf(QStringView source) {
    static const QRegularExpression pattern(QStringLiteral(R"(^<!--\s*move\s*=\s*(\d{1,6})\s*-->)"),
                                            QRegularExpression::CaseInsensitiveOption);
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
