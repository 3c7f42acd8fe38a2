#include "parsers/pictures/chess_board/squares.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace boardmark::pictures::chess_board {
namespace {

using Chances = std::vector<float>;

constexpr size_t mostSecondLooks = 12;

int likeliest(const Chances& chances) {
    return static_cast<int>(std::max_element(chances.begin(), chances.begin() + noSquare) - chances.begin());
}

float confidenceOf(const Chances& chances) {
    return chances[likeliest(chances)] / std::accumulate(chances.begin(), chances.begin() + noSquare, 1e-9F);
}

std::vector<Chances> chancesOf(std::span<const float> samples, const Network& network) {
    const std::vector<float> logits = network.run(samples);
    std::vector<Chances> chances;
    for (size_t first = 0; first < logits.size(); first += network.outputCount())
        chances.push_back(softmax(std::span(logits).subspan(first, network.outputCount())));
    return chances;
}

void addTo(Chances& sum, const Chances& chances, float weight) {
    for (size_t content = 0; content < sum.size(); ++content)
        sum[content] += chances[content] * weight;
}

void normalise(Chances& chances) {
    const float sum = std::accumulate(chances.begin(), chances.end(), 0.0F);
    for (float& chance : chances)
        chance /= sum;
}

/// Averages the least certain squares over slightly different views.
void lookAgain(std::vector<Chances>& squares, const BoardImage& image, const Network& network) {
    std::vector<int> order(squares.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return confidenceOf(squares[a]) < confidenceOf(squares[b]); });
    for (const int index : std::span(order).first(mostSecondLooks)) {
        if (confidenceOf(squares[index]) > 0.93F)
            break;
        std::vector<float> samples;
        for (const auto& [shift, zoom] : {std::pair(QPointF(0.02, -0.03), 0.92), std::pair(QPointF(-0.02, 0.03), 0.96),
                                          std::pair(QPointF(0, -0.02), 1.08)})
            image.append(samples, {index % 8, index / 8}, shift, network.side(), BoardImage::squareReach * zoom);
        for (const Chances& chances : chancesOf(samples, network))
            addTo(squares[index], chances, 1);
        normalise(squares[index]);
    }
}

/// The mean squared difference of two samples, over the middle where a piece stands.
float differenceOf(std::span<const float> a, std::span<const float> b) {
    constexpr QRect middle(7, 4, 18, 24);
    float sum = 0;
    for (const Cell cell : CellsOf(middle)) {
        const size_t at = cell.y() * BoardImage::squareSide + cell.x();
        sum += (a[at] - b[at]) * (a[at] - b[at]);
    }
    return sum / (middle.width() * middle.height());
}

/// Pieces that look alike on one board are the same, so the certain ones speak for the others.
std::vector<Chances> pooledWithLookAlikes(const std::vector<Chances>& squares, const BoardImage& image) {
    std::vector<Chances> pooled = squares;
    for (size_t index = 0; index < squares.size(); ++index) {
        if (confidenceOf(squares[index]) > 0.9F)
            continue;
        for (size_t other = 0; other < squares.size(); ++other) {
            if (other != index && likeliest(squares[other]) != emptySquare)
                addTo(pooled[index], squares[other],
                      std::exp(-differenceOf(image.square(index), image.square(other)) / 0.05F));
        }
        normalise(pooled[index]);
    }
    return pooled;
}

/// Weighs the pieces against each other, and leaves the chance that there is one at all.
template <typename Odds>
void weighPieces(Chances& chances, const Odds& oddsOf) {
    const auto pieces = std::span(chances).first(emptySquare);
    const float before = std::accumulate(pieces.begin(), pieces.end(), 0.0F);
    for (int content = 0; content < emptySquare; ++content)
        pieces[content] *= oddsOf(content);
    const float after = std::accumulate(pieces.begin(), pieces.end(), 1e-12F);
    for (float& chance : pieces)
        chance *= before / after;
}

float bodyToneOf(std::span<const float> sample) {
    std::vector<float> tones;
    for (const Cell cell : CellsOf(QRect(13, 12, 6, 14)))
        tones.push_back(sample[cell.y() * BoardImage::squareSide + cell.x()]);
    const auto median = tones.begin() + std::ssize(tones) / 2;
    std::nth_element(tones.begin(), median, tones.end());
    return *median;
}

/// Colour is relative: where the pieces come in two distinct tones, the darker ones are Black's, even if grey.
void favourRelativeColours(std::vector<Chances>& squares, const BoardImage& image) {
    std::vector<std::pair<float, size_t>> pieces;
    for (size_t index = 0; index < squares.size(); ++index) {
        if (likeliest(squares[index]) != emptySquare)
            pieces.emplace_back(bodyToneOf(image.square(index)), index);
    }
    std::sort(pieces.begin(), pieces.end());
    for (size_t firstWhite = 2; firstWhite + 2 <= pieces.size(); ++firstWhite) {
        const float gap = pieces[firstWhite].first - pieces[firstWhite - 1].first;
        if (gap < std::max(0.5F, 0.6F * (pieces.back().first - pieces.front().first)))
            continue;
        for (size_t rank = 0; rank < pieces.size(); ++rank)
            weighPieces(squares[pieces[rank].second],
                        [&](int content) { return (content < 6) == (rank >= firstWhite) ? 1.0F : 0.1F; });
    }
}

/// How much likelier a position becomes by one more of a piece. It is mild, so that it only settles doubts.
float oddsOfAnother(int content, int others, int row) {
    constexpr std::array<int, 6> usualCounts{1, 1, 2, 2, 2, 8};
    const char letter = pieceLetters[content % 6];
    if (letter == 'k')
        return others == 0 ? 6.0F : 0.15F;
    if (letter == 'p' && (row == 0 || row == 7))
        return 0.15F;
    return others < usualCounts[content % 6] ? 1.0F : 0.3F;
}

void favourUsualCounts(std::vector<Chances>& squares) {
    std::vector<Chances*> order;
    order.reserve(squares.size());
    for (Chances& chances : squares)
        order.push_back(&chances);
    std::stable_sort(order.begin(), order.end(),
                     [](const Chances* a, const Chances* b) { return confidenceOf(*a) < confidenceOf(*b); });
    for (Chances* chances : order) {
        std::array<int, noSquare> counts{};
        for (const Chances& other : squares)
            counts[likeliest(other)] += &other == chances ? 0 : 1;
        const int row = static_cast<int>(chances - squares.data()) / 8;
        weighPieces(*chances, [&](int content) { return oddsOfAnother(content, counts[content], row); });
    }
}

} // namespace

Grid<SquareReading> readSquares(const BoardImage& image, const Network& network) {
    std::vector<Chances> seen = chancesOf(image.squares(), network);
    lookAgain(seen, image, network);
    std::vector<Chances> settled = pooledWithLookAlikes(seen, image);
    favourRelativeColours(settled, image);
    favourUsualCounts(settled);
    Grid<SquareReading> squares(8, 8);
    for (const Cell cell : CellsOf(squares)) {
        const size_t index = cell.y() * 8 + cell.x();
        const int content = likeliest(settled[index]);
        squares[cell] = {content, std::min(seen[index][content], settled[index][content])};
    }
    return squares;
}

} // namespace boardmark::pictures::chess_board
