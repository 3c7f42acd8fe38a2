#include "parsers/pictures/go_board/symbol_classifier.h"

#include <algorithm>
#include <cmath>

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

} // namespace

std::vector<SymbolPrediction> classifySymbols(const Network& network, const Pyramid& pyramid,
                                              std::span<const CellFrame> frames) {
    constexpr double extent = 1.1;
    std::vector<SymbolPrediction> predictions(frames.size());
    std::ranges::transform(runOnCells(network, pyramid, frames, extent), predictions.begin(), decode);
    return predictions;
}

} // namespace boardmark::pictures::go_board
