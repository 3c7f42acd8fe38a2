#include "parsers/pictures/go_board/seeds.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace boardmark::pictures::go_board {
namespace {

/// The picture is cut into horizontal and vertical bands, and a tile is two bands wide and high. Bands are narrow so
/// that the lines of a slightly rotated board stay sharp.
constexpr int bandWidth = 32;
constexpr int tileSide = 2 * bandWidth;
/// The range is more than an octave, so that no cell size falls between two levels of the pyramid.
constexpr int minPeriod = 8;
constexpr int maxPeriod = 21;
constexpr float minCorrelation = 0.15F;
constexpr double maxAspect = 1.22;
/// Larger pictures are searched from a smaller level on.
constexpr size_t maxSearchedPixels = 26'000'000;

/// Projection profiles: the absolute gradient summed across a band, at each position along it. A row is one band.
using Profiles = Grid<std::int16_t>;

/// Adds each pixel's absolute difference from the one `step` further to its sum, and returns the total.
std::int16_t addGradients(const std::uint8_t* pixels, int step, int count, std::int16_t* sums) {
    // Clipping keeps the outlines of stones from outweighing faint lines.
    constexpr int limit = 48;
    std::int16_t total = 0;
    for (int index = 0; index < count; ++index) {
        const int gradient = std::min(std::abs(pixels[index] - pixels[index + step]), limit);
        sums[index] += gradient;
        total += gradient;
    }
    return total;
}

struct Bands {
    Profiles horizontal;
    Profiles vertical;
    bool peaksInGaps = false;
};

/// Returns the profiles of the gradient along the bands, then those of the gradient across them. The first peak at
/// lines but also between stones, the second only at the centres of stones. Adding them would blur the peaks.
std::array<Bands, 2> bandsOf(const Grid<std::uint8_t>& gray) {
    const auto count = [](int length) { return (length + bandWidth - 1) / bandWidth; };
    const int width = gray.columns();
    Bands along{Profiles(width, count(gray.rows())), Profiles(gray.rows(), count(width))};
    Bands across = along;
    along.peaksInGaps = true;
    for (int y = 0; y + 1 < gray.rows(); ++y) {
        for (int band = 0; band < count(width); ++band) {
            const int left = band * bandWidth;
            const int length = std::min(bandWidth, width - 1 - left);
            const std::uint8_t* pixels = &gray[{left, y}];
            along.vertical[{y, band}] = addGradients(pixels, width, length, &across.horizontal[{left, y / bandWidth}]);
            across.vertical[{y, band}] = addGradients(pixels, 1, length, &along.horizontal[{left, y / bandWidth}]);
        }
    }
    return {std::move(along), std::move(across)};
}

struct Period {
    double length = 0;
    float correlation = 0;
};

/// Smooths the two sides of a line into one peak, and subtracts the local mean.
Grid<float> bandPassed(const Profiles& profiles) {
    constexpr int radius = 8;
    const int length = profiles.columns();
    Grid<float> filtered(length, profiles.rows());
    std::vector<int> padded(length + 2 * radius + 1);
    for (int band = 0; band < profiles.rows(); ++band) {
        std::copy_n(&profiles[{0, band}], length, padded.begin() + radius);
        int around = std::accumulate(padded.begin(), padded.begin() + 2 * radius + 1, 0);
        for (int index = 0; index < length; ++index) {
            const int peak = padded[index + radius - 1] + 2 * padded[index + radius] + padded[index + radius + 1];
            filtered[{index, band}] =
                static_cast<float>(peak) / 4 - static_cast<float>(around) * (1.0F / (2 * radius + 1));
            around += padded[index + 2 * radius + 1] - padded[index];
        }
    }
    return filtered;
}

/// The band-passed profiles of one tile along one axis.
class TileProfile {
public:
    TileProfile(const Grid<float>& filtered, int firstBand, int start)
        : m_start(std::max(0, std::min(start, filtered.columns() - tileSide))),
          m_length(std::min(tileSide, filtered.columns())) {
        for (int band = 0; band < 2 && firstBand + band < filtered.rows(); ++band)
            std::copy_n(&filtered[{m_start, firstBand + band}], m_length, m_bands[band].begin());
    }

    std::vector<Period> periods() const {
        constexpr float minAmplitude = 10;
        const float energy = (product(0, 0) + product(1, 1)) / static_cast<float>(m_length);
        if (energy < minAmplitude * minAmplitude)
            return {};
        std::vector<Period> found;
        float here = autocorrelation(minPeriod - 1);
        float after = autocorrelation(minPeriod);
        for (int lag = minPeriod; lag <= std::min(maxPeriod, m_length * 2 / 3); ++lag) {
            const float before = std::exchange(here, after);
            after = autocorrelation(lag + 1);
            if (here > before && here >= after && here > minCorrelation * energy)
                found.push_back(
                    {lag + 0.5 * (after - before) / (2 * here - before - after), std::min(here / energy, 1.0F)});
        }
        return found;
    }

