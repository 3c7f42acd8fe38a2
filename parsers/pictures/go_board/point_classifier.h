// Predicts whether a position is a point of a Go board, and what is on it.
#pragma once

#include "model/go/diagram.h"
#include "parsers/pictures/go_board/cell_samples.h"

namespace boardmark::pictures::go_board {

/// The numbers are probabilities. All but `onBoard` are conditional on the position being a point.
struct PointPrediction {
    CellFrame sampled;
    /// The predicted position of the point, up to a quarter of a cell from the centre of `sampled`.
    QPointF center;
    float onBoard = 0;
    /// No stone, a black one and a white one.
    std::array<float, 3> stones{};
    /// The board ends here on that side, in the order of `go::sides`.
    std::array<float, 4> edges{};
    float star = 0;
    /// There is a number, mark or letter.
    float symbol = 0;

    /// Whether there is clearly a stone, star point or symbol. Tables and squared paper have none.
    bool hasGoFeature() const { return onBoard > 0.95F && (stones[0] < 0.03F || star > 0.9F || symbol > 0.99F); }
};

std::vector<PointPrediction> classifyPoints(const Network& network, const Pyramid& pyramid,
                                            std::span<const CellFrame> frames);

} // namespace boardmark::pictures::go_board
