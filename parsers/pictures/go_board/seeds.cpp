#include "parsers/pictures/go_board/seeds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace boardmark::pictures::go_board {
namespace {

/// A tile is two bands wide and high. Narrow bands keep the lines of a turned board sharp.
constexpr int bandWidth = 32;
constexpr int tileSide = 2 * bandWidth;
/// More than an octave, so that halving the picture skips no size of cell.
constexpr int shortestPeriod = 8;
constexpr int longestPeriod = 21;
constexpr float leastRegularity = 0.15F;
constexpr double mostAspect = 1.22;
/// Larger pictures are searched from a smaller level on.
constexpr size_t mostSearchedPixels = 26'000'000;

using Brightness = Grid<std::uint8_t>;

Brightness brightnessOf(const Raster& raster) {
    Brightness plane(raster.width, raster.height);
    std::transform(
        raster.pixels.begin(), raster.pixels.begin() + (plane.end() - plane.begin()), plane.begin(),
        [](std::uint32_t color) { return ((color >> 16 & 0xffU) + (color >> 7 & 0x1feU) + (color & 0xffU)) / 4; });
    return plane;
}

/// How much the brightness changes at each place along a band. Each row is one band.
using Profiles = Grid<std::int16_t>;

/// Adds to each sum how much its pixel differs from the one `step` further, and returns the total.
std::int16_t addChanges(const std::uint8_t* pixels, int step, int count, std::int16_t* sums) {
    // Without a limit, stones would drown faint lines.
    constexpr std::int16_t limit = 48;
    // Loops of a fixed length over local arrays become vector instructions.
    std::array<std::uint8_t, bandWidth> here{};
    std::array<std::uint8_t, bandWidth> there{};
    std::array<std::int16_t, bandWidth> added{};
    std::copy_n(pixels, count, here.begin());
    std::copy_n(pixels + step, count, there.begin());
    std::copy_n(sums, count, added.begin());
    std::int16_t total = 0;
    for (size_t index = 0; index < bandWidth; ++index) {
        const auto difference = static_cast<std::int16_t>(std::abs(here[index] - there[index]));
        const std::int16_t change = difference < limit ? difference : limit;
        added[index] += change;
        total += change;
    }
    std::copy_n(added.begin(), count, sums);
    return total;
}

struct Bands {
    Profiles level;
    Profiles upright;
    bool peaksInGaps = false;
};

/// Change along a band peaks at lines, but also between stones, and a mixture of both blurs it. Change across a band
/// peaks only in the middle of stones. Returns the first, then the second.
std::array<Bands, 2> bandsOf(const Brightness& plane) {
    const auto count = [](int length) { return (length + bandWidth - 1) / bandWidth; };
    const int width = plane.columns();
    Bands along{Profiles(width, count(plane.rows())), Profiles(plane.rows(), count(width))};
    Bands across = along;
    along.peaksInGaps = true;
    for (int y = 0; y + 1 < plane.rows(); ++y) {
        for (int band = 0; band < count(width); ++band) {
            const int left = band * bandWidth;
            const int length = std::min(bandWidth, width - 1 - left);
            const std::uint8_t* pixels = &plane[{left, y}];
            along.upright[{y, band}] = addChanges(pixels, width, length, &across.level[{left, y / bandWidth}]);
            across.upright[{y, band}] = addChanges(pixels, 1, length, &along.level[{left, y / bandWidth}]);
        }
    }
    return {std::move(along), std::move(across)};
}

struct Rhythm {
    double period = 0;
    float regularity = 0;
};

/// Both sides of a line merge into one peak, and what changes more slowly than cells drops out.
Grid<float> ripplesOf(const Profiles& profiles) {
    constexpr int reach = 8;
    const int length = profiles.columns();
    Grid<float> ripples(length, profiles.rows());
    std::vector<int> padded(length + 2 * reach + 1);
    for (int band = 0; band < profiles.rows(); ++band) {
        std::copy_n(&profiles[{0, band}], length, padded.begin() + reach);
        int around = std::accumulate(padded.begin(), padded.begin() + 2 * reach + 1, 0);
        for (int index = 0; index < length; ++index) {
            const int peak = padded[index + reach - 1] + 2 * padded[index + reach] + padded[index + reach + 1];
            ripples[{index, band}] =
                static_cast<float>(peak) / 4 - static_cast<float>(around) * (1.0F / (2 * reach + 1));
            around += padded[index + 2 * reach + 1] - padded[index];
        }
    }
    return ripples;
}

/// The ripples of one tile along one axis.
class TileProfile {
public:
    TileProfile(const Grid<float>& ripples, int firstBand, int start)
        : m_start(std::max(0, std::min(start, ripples.columns() - tileSide))),
          m_length(std::min(tileSide, ripples.columns())) {
        for (int band = 0; band < 2 && firstBand + band < ripples.rows(); ++band)
            std::copy_n(&ripples[{m_start, firstBand + band}], m_length, m_bands[band].begin());
    }

