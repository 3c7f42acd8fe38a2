#include "parsers/pictures/go_board/cell_samples.h"

#include <cmath>
#include <numeric>

namespace boardmark::pictures::go_board {
namespace {

/// Strengthens a faint sample, exactly as `train_go.py` does.
void level(std::span<float> sample) {
    const auto count = static_cast<float>(sample.size());
    const float mean = std::reduce(sample.begin(), sample.end()) / count;
    const float squares = std::transform_reduce(sample.begin(), sample.end(), sample.begin(), 0.0F) / count;
    const float gain = 1 / (std::sqrt(std::max(squares - mean * mean, 0.0F)) + 0.05F);
    for (float& value : sample)
        value = (value - mean) * gain + 2 * mean - 1;
}

/// Takes it from the smallest level that is still finer than the sample.
void appendSpot(std::vector<float>& samples, const Pyramid& picture, const Spot& spot, int side, double reach) {
    const double pixelsPerSample = std::hypot(spot.across.x(), spot.across.y()) * reach / side;
    int halvings = 0;
    while (halvings + 1 < picture.levelCount() && pixelsPerSample > 2.25 * (1 << halvings))
        ++halvings;
    const auto corner = [&](double x, double y) { return spot.at({x, y}) / (1 << halvings); };
    const Corners corners{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)};
    if (isConvex(corners))
        appendSample(samples, picture.level(halvings), Lattice(corners, {1, 1}), {}, side, reach);
    else
        samples.resize(samples.size() + 3 * side * side);
}

} // namespace

double Spot::distanceTo(QPointF place) const {
    const QPointF way = place - middle;
    return std::sqrt(QPointF::dotProduct(way, way) / QPointF::dotProduct(across, across));
}

std::vector<float> examine(const Network& network, const Pyramid& picture, std::span<const Spot> spots, double reach) {
    constexpr size_t spotsAtOnce = 24;
    std::vector<float> outputs;
    std::vector<float> samples;
    for (size_t first = 0; first < spots.size(); first += spotsAtOnce) {
        samples.clear();
        for (const Spot& spot : spots.subspan(first, std::min(spotsAtOnce, spots.size() - first))) {
            const size_t start = samples.size();
            appendSpot(samples, picture, spot, network.side(), reach);
            level(std::span(samples).subspan(start));
        }
        const std::vector<float> more = network.run(samples);
        outputs.insert(outputs.end(), more.begin(), more.end());
    }
    return outputs;
}

} // namespace boardmark::pictures::go_board
