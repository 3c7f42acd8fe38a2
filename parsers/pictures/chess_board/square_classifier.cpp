#include "parsers/pictures/chess_board/square_classifier.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace boardmark::pictures::chess_board {
namespace {

using Probabilities = std::vector<float>;

constexpr size_t maxAugmentedSquares = 12;

int likeliest(const Probabilities& probabilities) {
    return static_cast<int>(std::max_element(probabilities.begin(), probabilities.begin() + noSquare) -
                            probabilities.begin());
}

float confidenceOf(const Probabilities& probabilities) {
    return probabilities[likeliest(probabilities)] /
           std::accumulate(probabilities.begin(), probabilities.begin() + noSquare, 1e-9F);
}

std::vector<int> leastConfidentFirst(const std::vector<Probabilities>& squares) {
    std::vector<int> order(squares.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return confidenceOf(squares[index]); });
    return order;
}

std::vector<Probabilities> classify(std::span<const float> samples, const Network& network) {
    std::vector<Probabilities> squares = network.run(samples);
    for (Probabilities& square : squares)
        square = softmax(square);
    return squares;
}

void addTo(Probabilities& sum, const Probabilities& probabilities, float weight) {
    for (size_t content = 0; content < sum.size(); ++content)
        sum[content] += probabilities[content] * weight;
}

/// Test-time augmentation: averages the least confident squares over slightly shifted and scaled samples.
void averageOverAugmentations(std::vector<Probabilities>& squares, const BoardImage& image, const Network& network) {
    constexpr std::array variants{std::pair(QPointF(0.02, -0.03), 0.92), std::pair(QPointF(-0.02, 0.03), 0.96),
                                  std::pair(QPointF(0, -0.02), 1.08)};
    std::vector<int> unsure = leastConfidentFirst(squares);
    unsure.resize(maxAugmentedSquares);
    std::erase_if(unsure, [&](int index) { return confidenceOf(squares[index]) > 0.93F; });
    std::vector<float> samples;
    for (const int index : unsure) {
        for (const auto& [shift, zoom] : variants)
            image.append(samples, {index % 8, index / 8}, shift, network.side(), BoardImage::squareExtent * zoom);
    }
    const std::vector<Probabilities> results = classify(samples, network);
    for (size_t result = 0; result < results.size(); ++result)
        addTo(squares[unsure[result / variants.size()]], results[result], 1);
    for (const int index : unsure)
        normalize(squares[index]);
}

/// The mean squared difference of two samples, over the middle where a piece stands.
float differenceOf(std::span<const float> a, std::span<const float> b) {
    constexpr QRect center(7, 4, 18, 24);
    float sum = 0;
    for (const Cell cell : CellsOf(center)) {
        const size_t at = cell.y() * BoardImage::squareSide + cell.x();
        sum += (a[at] - b[at]) * (a[at] - b[at]);
    }
    return sum / (center.width() * center.height());
}

/// Pieces that look alike on one board are the same, so uncertain squares are averaged with similar ones.
std::vector<Probabilities> pooledWithSimilar(const std::vector<Probabilities>& squares, const BoardImage& image) {
    std::vector<Probabilities> pooled = squares;
    for (size_t index = 0; index < squares.size(); ++index) {
        if (confidenceOf(squares[index]) > 0.9F)
            continue;
        for (size_t other = 0; other < squares.size(); ++other) {
            if (other != index && likeliest(squares[other]) != emptySquare)
                addTo(pooled[index], squares[other],
                      std::exp(-differenceOf(image.square(index), image.square(other)) / 0.05F));
        }
        normalize(pooled[index]);
    }
    return pooled;
}

/// Multiplies each piece's probability by its odds, keeping the total probability that there is a piece.
template <typename Odds>
void reweightPieces(Probabilities& probabilities, const Odds& oddsOf) {
    const auto pieces = std::span(probabilities).first(emptySquare);
    const float before = std::accumulate(pieces.begin(), pieces.end(), 0.0F);
    for (int content = 0; content < emptySquare; ++content)
        pieces[content] *= oddsOf(content);
    const float after = std::accumulate(pieces.begin(), pieces.end(), 1e-12F);
    for (float& probability : pieces)
        probability *= before / after;
}

float pieceBrightness(std::span<const float> sample) {
    std::vector<float> pixels;
    for (const Cell cell : CellsOf(QRect(13, 12, 6, 14)))
        pixels.push_back(sample[cell.y() * BoardImage::squareSide + cell.x()]);
    const auto median = pixels.begin() + std::ssize(pixels) / 2;
    std::nth_element(pixels.begin(), median, pixels.end());
    return *median;
}

/// Where the pieces fall into two clusters of brightness, the darker ones are Black's, even if they are gray.
void applyColorPrior(std::vector<Probabilities>& squares, const BoardImage& image) {
    std::vector<std::pair<float, size_t>> pieces;
    for (size_t index = 0; index < squares.size(); ++index) {
        if (likeliest(squares[index]) != emptySquare)
            pieces.emplace_back(pieceBrightness(image.square(index)), index);
    }
    std::sort(pieces.begin(), pieces.end());
    for (size_t firstWhite = 2; firstWhite + 2 <= pieces.size(); ++firstWhite) {
        const float gap = pieces[firstWhite].first - pieces[firstWhite - 1].first;
        if (gap < std::max(0.5F, 0.6F * (pieces.back().first - pieces.front().first)))
            continue;
        for (size_t rank = 0; rank < pieces.size(); ++rank)
            reweightPieces(squares[pieces[rank].second],
                           [&](int content) { return (content < 6) == (rank >= firstWhite) ? 1.0F : 0.1F; });
    }
}

/// The prior odds of one more such piece. They are mild, so that they only decide close cases.
float oddsOfAnother(int content, int others, int row) {
    constexpr std::array<int, 6> usualCounts{1, 1, 2, 2, 2, 8};
    const char letter = pieceLetters[content % 6];
    if (letter == 'k')
        return others == 0 ? 6.0F : 0.15F;
    if (letter == 'p' && (row == 0 || row == 7))
        return 0.15F;
    return others < usualCounts[content % 6] ? 1.0F : 0.3F;
}

void applyCountPrior(std::vector<Probabilities>& squares) {
    for (const int index : leastConfidentFirst(squares)) {
        std::array<int, noSquare> counts{};
        for (const Probabilities& other : squares)
            counts[likeliest(other)] += &other == &squares[index] ? 0 : 1;
        reweightPieces(squares[index], [&](int content) { return oddsOfAnother(content, counts[content], index / 8); });
    }
}

} // namespace

Grid<SquarePrediction> classifySquares(const BoardImage& image, const Network& network) {
    std::vector<Probabilities> raw = classify(image.squares(), network);
    averageOverAugmentations(raw, image, network);
    std::vector<Probabilities> adjusted = pooledWithSimilar(raw, image);
    applyColorPrior(adjusted, image);
    applyCountPrior(adjusted);
    Grid<SquarePrediction> squares(8, 8);
    for (const Cell cell : CellsOf(squares)) {
        const size_t index = cell.y() * 8 + cell.x();
        const int content = likeliest(adjusted[index]);
        squares[cell] = {content, std::min(raw[index][content], adjusted[index][content])};
    }
    return squares;
}

} // namespace boardmark::pictures::chess_board
