#include "parsers/pictures/go_board/point_classifier.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {

std::vector<PointPrediction> classifyPoints(const Network& network, const Pyramid& pyramid,
                                            std::span<const CellFrame> frames) {
    constexpr double extent = 1.6;
    const auto probability = [](float logit) { return 1 / (1 + std::exp(-logit)); };
    const std::vector<Network::Outputs> outputs = runOnCells(network, pyramid, frames, extent);
    std::vector<PointPrediction> predictions(frames.size());
    for (size_t index = 0; index < frames.size(); ++index) {
        // Off the board, empty, black, white; four edges; star; symbol; the offset to the point in quarter cells.
        const std::span<const float> output = outputs[index];
        PointPrediction& prediction = predictions[index];
        prediction.sampled = frames[index];
        prediction.onBoard = 1 - softmax(output.first(4)).front();
        std::ranges::copy(softmax(output.subspan(1, 3)), prediction.stones.begin());
        std::ranges::transform(output.subspan(4, 4), prediction.edges.begin(), probability);
        prediction.star = probability(output[8]);
        prediction.symbol = probability(output[9]);
        prediction.center = frames[index].at(QPointF(output[10], output[11]) / 4);
    }
    return predictions;
}

} // namespace boardmark::pictures::go_board
