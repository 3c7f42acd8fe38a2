#include "parsers/pictures/similar_cells.h"

#include <algorithm>

namespace boardmark::pictures {
namespace {

constexpr int thumbnailSide = 12;

constexpr size_t channels = 3;

struct Range {
    float darkest = 0;
    float lightest = 0;
};

/// The interquartile range of the background, from the thumbnail's corners, which a piece mostly leaves free. It is a
/// range because dark squares may be hatched.
std::array<Range, channels> backgroundOf(std::span<const float> sample) {
    constexpr std::array<size_t, 4> border{0, 1, thumbnailSide - 2, thumbnailSide - 1};
    std::array<Range, channels> background{};
    for (size_t channel = 0; channel < channels; ++channel) {
        std::vector<float> corners;
        for (const size_t y : border) {
            for (const size_t x : border)
                corners.push_back(sample[(y * thumbnailSide + x) * channels + channel]);
        }
        std::ranges::sort(corners);
        background[channel] = {corners[corners.size() / 4], corners[corners.size() * 3 / 4]};
    }
    return background;
}

/// The mean absolute difference, ignoring as much of it as the two backgrounds could explain.
float distance(std::span<const float> a, std::span<const float> b) {
    const auto backgroundA = backgroundOf(a);
    const auto backgroundB = backgroundOf(b);
    float sum = 0;
    for (size_t index = 0; index < a.size(); ++index) {
        const float difference = a[index] - b[index];
        const Range underA = backgroundA[index % channels];
        const Range underB = backgroundB[index % channels];
        // At the outline of a piece, any fraction of the background may show.
        sum += std::abs(difference - std::clamp(difference, std::min(underA.darkest - underB.lightest, 0.0F),
                                                std::max(underA.lightest - underB.darkest, 0.0F)));
    }
    return sum / static_cast<float>(a.size());
}

} // namespace

std::vector<Cell> similarCells(const Detection& detection, Cell cell, const Raster& raster) {
    constexpr float maxDistance = 0.02F;
    constexpr double extent = 0.8;
    const auto sampleOf = [&](Cell at) {
        std::vector<float> sample;
        appendSample(sample, raster, detection.homography().frameAt(detection.pictureCell(at) + QPointF(0.5, 0.5)),
                     thumbnailSide, extent);
        return sample;
    };
    const std::vector<float> reference = sampleOf(cell);
    std::vector<Cell> similar;
    for (const Cell other : CellsOf(areaOf(detection.diagram))) {
        if (other != cell && contentAt(detection.diagram, other) == contentAt(detection.diagram, cell) &&
            distance(reference, sampleOf(other)) < maxDistance)
            similar.push_back(other);
    }
    return similar;
}

} // namespace boardmark::pictures
