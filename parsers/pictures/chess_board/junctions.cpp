#include "parsers/pictures/chess_board/junctions.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::chess_board {

namespace {

constexpr int quadrantSide = 3;
constexpr int minResponse = 3 * quadrantSide * quadrantSide;
constexpr int minPitch = 5;
constexpr int maxPitch = 22;
constexpr size_t minJunctions = 10;
constexpr size_t maxSeeds = 2500;

/// The X-junction response at the upper left corner of each pixel: by how much both quadrants on one diagonal are
/// lighter than both on the other. The sign tells the diagonal. Edges and L-corners give 0.
Grid<std::int16_t> saddleResponse(const Grid<std::uint8_t>& pixels) {
    const int columns = pixels.columns();
    Grid<std::int16_t> boxes(columns, pixels.rows());
    for (int y = 0; y + quadrantSide <= pixels.rows(); ++y) {
        const std::uint8_t* top = &pixels[{0, y}];
        std::int16_t* sums = &boxes[{0, y}];
        const auto column = [&](int x) { return top[x] + top[x + columns] + top[x + 2 * columns]; };
        for (int x = 0; x + quadrantSide <= columns; ++x)
            sums[x] = static_cast<std::int16_t>(column(x) + column(x + 1) + column(x + 2));
    }
    Grid<std::int16_t> saddles(columns, pixels.rows());
    for (int y = quadrantSide; y + quadrantSide <= pixels.rows(); ++y) {
        const std::int16_t* above = &boxes[{0, y - quadrantSide}];
        const std::int16_t* below = &boxes[{0, y}];
        std::int16_t* row = &saddles[{0, y}];
        for (int x = quadrantSide; x + quadrantSide <= columns; ++x) {
            const int a = above[x - quadrantSide];
            const int b = above[x];
            const int c = below[x - quadrantSide];
            const int d = below[x];
            row[x] = static_cast<std::int16_t>(std::max(std::min(a, d) - std::max(b, c), 0) -
                                               std::max(std::min(b, c) - std::max(a, d), 0));
        }
    }
    return saddles;
}

class JunctionMap {
public:
    explicit JunctionMap(const GrayImage& image)
        : m_scale(image.scale), m_saddles(saddleResponse(image.pixels)),
          m_taken(m_saddles.columns(), m_saddles.rows()) {}

    std::vector<PartialGrid> grids(std::span<const QRectF> skipped) {
        std::vector<PartialGrid> found;
        for (const Cell seed : peaks()) {
            if (m_taken[seed] != 0 || liesIn(skipped, seed * m_scale))
                continue;
            if (const std::optional<PartialGrid> grid = grown(seed))
                found.push_back(*grid);
        }
        return found;
    }

private:
    /// The local maxima of the absolute response, the strongest first.
    std::vector<Cell> peaks() const {
        std::vector<Cell> found;
        for (const Cell cell : CellsOf(m_saddles)) {
            const int saddle = m_saddles[cell];
            const auto isPeak = [&](int radius) {
                return strongestNear(cell, radius, saddle > 0 ? 1 : -1, std::abs(saddle)) == cell;
            };
            if (std::abs(saddle) >= minResponse && isPeak(1) && isPeak(2))
                found.push_back(cell);
        }
        std::ranges::stable_sort(found, std::greater(), [&](Cell cell) { return std::abs(m_saddles[cell]); });
        found.resize(std::min(found.size(), maxSeeds));
        return found;
    }

    std::optional<Cell> strongestNear(Cell center, int radius, int sign, int minimum) const {
        std::optional<Cell> best;
        const QRect area = QRect(center - Cell(radius, radius), center + Cell(radius, radius)) & m_saddles.area();
        for (const Cell cell : CellsOf(area)) {
            if (const int saddle = m_saddles[cell] * sign; saddle >= minimum) {
                minimum = saddle + 1;
                best = cell;
            }
        }
        return best;
    }

    /// The smallest square of junctions that has the seed at its upper left, if there is one.
    std::vector<Correspondence> firstSquare(Cell seed, int sign, int minimum) const {
        for (int pitch = minPitch; pitch <= maxPitch; ++pitch) {
            for (int rise = -pitch / 3; rise <= pitch / 3; ++rise) {
                const Cell tried = seed + Cell(pitch, rise);
                if (!m_saddles.contains(tried) || m_saddles[tried] * -sign < minimum)
                    continue;
                const Cell right = strongestNear(tried, 2, -sign, minimum).value_or(tried);
                const Cell step = right - seed;
                const auto below = strongestNear(seed + Cell(-step.y(), step.x()), 1 + pitch / 5, -sign, minimum);
                if (const auto last = below ? strongestNear(*below + step, 1 + pitch / 12, sign, minimum) : below;
                    below && last)
                    return {{{0, 0}, seed * m_scale},
                            {{1, 0}, right * m_scale},
                            {{0, 1}, *below * m_scale},
                            {{1, 1}, *last * m_scale}};
            }
        }
        return {};
    }

