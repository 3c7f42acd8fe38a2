#include "parsers/pictures/go_board/move_numbers.h"

#include <algorithm>
#include <map>

namespace boardmark::pictures::go_board {
namespace {

/// Statistics of the numbers in each point's leading hypothesis.
class NumberCounts {
public:
    void count(const SymbolCandidates& symbol, int times) {
        if (const std::optional<int> number = symbol.hypotheses.front().content.number) {
            m_uses[*number] += times;
            m_total += times;
            m_oddBlackLead += times * oddBlack(*number, symbol.stone);
        }
    }

    /// What to add to the log-probability of one more number, given those counted.
    float logPrior(int number, go::Stone stone) const {
        // The prior is weaker while few numbers are counted.
        const auto weight = static_cast<float>(m_total + 2);
        const float alternation = static_cast<float>(oddBlack(number, stone) * m_oddBlackLead) / weight;
        const int neighbours = isUsed(number - 1) + isUsed(number + 1);
        const bool isIsolated = neighbours == 0 && !isUsed(number - 2) && !isUsed(number + 2);
        const float sequence = isUsed(number) || isIsolated ? -2.0F : 0.5F * static_cast<float>(neighbours);
        return 3 * std::min(alternation, 0.0F) + sequence * static_cast<float>(m_total) / weight;
    }

private:
    /// 1 if it suits a game in which Black has the odd numbers, -1 if White has, and 0 without a stone.
    static int oddBlack(int number, go::Stone stone) {
        if (stone == go::Stone::None)
            return 0;
        return (number % 2 == 1) == (stone == go::Stone::Black) ? 1 : -1;
    }

    bool isUsed(int number) const {
        const auto uses = m_uses.find(number);
        return uses != m_uses.end() && uses->second > 0;
    }

    std::map<int, int> m_uses;
    int m_total = 0;
    int m_oddBlackLead = 0;
};

} // namespace

void disambiguateNumbers(std::span<SymbolCandidates> symbols) {
    NumberCounts moves;
    std::vector<SymbolCandidates*> order;
    for (SymbolCandidates& symbol : symbols) {
        moves.count(symbol, 1);
        order.push_back(&symbol);
    }
    // Where two points have the same number, the less confident one is revised first.
    std::ranges::stable_sort(order, {}, [](const SymbolCandidates* point) { return point->hypotheses.front().score; });
    for (int round = 0; round < 3; ++round) {
        for (SymbolCandidates* symbol : order) {
            moves.count(*symbol, -1);
            const auto best = std::ranges::max_element(symbol->hypotheses, {}, [&](const SymbolHypothesis& hypothesis) {
                return hypothesis.score +
                       (hypothesis.content.number ? moves.logPrior(*hypothesis.content.number, symbol->stone) : 0);
            });
            std::rotate(symbol->hypotheses.begin(), best, best + 1);
            moves.count(*symbol, 1);
        }
    }
}

} // namespace boardmark::pictures::go_board
