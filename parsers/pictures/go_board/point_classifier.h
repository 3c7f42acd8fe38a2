// What a place in a picture shows, if it is a point of a board.
#pragma once

#include "model/go/diagram.h"
#include "parsers/pictures/go_board/cell_samples.h"

namespace boardmark::pictures::go_board {

/// The numbers are probabilities. All but `onBoard` take for granted that it is a point.
struct PointPrediction {
    CellFrame sampled;
    /// Where the point really is, up to a quarter of a cell away.
    QPointF center;
    float onBoard = 0;
    /// Of no stone, a black one and a white one.
    std::array<float, 3> stones{};
    /// In the order of `go::sides`.
    std::array<float, 4> edges{};
    float star = 0;
    /// Of a number, mark or letter.
    float symbol = 0;

    /// Tables and squared paper have crossings too, but nothing on them.
    bool hasGoFeature() const { return onBoard > 0.95F && (stones[0] < 0.03F || star > 0.9F || symbol > 0.99F); }
};

std::vector<PointPrediction> classifyPoints(const Network& network, const Pyramid& pyramid,
                                            std::span<const CellFrame> frames);

} // namespace boardmark::pictures::go_board
