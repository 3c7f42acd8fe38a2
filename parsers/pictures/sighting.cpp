#include "parsers/pictures/sighting.h"

#include "model/go/numbering.h"

#include <algorithm>
#include <numeric>

namespace boardmark::pictures {
namespace {

constexpr int likenessSide = 12;

/// The mean difference of the samples that agree best, since a piece leaves the corners of its square free.
float unlikeness(std::span<const float> a, std::span<const float> b) {
    std::vector<float> differences(a.size());
    std::transform(a.begin(), a.end(), b.begin(), differences.begin(),
                   [](float x, float y) { return std::abs(x - y); });
    const auto counted = differences.begin() + std::ssize(differences) * 4 / 5;
    std::nth_element(differences.begin(), counted, differences.end());
    return std::accumulate(differences.begin(), counted, 0.0F) / static_cast<float>(counted - differences.begin());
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
    constexpr float mostUnlike = 0.06F;
    constexpr double reach = 0.7;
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
