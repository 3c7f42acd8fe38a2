#include "parsers/pictures/go_board/point_reading.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {

std::vector<PointReading> readPoints(const Network& network, const Pyramid& picture, std::span<const Spot> spots) {
    constexpr double reach = 1.6;
    const auto probability = [](float logit) { return 1 / (1 + std::exp(-logit)); };
    const std::vector<float> outputs = examine(network, picture, spots, reach);
    std::vector<PointReading> readings(spots.size());
    for (size_t index = 0; index < spots.size(); ++index) {
        // Off the board, empty, black, white; four edges; star; symbol; the way to the middle in quarter cells.
        const std::span<const float> output = std::span(outputs).subspan(index * network.outputCount());
        PointReading& reading = readings[index];
        reading.examined = spots[index];
        reading.onBoard = 1 - softmax(output.first(4)).front();
        std::ranges::copy(softmax(output.subspan(1, 3)), reading.stones.begin());
        std::ranges::transform(output.subspan(4, 4), reading.edges.begin(), probability);
        reading.star = probability(output[8]);
        reading.symbol = probability(output[9]);
        reading.middle = spots[index].at(QPointF(output[10], output[11]) / 4);
    }
    return readings;
}

} // namespace boardmark::pictures::go_board