    std::vector<Rhythm> rhythms() const {
        constexpr float faintestSwing = 10;
        const float energy = (product(0, 0) + product(1, 1)) / static_cast<float>(m_length);
        if (energy < faintestSwing * faintestSwing)
            return {};
        std::vector<Rhythm> found;
        const Likenesses likeness = likenesses();
        for (int lag = shortestPeriod; lag <= std::min(longestPeriod, m_length * 2 / 3); ++lag) {
            const float before = likeness[lag - firstLag - 1];
            const float here = likeness[lag - firstLag];
            const float after = likeness[lag - firstLag + 1];
            if (here > before && here >= after && here > leastRegularity * energy)
                found.push_back(
                    {lag + 0.5 * (after - before) / (2 * here - before - after), std::min(here / energy, 1.0F)});
        }
        return found;
    }

    /// From 0 to 1, how well its two bands agree. Lines run through both, perhaps aslant, while letters do not.
    float continuity() const {
        float best = 0;
        for (size_t shift = 0; shift <= 2; ++shift)
            best = std::max({best, product(0, 1, shift), product(1, 0, shift)});
        return best / (std::sqrt(product(0, 0) * product(1, 1)) + 1);
    }

    /// The place near the middle of the tile from which steps of `period` meet the most change.
    double beat(double period) const {
        const int first = static_cast<int>((m_length - period) / 2);
        int best = first;
        float bestSum = -INFINITY;
        for (int place = first; place < first + period; ++place) {
            float sum = 0;
            for (int step = -3; step <= 3; ++step) {
                const auto index = static_cast<int>(std::lround(place + step * period));
                sum += index >= 0 && index < m_length ? m_bands[0][index] + m_bands[1][index] : 0;
            }
            if (sum > bestSum) {
                bestSum = sum;
                best = place;
            }
        }
        return m_start + best + 1;
    }

private:
    static constexpr int firstLag = shortestPeriod - 1;
    using Likenesses = std::array<float, longestPeriod + 2 - firstLag>;

    float product(size_t band, size_t other, size_t shift = 0) const {
        return std::transform_reduce(m_bands[band].begin(), m_bands[band].begin() + tileSide,
                                     m_bands[other].begin() + shift, 0.0F);
    }

    /// How well it matches itself when shifted by each lag.
    Likenesses likenesses() const {
        Likenesses sums{};
        for (size_t index = 0; index + firstLag < tileSide; ++index) {
            // Unrolled, the sums stay in vector registers.
#pragma GCC unroll 16
            for (size_t lag = 0; lag < sums.size(); ++lag)
                sums[lag] += m_bands[0][index] * m_bands[0][index + firstLag + lag] +
                             m_bands[1][index] * m_bands[1][index + firstLag + lag];
        }
        for (size_t lag = 0; lag < sums.size(); ++lag)
            sums[lag] /= static_cast<float>(std::max(m_length - firstLag - static_cast<int>(lag), 1));
        return sums;
    }

