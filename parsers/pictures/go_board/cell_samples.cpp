#include "parsers/pictures/go_board/cell_samples.h"

#include <cmath>
#include <numeric>

namespace boardmark::pictures::go_board {
namespace {

/// Strengthens a faint sample, exactly as `train_go.py` does.
void normalizeContrast(std::span<float> sample) {
    const auto count = static_cast<float>(sample.size());
    const float mean = std::reduce(sample.begin(), sample.end()) / count;
    const float squares = std::transform_reduce(sample.begin(), sample.end(), sample.begin(), 0.0F) / count;
    const float gain = 1 / (std::sqrt(std::max(squares - mean * mean, 0.0F)) + 0.05F);
    for (float& value : sample)
        value = (value - mean) * gain + 2 * mean - 1;
}

/// Takes it from the smallest level that is still finer than the sample.
void appendFromPyramid(std::vector<float>& samples, const Pyramid& pyramid, const CellFrame& frame, int side,
                       double extent) {
    const double pixelsPerSample = std::hypot(frame.across.x(), frame.across.y()) * extent / side;
    int levelIndex = 0;
    while (levelIndex + 1 < pyramid.levelCount() && pixelsPerSample > 2.25 * (1 << levelIndex))
        ++levelIndex;
    const auto corner = [&](double x, double y) { return frame.at({x, y}) / (1 << levelIndex); };
    const Corners corners{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)};
    if (isConvex(corners))
        appendSample(samples, pyramid.level(levelIndex), Lattice(corners, {1, 1}), {}, side, extent);
    else
        samples.resize(samples.size() + 3 * side * side);
}

} // namespace

double CellFrame::distanceTo(QPointF position) const {
    const QPointF way = position - center;
    return std::sqrt(QPointF::dotProduct(way, way) / QPointF::dotProduct(across, across));
}

std::vector<float> runOnCells(const Network& network, const Pyramid& pyramid, std::span<const CellFrame> frames,
                              double extent) {
    constexpr size_t batchSize = 24;
    std::vector<float> outputs;
    std::vector<float> samples;
    for (size_t first = 0; first < frames.size(); first += batchSize) {
        samples.clear();
        for (const CellFrame& frame : frames.subspan(first, std::min(batchSize, frames.size() - first))) {
            const size_t start = samples.size();
            appendFromPyramid(samples, pyramid, frame, network.side(), extent);
            normalizeContrast(std::span(samples).subspan(start));
        }
        const std::vector<float> more = network.run(samples);
        outputs.insert(outputs.end(), more.begin(), more.end());
    }
    return outputs;
}

} // namespace boardmark::pictures::go_board
