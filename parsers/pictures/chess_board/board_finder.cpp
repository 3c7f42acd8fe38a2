#include "parsers/pictures/chess_board/board_finder.h"

#include "parsers/pictures/chess_board/junctions.h"
#include "parsers/pictures/common/suppression.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::chess_board {
namespace {

constexpr QRect innerCorners(1, 1, 7, 7);
constexpr double minLegiblePitch = 8.5;
constexpr int maxFailedGrids = 20;
constexpr qint64 maxSearchedPixels = 1'400'000;

/// At a grid corner, by how many gray levels the squares that should be light are lighter than the other two.
struct Contrast {
    double mean = 0;
    /// From the darker light square to the lighter dark square. On a board's border it is about 0.
    double minimum = 0;
};

/// Measures the contrast at a grid's corners. It samples only close to them, where pieces seldom reach.
class JunctionProbe {
public:
    JunctionProbe(const GrayImage& image, const PartialGrid& grid)
        : m_image(image), m_homography(grid.homography), m_sign(grid.sign) {}

    const Homography& homography() const { return m_homography; }

    Contrast contrastAt(Cell corner, QPointF shift = {}) const {
        const QPointF position = QPointF(corner) + shift;
        const QPointF center = m_homography.map(position);
        const QPointF across = m_homography.map(position + QPointF(0.1, 0)) - center;
        const QPointF down = m_homography.map(position + QPointF(0, 0.1)) - center;
        const int sign = (corner.x() + corner.y()) % 2 == 0 ? m_sign : -m_sign;
        const auto quadrant = [&](int x, int y) {
            static constexpr std::array<QPointF, 6> taps{
                {{0.4, 0.4}, {1.2, 0.4}, {0.4, 1.2}, {1.2, 1.2}, {2.1, 0.6}, {0.6, 2.1}}};
            double sum = 0;
            for (const QPointF tap : taps)
                sum += m_image.interpolated(center + across * (tap.x() * x) + down * (tap.y() * y));
            return sum * sign / taps.size();
        };
        const double a = quadrant(-1, -1);
        const double b = quadrant(1, -1);
        const double c = quadrant(-1, 1);
        const double d = quadrant(1, 1);
        return {(a + d - b - c) / 2, std::min(a, d) - std::max(b, c)};
    }

    /// Locates the junctions to subpixel accuracy, and refits the homography by iteratively reweighted least squares.
    void refine(QRect corners) {
        std::vector<Correspondence> matches;
        for (const Cell corner : CellsOf(corners)) {
            const QPointF shift = subpixelShift(corner);
            const Contrast contrast = contrastAt(corner, shift);
            if (contrast.minimum > 0)
                matches.push_back({corner, m_homography.map(corner + shift), contrast.minimum / contrast.mean});
        }
        const double tolerance = m_homography.frameAt(corners.center()).pitch() * 0.04;
        std::vector<Correspondence> reweighted = matches;
        for (int round = 0; round < 4; ++round) {
            m_homography = fitToJunctions(reweighted).value_or(m_homography);
            for (size_t index = 0; index < matches.size(); ++index) {
                const double error = QLineF(m_homography.map(matches[index].inCells), matches[index].inPixels).length();
                reweighted[index].weight = 4 * matches[index].weight / (1 + std::pow(error / tolerance, 2));
            }
        }
    }

private:
    QPointF subpixelShift(Cell corner) const {
        QPointF best;
        double highest = contrastAt(corner).mean;
        for (const double step : {0.08, 0.04, 0.02, 0.01}) {
            for (const QPointF move : {QPointF(step, 0), QPointF(-step, 0), QPointF(0, step), QPointF(0, -step)}) {
                if (const double contrast = contrastAt(corner, best + move).mean; contrast > highest) {
                    highest = contrast;
                    best += move;
                }
            }
        }
        return best;
    }