    /// Grows a grid from the seed ring by ring, looking for each junction where the homography so far predicts it.
    std::optional<PartialGrid> grown(Cell seed) {
        const int sign = m_saddles[seed] > 0 ? 1 : -1;
        const int strength = std::abs(m_saddles[seed]);
        std::vector<Correspondence> matches = firstSquare(seed, sign, strength / 3);
        std::optional<Homography> homography = fitToJunctions(matches);
        for (int ring = 1; homography && ring <= 6; ++ring) {
            const size_t before = matches.size();
            const int radius = std::clamp(qRound(homography->frameAt({}).pitch() / m_scale * 0.15), 1, 4);
            const QRect area(Cell(-ring, -ring), Cell(ring + 1, ring + 1));
            for (const Cell corner : CellsOf(area)) {
                if (area.contains(corner, true))
                    continue;
                const int expected = (corner.x() + corner.y()) % 2 == 0 ? sign : -sign;
                const QPointF position = homography->map(corner) / m_scale;
                if (!QRectF(m_saddles.area()).contains(position))
                    continue;
                if (const auto found = strongestNear(position.toPoint(), radius, expected, strength / 5))
                    matches.push_back({corner, *found * m_scale, std::abs(m_saddles[*found]) / (1.0 * strength)});
            }
            if (matches.size() < before + 2)
                break;
            homography = fitToJunctions(matches);
        }
        if (!homography || matches.size() < minJunctions)
            return std::nullopt;
        // A small grid may be wrong, so its junctions remain available as seeds.
        if (matches.size() >= 3 * minJunctions) {
            for (const Correspondence& match : matches)
                m_taken[(match.inPixels / m_scale).toPoint()] = 1;
        }
        return PartialGrid{*homography, sign, matches.size()};
    }

    int m_scale;
    Grid<std::int16_t> m_saddles;
    Grid<std::uint8_t> m_taken;
};

} // namespace

std::vector<PartialGrid> findPartialGrids(const GrayImage& image, std::span<const QRectF> skipped) {
    std::vector<PartialGrid> grids = JunctionMap(image).grids(skipped);
    const auto misfit = [](const PartialGrid& grid) { return std::abs(static_cast<int>(grid.junctionCount) - 49); };
    std::ranges::stable_sort(grids, {}, misfit);
    return grids;
}

std::optional<Homography> fitToJunctions(std::span<const Correspondence> junctions) {
    if (junctions.size() < 4)
        return std::nullopt;
    const QPointF origin = junctions.front().inPixels;
    double squaredDistances = 0;
    for (const Correspondence& junction : junctions)
        squaredDistances += QPointF::dotProduct(junction.inPixels - origin, junction.inPixels - origin);
    const double perspectivePenalty = 20 * squaredDistances / std::pow(junctions.size(), 2);
    return Homography::fit(junctions, {origin}, {0, 0, 0, 0, 0, 0, perspectivePenalty, perspectivePenalty});
}

bool liesIn(std::span<const QRectF> areas, QPointF position) {
    return std::ranges::any_of(areas, [&](const QRectF& area) { return area.contains(position); });
}

double GrayImage::interpolated(QPointF position) const {
    const double x = std::clamp(position.x() / scale - 0.5, 0.0, pixels.columns() - 1.001);
    const double y = std::clamp(position.y() / scale - 0.5, 0.0, pixels.rows() - 1.001);
    const Cell first(static_cast<int>(x), static_cast<int>(y));
    const auto along = [&](const std::uint8_t* left) { return left[0] + (left[1] - left[0]) * (x - first.x()); };
    const double upper = along(&pixels[first]);
    return upper + (along(&pixels[first + Cell(0, 1)]) - upper) * (y - first.y());
}

std::vector<GrayImage> grayLevelsOf(const Pyramid& pyramid) {
    constexpr int minSide = 44;
    constexpr size_t maxPixels = 5'000'000;
    std::vector<GrayImage> images;
    for (int index = 0; index < pyramid.levelCount(); ++index) {
        const Raster level = pyramid.level(index);
        if (level.pixels.size() <= maxPixels && std::min(level.width, level.height) >= minSide)
            images.push_back({1 << index, grayscale(level)});
    }
    return images;
}

} // namespace boardmark::pictures::chess_board
