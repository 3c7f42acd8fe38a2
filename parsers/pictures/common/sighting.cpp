#include "parsers/pictures/common/sighting.h"

#include "model/go/numbering.h"

#include <algorithm>

namespace boardmark::pictures {
namespace {

constexpr int likenessSide = 12;

constexpr size_t channels = 3;

struct Shades {
    float darkest = 0;
    float lightest = 0;
};

/// The square itself, which a piece leaves free in most of its corners. Hatching gives it a range of shades.
std::array<Shades, channels> groundOf(std::span<const float> sample) {
    constexpr std::array<size_t, 4> rim{0, 1, likenessSide - 2, likenessSide - 1};
    std::array<Shades, channels> ground{};
    for (size_t channel = 0; channel < channels; ++channel) {
        std::vector<float> corners;
        for (const size_t y : rim) {
            for (const size_t x : rim)
                corners.push_back(sample[(y * likenessSide + x) * channels + channel]);
        }
        std::sort(corners.begin(), corners.end());
        ground[channel] = {corners[corners.size() / 4], corners[corners.size() * 3 / 4]};
    }
    return ground;
}

/// The mean difference, in which a light and a dark square that show through count as the same.
float unlikeness(std::span<const float> a, std::span<const float> b) {
    const auto groundA = groundOf(a);
    const auto groundB = groundOf(b);
    float sum = 0;
    for (size_t index = 0; index < a.size(); ++index) {
        const float difference = a[index] - b[index];
        const Shades underA = groundA[index % channels];
        const Shades underB = groundB[index % channels];
        // At the rim of a piece, any share of the ground may show.
        sum += std::abs(difference - std::clamp(difference, std::min(underA.darkest - underB.lightest, 0.0F),
                                                std::max(underA.lightest - underB.darkest, 0.0F)));
    }
    return sum / static_cast<float>(a.size());
}

} // namespace

Content contentAt(const Diagram& diagram, Cell cell) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return position->squares[cell];
    go::Point point = std::get<go::Diagram>(diagram).points[cell];
    point.ground = go::Ground::Grid;
    return point;
}

Lattice Sighting::lattice() const {
    return {corners, areaOf(diagram).size()};
}

Cell Sighting::asSeen(Cell cell) const {
    const auto* position = std::get_if<chess::Diagram>(&diagram);
    return position && position->reversed ? areaOf(diagram).bottomRight() - cell : cell;
}

void Sighting::correct(Cell cell, const Content& content) {
    std::erase(doubtful, cell);
    if (auto* position = std::get_if<chess::Diagram>(&diagram)) {
        position->squares[cell] = std::get<chess::Code>(content);
        return;
    }
    auto& figure = std::get<go::Diagram>(diagram);
    figure.points[cell] = std::get<go::Point>(content);
    go::takeFirstMoveFromStones(figure);
}

void Sighting::changeSides() {
    auto& position = std::get<chess::Diagram>(diagram);
    std::reverse(position.squares.begin(), position.squares.end());
    position.reversed = !position.reversed;
    for (Cell& cell : doubtful)
        cell = position.squares.area().bottomRight() - cell;
}

std::vector<Cell> Sighting::lookAlikesOf(Cell cell, const Raster& raster) const {
    constexpr float mostUnlike = 0.02F;
    constexpr double reach = 0.8;
    const auto sampleOf = [&](Cell at) {
        std::vector<float> sample;
        appendSample(sample, raster, lattice(), asSeen(at), likenessSide, reach);
        return sample;
    };
    const std::vector<float> model = sampleOf(cell);
    std::vector<Cell> alike;
    for (const Cell other : CellsOf(areaOf(diagram))) {
        if (other != cell && contentAt(diagram, other) == contentAt(diagram, cell) &&
            unlikeness(model, sampleOf(other)) < mostUnlike)
            alike.push_back(other);
    }
    return alike;
}

} // namespace boardmark::pictures
