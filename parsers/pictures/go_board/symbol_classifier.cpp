#include "parsers/pictures/go_board/symbol_classifier.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace boardmark::pictures::go_board {

namespace {

// The first outputs stand for nothing, a number, these marks, and the small and capital letters.
constexpr std::array symbolMarks{go::Mark::Triangle, go::Mark::Square, go::Mark::Circle, go::Mark::Cross};
constexpr size_t numberSymbol = 1;
constexpr size_t firstMark = 2;
constexpr size_t firstLetter = firstMark + symbolMarks.size();
constexpr size_t alphabet = 26;
constexpr size_t symbolCount = firstLetter + 2 * alphabet;
/// The class of the tens digit for a number below 10.
constexpr int noTens = 10;

go::Point contentOf(size_t symbol) {
    go::Point point;
    if (symbol >= firstLetter + alphabet)
        point.label = U'A' + (symbol - firstLetter - alphabet);
    else if (symbol >= firstLetter)
        point.label = U'a' + (symbol - firstLetter);
    else if (symbol >= firstMark)
        point.mark = symbolMarks[symbol - firstMark];
    return point;
}

SymbolPrediction decode(std::span<const float> output) {
    const auto next = [&](size_t count) {
        std::vector<float> probabilities = softmax(output.first(count));
        output = output.subspan(count);
        return probabilities;
    };
    const std::vector<float> symbols = next(symbolCount);
    const std::vector<float> hundreds = next(10);
    const std::vector<float> tens = next(noTens + 1);
    const std::vector<float> units = next(10);
    SymbolPrediction prediction;
    std::ranges::copy(next(3), prediction.stones.begin());
    for (float& edge : prediction.edges)
        edge = next(2).back();

    constexpr float negligible = 2e-4F;
    for (size_t symbol = 0; symbol < symbolCount; ++symbol) {
        if (symbol == 0 || (symbol != numberSymbol && symbols[symbol] > negligible))
            prediction.hypotheses.push_back({contentOf(symbol), std::log(symbols[symbol])});
    }
    for (int number = 1; number < 1000; ++number) {
        const float probability = symbols[numberSymbol] * hundreds[number / 100] *
                                  tens[number < 10 ? noTens : number / 10 % 10] * units[number % 10];
        if (probability > negligible) {
            prediction.hypotheses.push_back({{}, std::log(probability)});
            prediction.hypotheses.back().content.number = number;
        }
    }
    std::ranges::stable_sort(prediction.hypotheses, std::greater(), &SymbolHypothesis::score);
    return prediction;
}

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

std::vector<SymbolPrediction> classifySymbols(const Network& network, const Pyramid& pyramid,
                                              std::span<const CellFrame> frames) {
    constexpr double extent = 1.1;
    std::vector<SymbolPrediction> predictions(frames.size());
    std::ranges::transform(runOnCells(network, pyramid, frames, extent), predictions.begin(), decode);
    return predictions;
}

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
