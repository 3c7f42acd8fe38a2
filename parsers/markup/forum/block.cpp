#include "parsers/markup/forum/block.h"

#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/markup/forum/symbols.h"

#include <algorithm>

namespace boardmark::forum {
namespace {

/// How far inside tags we look past lines without `$$` for the rest of the diagram.
constexpr int mostStrayLines = 3;

const Wrapper* wrapperAt(QStringView text, int at) {
    for (const Wrapper& wrapper : wrappers) {
        if (hasAt(text, at, wrapper.open))
            return &wrapper;
    }
    return nullptr;
}

/// Whether a line has only cells and edges. Untagged `$$` lines need one such line, or they may be a LaTeX formula.
bool isBoardLine(QStringView body) {
    const auto belongs = [](QChar c) { return isBlank(c) || isKnownSymbol(c.unicode()); };
    return std::ranges::all_of(body, belongs) && !std::ranges::all_of(body, isBlank);
}

class BlockReader {
public:
    explicit BlockReader(QStringView text)
        : m_text(text), m_size(static_cast<int>(text.size())), m_feeds(text, u'\n'), m_returns(text, u'\r'),
          m_brackets(text, u'['), m_angles(text, u'<') {}

    /// `begin` is at an opening tag or the start of a line.
    Block read(int begin) {
        Block block;
        block.range = block.openTag = block.closeTag = {begin, begin};
        if (const Wrapper* wrapper = wrapperAt(m_text, begin)) {
            block.range.end = block.openTag.end = begin + static_cast<int>(wrapper->open.size());
            block.expectedClose = wrapper->close;
        }
        readLines(block);
        return block;
    }

private:
    int lineEnd(int from) { return std::min(m_feeds.from(from), m_returns.from(from)); }

    int findClose(const Block& block, int from, int end) {
        if (!block.tagged())
            return end;
        NextOccurrence& opener = block.expectedClose.front() == u'[' ? m_brackets : m_angles;
        for (int at = opener.from(from); at < end; at = opener.from(at + 1)) {
            if (hasAt(m_text, at, block.expectedClose))
                return at;
        }
        return end;
    }

    void readLines(Block& block) {
        // Text copied from a web page may have an empty line after every line. The first gap shows whether it does.
        bool doubleSpaced = false;
        int emptyLines = 0;
        // What was read after the first line without `$$` counts only if the closing tag turns up.
        std::optional<std::pair<size_t, int>> unclosed;

        for (int begin = block.range.end; begin < m_size;) {
            int at = begin;
            while (at < m_size && isPrefix(m_text[at]))
                ++at;
            if (at == m_size || isLineEnd(m_text[at])) {
                ++emptyLines;
                if (!block.tagged() && (emptyLines > 1 || (block.lines.size() > 1 && !doubleSpaced)))
                    break;
                begin = pastLineEnd(m_text, at);
                continue;
            }
            const bool dollars = hasAt(m_text, at, u"$$");
            if (!dollars && (!block.tagged() || wrapperAt(m_text, at)))
                break;
            const bool afterGap = emptyLines > 0 && !block.lines.empty();
            doubleSpaced = block.lines.size() == 1 ? emptyLines == 1 : doubleSpaced;
            if (block.tagged() && !unclosed && (!dollars || (afterGap && !(doubleSpaced && emptyLines == 1))))
                unclosed = {block.lines.size(), block.range.end};
            if (!block.tagged() && block.lines.size() > 1 && startsHeader(at + 2, block.lines.back()))
                break;

            const int end = lineEnd(at);
            const int close = findClose(block, at, end);
            if (dollars) {
                block.lines.push_back({begin, {at + 2, close}});
                block.range.end = close;
            } else if (close > at) {
                block.strayLines.push_back({at, close});
                if (block.lines.empty() || block.strayLines.size() > mostStrayLines || opensBlock(at, close))
                    break;
            }
            if (close < end) {
                block.closeTag = {close, close + static_cast<int>(block.expectedClose.size())};
                block.range.end = block.closeTag.end;
                return;
            }
            emptyLines = 0;
            begin = pastLineEnd(m_text, end);
        }
        block.strayLines.clear();
        if (unclosed) {
            block.lines.resize(unclosed->first);
            block.range.end = unclosed->second;
        }
    }

    /// A flag directly after the `$$`, where the row above has a space, starts the next diagram.
    bool startsHeader(int at, const BlockLine& above) const {
        return at < m_size && QStringView(u"BWcm").contains(m_text[at]) && isBlank(m_text[above.body.begin]);
    }

    bool opensBlock(int from, int end) const {
        for (int at = from; at < end; ++at) {
            if (wrapperAt(m_text, at))
                return true;
        }
        return false;
    }

    QStringView m_text;
    int m_size;
    NextOccurrence m_feeds;
    NextOccurrence m_returns;
    NextOccurrence m_brackets;
    NextOccurrence m_angles;
};

bool isDiagram(QStringView text, const Block& block) {
    // Empty tags within a sentence are a mention of the tags, not a diagram.
    if (block.tagged() && block.lines.empty())
        return !block.closeTag.empty() && prefixBefore(text, block.range.begin) &&
               (endsLine(text, block.range.end) || wrapperAt(text, block.range.end));
    if (block.tagged())
        return true;
    return block.lines.size() > 1 &&
           std::any_of(block.lines.begin() + 1, block.lines.end(),
                       [&](const BlockLine& line) { return isBoardLine(line.body.in(text)); });
}

/// The start of the line, if it is at or after `limit` and only indentation and quoting precede `at`.
std::optional<int> prefixStart(QStringView text, int at, int limit) {
    while (at > limit && isPrefix(text[at - 1]))
        --at;
    return at == 0 || isLineEnd(text[at - 1]) ? std::optional(at) : std::nullopt;
}

} // namespace

std::vector<FoundBlock> findBlocks(QStringView text) {
    std::vector<FoundBlock> found;
    NextOccurrence dollars(text, u'$');
    NextOccurrence brackets(text, u'[');
    NextOccurrence angles(text, u'<');
    BlockReader reader(text);
    for (int from = 0;;) {
        const int at = std::min({dollars.from(from), brackets.from(from), angles.from(from)});
        if (at >= text.size())
            return found;
        std::optional<int> begin;
        if (hasAt(text, at, u"$$"))
            begin = prefixStart(text, at, from);
        else if (wrapperAt(text, at))
            begin = at;
        from = at + 1;
        if (!begin)
            continue;
        const Block block = reader.read(*begin);
        if (isDiagram(text, block))
            found.push_back({block.range, block.tagged() ? wrapperAt(text, *begin) : nullptr});
        from = std::max(from, block.range.end);
    }
}

Block readBlock(QStringView source) {
    return BlockReader(source).read(0);
}

} // namespace boardmark::forum
