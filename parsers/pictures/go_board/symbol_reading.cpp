#include "parsers/pictures/go_board/symbol_reading.h"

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
/// Stands in for the tens of a number below 10.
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

SymbolReading interpret(std::span<const float> output) {
    const auto next = [&](size_t count) {
        std::vector<float> shares = softmax(output.first(count));
        output = output.subspan(count);
        return shares;
    };
    const std::vector<float> symbols = next(symbolCount);
    const std::vector<float> hundreds = next(10);
    const std::vector<float> tens = next(noTens + 1);
    const std::vector<float> units = next(10);
    SymbolReading reading;
    std::ranges::copy(next(3), reading.stones.begin());
    for (float& edge : reading.edges)
        edge = next(2).back();

    constexpr float negligible = 2e-4F;
    for (size_t symbol = 0; symbol < symbolCount; ++symbol) {
        if (symbol == 0 || (symbol != numberSymbol && symbols[symbol] > negligible))
            reading.guesses.push_back({contentOf(symbol), std::log(symbols[symbol])});
    }
    for (int number = 1; number < 1000; ++number) {
        const float share = symbols[numberSymbol] * hundreds[number / 100] *
                            tens[number < 10 ? noTens : number / 10 % 10] * units[number % 10];
        if (share > negligible) {
            reading.guesses.push_back({{}, std::log(share)});
            reading.guesses.back().content.number = number;
        }
    }
    std::ranges::stable_sort(reading.guesses, std::greater(), &SymbolGuess::score);
    return reading;
}

} // namespace

std::vector<SymbolReading> readSymbols(const Network& network, const Pyramid& picture, std::span<const Spot> spots) {
    constexpr double reach = 1.1;
    const std::vector<float> outputs = examine(network, picture, spots, reach);
    std::vector<SymbolReading> readings(spots.size());
    for (size_t index = 0; index < spots.size(); ++index)
        readings[index] = interpret(std::span(outputs).subspan(index * network.outputCount()));
    return readings;
}

} // namespace boardmark::pictures::go_board
