// What a place in a picture shows, if it is a point of a board.
#pragma once

#include "model/go/diagram.h"
#include "parsers/pictures/go_board/cell_samples.h"

namespace boardmark::pictures::go_board {

/// The numbers are probabilities. All but `onBoard` take for granted that it is a point.
struct PointReading {
    Spot examined;
    /// Where the point really is, up to a quarter of a cell away.
    QPointF middle;
    float onBoard = 0;
    /// Of no stone, a black one and a white one.
    std::array<float, 3> stones{};
    /// In the order of `go::sides`.
    std::array<float, 4> edges{};
    float star = 0;
    /// Of a number, mark or letter.
    float symbol = 0;

    /// Tables and squared paper have crossings too, but nothing on them.
    bool showsGo() const { return onBoard > 0.95F && (stones[0] < 0.03F || star > 0.9F || symbol > 0.99F); }
};

std::vector<PointReading> readPoints(const Network& network, const Pyramid& picture, std::span<const Spot> spots);

} // namespace boardmark::pictures::go_board