    const GrayImage& m_image;
    Homography m_homography;
    int m_sign;
};

/// The upper left corner of the 8 by 8 window with the most contrast, among those that hold square (0, 0).
Cell likeliestOrigin(const JunctionProbe& probe) {
    const Cell offset(7, 7);
    Grid<double> scores(16, 16);
    for (const Cell cell : CellsOf(scores)) {
        const Contrast contrast = probe.contrastAt(cell - offset);
        // The square root keeps a few strong corners of pieces from outweighing many faint junctions.
        const double score = contrast.mean + std::max(contrast.minimum, 0.0);
        scores[cell] = std::copysign(std::sqrt(std::abs(score)), score);
    }
    Cell best;
    double highest = 0;
    for (const Cell origin : CellsOf(QRect(0, 0, 8, 8))) {
        double sum = 0;
        for (const Cell corner : CellsOf(innerCorners))
            sum += scores[origin + corner];
        if (sum > highest) {
            highest = sum;
            best = origin;
        }
    }
    return best - offset;
}

double shareAbove(const JunctionProbe& probe, QRect corners, double Contrast::*measure, double floor) {
    int count = 0;
    for (const Cell corner : CellsOf(corners))
        count += probe.contrastAt(corner).*measure > floor ? 1 : 0;
    return count / (1.0 * corners.width() * corners.height());
}

double medianContrast(const JunctionProbe& probe, Cell origin) {
    std::vector<double> means;
    for (const Cell corner : CellsOf(innerCorners))
        means.push_back(probe.contrastAt(origin + corner).mean);
    std::ranges::sort(means);
    return means[means.size() / 2];
}

/// Whether the checkerboard reaches each side of the window, and ends there.
bool hasEightSquares(const JunctionProbe& probe, Cell origin, double median) {
    for (const bool isRow : {true, false}) {
        const auto line = [&](int at) { return (isRow ? QRect(1, at, 7, 1) : QRect(at, 1, 1, 7)).translated(origin); };
        for (const int at : {1, 7}) {
            const int border = at == 1 ? 0 : 8;
            if (shareAbove(probe, line(at), &Contrast::mean, median * 0.2) < 0.5 ||
                shareAbove(probe, line(at), &Contrast::minimum, median * 0.1) == 0 ||
                shareAbove(probe, line(border), &Contrast::minimum, median * 0.4) > 0.6)
                return false;
        }
    }
    return true;
}

/// Whether it could be a square in moderate perspective.
bool isSquarish(const Corners& corners) {
    const auto length = [&](size_t from, size_t to) { return QLineF(corners[from], corners[to]).length(); };
    const auto sides = std::minmax({length(0, 1), length(1, 2), length(2, 3), length(3, 0)});
    const auto diagonals = std::minmax({length(0, 2), length(1, 3)});
    return sides.second < sides.first * 1.8 && diagonals.second < diagonals.first * 1.4;
}

std::optional<Candidate> boardAround(const PartialGrid& grid, std::span<const GrayImage> images) {
    const double pitch = grid.homography.frameAt({}).pitch();
    if (pitch < minLegiblePitch)
        return std::nullopt;
    while (images.size() > 1 && pitch / images[1].scale >= 13)
        images = images.subspan(1);
    JunctionProbe probe(images.front(), grid);
    Cell origin = likeliestOrigin(probe);
    const auto junctionShare = [&] {
        const double floor = std::max(medianContrast(probe, origin) * 0.15, 1.5);
        return shareAbove(probe, innerCorners.translated(origin), &Contrast::minimum, floor);
    };
    for (const double minShare : {0.3, 0.45}) {
        if (junctionShare() < minShare)
            return std::nullopt;
        probe.refine(innerCorners.translated(origin));
        origin = likeliestOrigin(probe);
    }
    const Candidate candidate{probe.homography().mapRect(QRect(origin, QSize(8, 8))), junctionShare()};
    if (candidate.junctionShare < 0.5 || !isConvex(candidate.corners) || !isSquarish(candidate.corners) ||
        !hasEightSquares(probe, origin, medianContrast(probe, origin)))
        return std::nullopt;
    return candidate;
}

/// The areas that need no further search.
std::vector<QRectF> finishedAreas(const std::vector<Candidate>& candidates) {
    std::vector<QRectF> areas;
    for (const Candidate& candidate : candidates) {
        if (candidate.junctionShare > 0.8)
            areas.push_back(boundsOf(candidate.corners));
    }
    return areas;
}

bool coresOverlap(const Candidate& a, const Candidate& b) {
    const auto coreOf = [](const Candidate& board) {
        const QRectF bounds = boundsOf(board.corners);
        return bounds.marginsRemoved(QMarginsF(1, 1, 1, 1) * (bounds.width() / 6));
    };
    return coreOf(a).intersects(coreOf(b));
}

} // namespace

std::vector<Candidate> findCandidates(const Pyramid& pyramid) {
    const std::vector<GrayImage> images = grayLevelsOf(pyramid);
    std::vector<Candidate> candidates;
    // Coarse levels come first, so that a board is found before its hatching can be mistaken for a checkerboard.
    for (auto image = images.rbegin(); image != images.rend(); ++image) {
        if (static_cast<qint64>(image->pixels.columns()) * image->pixels.rows() > maxSearchedPixels)
            break;
        int failures = 0;
        for (const PartialGrid& grid : findPartialGrids(*image, finishedAreas(candidates))) {
            if (liesIn(finishedAreas(candidates), grid.homography.map({0.5, 0.5})))
                continue;
            if (const std::optional<Candidate> candidate = boardAround(grid, images))
                insertIfBest(candidates, *candidate, coresOverlap, &Candidate::junctionShare);
            else if (++failures == maxFailedGrids)
                break;
        }
    }
    return candidates;
}

} // namespace boardmark::pictures::chess_board