    /// The correlation of its two bands, from 0 to 1. Grid lines run through both, perhaps aslant, and text does not.
    float continuity() const {
        float best = 0;
        for (size_t shift = 0; shift <= 2; ++shift)
            best = std::max({best, product(0, 1, shift), product(1, 0, shift)});
        return best / (std::sqrt(product(0, 0) * product(1, 1)) + 1);
    }

    /// The position near the tile's centre at which a comb with this period has the strongest response.
    double phase(double period) const {
        const int first = static_cast<int>((m_length - period) / 2);
        int best = first;
        float bestSum = -INFINITY;
        for (int position = first; position < first + period; ++position) {
            float sum = 0;
            for (int step = -3; step <= 3; ++step) {
                const auto index = static_cast<int>(std::lround(position + step * period));
                sum += index >= 0 && index < m_length ? m_bands[0][index] + m_bands[1][index] : 0;
            }
            if (sum > bestSum) {
                bestSum = sum;
                best = position;
            }
        }
        return m_start + best + 1;
    }

private:
    float product(size_t band, size_t other, size_t shift = 0) const {
        return std::transform_reduce(m_bands[band].begin(), m_bands[band].begin() + tileSide,
                                     m_bands[other].begin() + shift, 0.0F);
    }

    float autocorrelation(int lag) const {
        return (product(0, 0, lag) + product(1, 1, lag)) / static_cast<float>(std::max(m_length - lag, 1));
    }

    int m_start;
    int m_length;
    /// Padded with zeros.
    std::array<std::array<float, tileSide + maxPeriod + 1>, 2> m_bands{};
};

std::vector<Seed> seedsOfTile(const Grid<float>& horizontal, const Grid<float>& vertical, Cell tile) {
    const TileProfile across(horizontal, tile.y(), tile.x() * bandWidth);
    const std::vector<Period> columnPeriods = across.periods();
    if (columnPeriods.empty())
        return {};
    std::vector<Seed> seeds;
    const TileProfile down(vertical, tile.x(), tile.y() * bandWidth);
    for (const Period& rows : down.periods()) {
        for (const Period& columns : columnPeriods) {
            const double aspect = std::max(rows.length / columns.length, columns.length / rows.length);
            if (aspect < maxAspect)
                seeds.push_back({{across.phase(columns.length), down.phase(rows.length)},
                                 {columns.length, rows.length},
                                 std::min(columns.correlation, rows.correlation) / (aspect * aspect)});
        }
    }
    const double continuity = seeds.empty() ? 0 : std::min(across.continuity(), down.continuity());
    for (Seed& seed : seeds)
        seed.score *= 0.1 + continuity;
    return seeds;
}

/// Text is periodic here and there by chance, but on a board the neighbouring tiles have the same cell size.
double supportFor(const Seed& seed, const Grid<std::vector<Seed>>& tiles, Cell tile) {
    constexpr std::array<Cell, 8> steps{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}}};
    double support = 0;
    for (const Cell step : steps) {
        if (!tiles.contains(tile + step))
            continue;
        for (const Seed& other : tiles[tile + step]) {
            const QSizeF difference = other.cell - seed.cell;
            support += other.score * std::max(0.0, 1 - std::abs(difference.width()) - std::abs(difference.height()));
        }
    }
    return support / 2;
}

void appendSeeds(std::vector<Seed>& seeds, const Bands& bands, int levelIndex) {
    const Grid<float> horizontal = bandPassed(bands.horizontal);
    const Grid<float> vertical = bandPassed(bands.vertical);
    Grid<std::vector<Seed>> tiles(std::max(vertical.rows() - 1, 1), std::max(horizontal.rows() - 1, 1));
    for (const Cell tile : CellsOf(tiles))
        tiles[tile] = seedsOfTile(horizontal, vertical, tile);
    // Coarse levels have fewer tiles, and so fewer false seeds.
    const double levelWeight = 1 + 0.2 * std::min(levelIndex, 3);
    for (const Cell tile : CellsOf(tiles)) {
        for (const Seed& seed : tiles[tile]) {
            const double score = (seed.score + supportFor(seed, tiles, tile)) * levelWeight;
            const int scale = 1 << levelIndex;
            seeds.push_back({seed.position * scale, seed.cell * scale, score, bands.peaksInGaps});
            // Lines and the gaps between stones may together give two peaks to a cell, so twice the period is tried
            // too.
            if (bands.peaksInGaps)
                seeds.push_back({seed.position * scale, seed.cell * 2 * scale, score * 0.6, true});
        }
    }
}

} // namespace

std::vector<Seed> findSeeds(const Pyramid& pyramid) {
    std::vector<Seed> seeds;
    for (int levelIndex = 0; levelIndex < pyramid.levelCount(); ++levelIndex) {
        const Raster raster = pyramid.level(levelIndex);
        if (raster.pixels.size() > maxSearchedPixels || std::min(raster.width, raster.height) < 2 * minPeriod)
            continue;
        for (const Bands& bands : bandsOf(grayscale(raster)))
            appendSeeds(seeds, bands, levelIndex);
    }
    std::ranges::stable_sort(seeds, std::greater(), &Seed::score);
    return seeds;
}

} // namespace boardmark::pictures::go_board
