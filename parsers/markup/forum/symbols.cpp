#include "parsers/markup/forum/symbols.h"

#include "model/go/sequence.h"

#include <string_view>

namespace boardmark::forum {
namespace {

using go::Ground;
using go::Stone;

constexpr size_t asciiCount = 128;

/// The point for each ASCII character, digits apart.
constexpr std::array<go::Point, asciiCount> points = [] {
    std::array<go::Point, asciiCount> table{};
    for (char32_t symbol = 0; symbol < asciiCount; ++symbol)
        table[symbol] = {.ground = symbol >= U'a' && symbol <= U'z' ? Ground::Grid : Ground::Unknown, .label = symbol};
    // A label of 0 would mean none.
    table[0].label = char32_t{QChar::ReplacementCharacter};
    const auto markable = [&](Stone stone, std::string_view symbols) {
        for (size_t mark = 0; mark < symbols.size(); ++mark)
            table[symbols[mark]] = {.stone = stone, .mark = static_cast<go::Mark>(mark)};
    };
    // Plain, circle, square, triangle, cross.
    markable(Stone::Black, "XB#YZ");
    markable(Stone::White, "OW@QP");
    markable(Stone::None, ".CSTM");
    table['*'] = {.stone = Stone::Half};
    table['A'] = {.stone = Stone::HalfBlack};
    table['V'] = {.stone = Stone::HalfWhite};
    table[','] = {.ground = Ground::Star};
    table['?'] = {.ground = Ground::Shaded};
    table['_'] = {.ground = Ground::Blank};
    table['|'] = table['-'] = table['+'] = {.ground = Ground::Edge};
    return table;
}();

bool isDigit(char32_t symbol) {
    return symbol >= U'0' && symbol <= U'9';
}

} // namespace

bool isKnownSymbol(char32_t symbol) {
    return symbol < asciiCount && (isDigit(symbol) || points[symbol].ground != Ground::Unknown);
}

go::Point pointOf(char32_t symbol, const go::Diagram& header) {
    if (!isDigit(symbol))
        return symbol < asciiCount ? points[symbol] : go::Point{.ground = Ground::Unknown, .label = symbol};
    const int number = header.firstNumber + (symbol == U'0' ? movesPerDiagram - 1 : static_cast<int>(symbol - U'1'));
    return {.stone = go::colorOfMove(header, number), .number = number};
}

std::optional<char32_t> symbolOf(const go::Point& point, const go::Diagram& header) {
    if (point.label)
        return pointOf(point.label.character(), header) == point ? std::optional(point.label.character())
                                                                 : std::nullopt;
    for (const char symbol : std::string_view(".XO,1234567890B#YZW@QPCSTM*AV?_|")) {
        if (pointOf(symbol, header) == point)
            return symbol;
    }
    return std::nullopt;
}

QString symbolText(const go::Point& point, const go::Diagram& header) {
    const std::optional<char32_t> symbol = symbolOf(point, header);
    if (!symbol)
        return {};
    return *symbol <= 0xffff ? QString(QChar(*symbol)) : QString::fromUcs4(&*symbol, 1);
}

std::optional<go::Diagram> withSymbol(go::Diagram diagram, Cell cell, QStringView code) {
    if (code.size() != 1 || !isKnownSymbol(code.front().unicode()))
        return std::nullopt;
    go::setPoint(diagram, cell, pointOf(code.front().unicode(), diagram));
    return diagram;
}

std::optional<go::Diagram> withSymbolOrLabel(go::Diagram diagram, Cell cell, QStringView code) {
    if (code.size() < 2)
        return withSymbol(std::move(diagram), cell, code);
    return go::Label::of(code) ? std::optional(go::withLabel(std::move(diagram), cell, code)) : std::nullopt;
}

} // namespace boardmark::forum