    int m_start;
    int m_length;
    /// With zeros after their ends.
    std::array<std::array<float, tileSide + longestPeriod + 1>, 2> m_bands{};
};

std::vector<Seed> seedsOfTile(const Grid<float>& level, const Grid<float>& upright, Cell tile) {
    const TileProfile across(level, tile.y(), tile.x() * bandWidth);
    const std::vector<Rhythm> columnRhythms = across.rhythms();
    if (columnRhythms.empty())
        return {};
    std::vector<Seed> seeds;
    const TileProfile down(upright, tile.x(), tile.y() * bandWidth);
    for (const Rhythm& rows : down.rhythms()) {
        for (const Rhythm& columns : columnRhythms) {
            const double aspect = std::max(rows.period / columns.period, columns.period / rows.period);
            if (aspect < mostAspect)
                seeds.push_back({{across.beat(columns.period), down.beat(rows.period)},
                                 {columns.period, rows.period},
                                 std::min(columns.regularity, rows.regularity) / (aspect * aspect)});
        }
    }
    const double continuity = seeds.empty() ? 0 : std::min(across.continuity(), down.continuity());
    for (Seed& seed : seeds)
        seed.promise *= 0.1 + continuity;
    return seeds;
}

/// Text is regular here and there by chance, but a board has the same cells in the tiles around.
double supportFor(const Seed& seed, const Grid<std::vector<Seed>>& tiles, Cell tile) {
    constexpr std::array<Cell, 8> steps{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}}};
    double support = 0;
    for (const Cell step : steps) {
        if (!tiles.contains(tile + step))
            continue;
        for (const Seed& other : tiles[tile + step]) {
            const QSizeF difference = other.cell - seed.cell;
            support += other.promise * std::max(0.0, 1 - std::abs(difference.width()) - std::abs(difference.height()));
        }
    }
    return support / 2;
}

void appendSeeds(std::vector<Seed>& seeds, const Bands& bands, int halvings) {
    const Grid<float> level = ripplesOf(bands.level);
    const Grid<float> upright = ripplesOf(bands.upright);
    Grid<std::vector<Seed>> tiles(std::max(upright.rows() - 1, 1), std::max(level.rows() - 1, 1));
    for (const Cell tile : CellsOf(tiles))
        tiles[tile] = seedsOfTile(level, upright, tile);
    // Small levels have fewer tiles, and so fewer that are regular by chance.
    const double rarity = 1 + 0.2 * std::min(halvings, 3);
    for (const Cell tile : CellsOf(tiles)) {
        for (const Seed& seed : tiles[tile]) {
            const double promise = (seed.promise + supportFor(seed, tiles, tile)) * rarity;
            const int scale = 1 << halvings;
            seeds.push_back({seed.place * scale, seed.cell * scale, promise, bands.peaksInGaps});
            // Lines and the gaps between stones may together beat twice to a cell.
            if (bands.peaksInGaps)
                seeds.push_back({seed.place * scale, seed.cell * 2 * scale, promise * 0.6, true});
        }
    }
}

} // namespace

std::vector<Seed> findSeeds(const Pyramid& picture) {
    std::vector<Seed> seeds;
    for (int halvings = 0; halvings < picture.levelCount(); ++halvings) {
        const Raster raster = picture.level(halvings);
        if (raster.pixels.size() > mostSearchedPixels || std::min(raster.width, raster.height) < 2 * shortestPeriod)
            continue;
        for (const Bands& bands : bandsOf(brightnessOf(raster)))
            appendSeeds(seeds, bands, halvings);
    }
    std::ranges::stable_sort(seeds, std::greater(), &Seed::promise);
    return seeds;
}

} // namespace boardmark::pictures::go_board
