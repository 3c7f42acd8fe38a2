#include "parsers/prose/pair_finder.h"

#include <limits>

namespace boardmark::prose {

std::optional<TextRange> PairFinder::closerOf(int opener) {
    constexpr int atEnd = std::numeric_limits<int>::max();
    if (opener >= m_read) {
        m_read = opener;
        m_unclosed.clear();
    }
    while (!m_closers.contains(opener) && m_read != atEnd) {
        const std::optional<Token> token = m_next(m_read);
        m_read = token ? token->range.end : atEnd;
        if (!token)
            break;
        if (std::vector<int>& openers = m_unclosed[token->name]; !token->closes) {
            openers.push_back(token->range.begin);
        } else if (!openers.empty()) {
            m_closers[openers.back()] = token->range;
            openers.pop_back();
        }
    }
    return m_closers.contains(opener) ? std::optional(m_closers.value(opener)) : std::nullopt;
}

} // namespace boardmark::prose
