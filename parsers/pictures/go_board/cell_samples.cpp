#include "parsers/pictures/go_board/cell_samples.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {
namespace {

/// Samples the coarsest level that is still finer than the sample. A mirrored or degenerate frame gives zeros.
void appendFromPyramid(std::vector<float>& samples, const Pyramid& pyramid, const CellFrame& frame, int side,
                       double extent) {
    const double pixelsPerSample = std::hypot(frame.across.x(), frame.across.y()) * extent / side;
    int levelIndex = 0;
    while (levelIndex + 1 < pyramid.levelCount() && pixelsPerSample > 2.25 * (1 << levelIndex))
        ++levelIndex;
    const double scale = 1 << levelIndex;
    if (cross(frame.across, frame.down) > 0)
        appendSample(samples, pyramid.level(levelIndex),
                     {frame.center / scale, frame.across / scale, frame.down / scale}, side, extent);
    else
        samples.resize(samples.size() + 3 * side * side);
}

} // namespace

std::vector<Network::Outputs> runOnCells(const Network& network, const Pyramid& pyramid,
                                         std::span<const CellFrame> frames, double extent) {
    constexpr size_t batchSize = 24;
    std::vector<Network::Outputs> outputs;
    std::vector<float> samples;
    for (size_t first = 0; first < frames.size(); first += batchSize) {
        samples.clear();
        for (const CellFrame& frame : frames.subspan(first, std::min(batchSize, frames.size() - first))) {
            const size_t start = samples.size();
            appendFromPyramid(samples, pyramid, frame, network.side(), extent);
            normalizeContrast(std::span(samples).subspan(start));
        }
        std::ranges::move(network.run(samples), std::back_inserter(outputs));
    }
    return outputs;
}

} // namespace boardmark::pictures::go_board
