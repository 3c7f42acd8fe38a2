#include "parsers/pictures/chess_board/board_finder.h"

#include "parsers/pictures/chess_board/junctions.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::chess_board {
namespace {

constexpr QRect innerCorners(1, 1, 7, 7);
constexpr double leastLegiblePitch = 8.5;
constexpr int mostFailedPatches = 20;
constexpr qint64 mostSearchedPixels = 1'400'000;

/// How much lighter the squares that should be light are at a corner, in tones.
struct Contrast {
    double mean = 0;
    /// Between the darker light one and the lighter dark one. At a board's border it is about 0.
    double least = 0;
};

/// Measures a patch's corners. It looks only close to them, where pieces seldom reach.
class Gauge {
public:
    Gauge(const Plane& plane, const Patch& patch) : m_plane(plane), m_view(patch.view), m_sign(patch.sign) {}

    const Perspective& view() const { return m_view; }

    Contrast contrastAt(Cell corner, QPointF shift = {}) const {
        const QPointF place = QPointF(corner) + shift;
        const QPointF middle = m_view.map(place);
        const QPointF across = m_view.map(place + QPointF(0.1, 0)) - middle;
        const QPointF down = m_view.map(place + QPointF(0, 0.1)) - middle;
        const int sign = (corner.x() + corner.y()) % 2 == 0 ? m_sign : -m_sign;
        const auto quadrant = [&](int x, int y) {
            static constexpr std::array<QPointF, 6> taps{
                {{0.4, 0.4}, {1.2, 0.4}, {0.4, 1.2}, {1.2, 1.2}, {2.1, 0.6}, {0.6, 2.1}}};
            double sum = 0;
            for (const QPointF tap : taps)
                sum += m_plane.toneAt(middle + across * (tap.x() * x) + down * (tap.y() * y));
            return sum * sign / taps.size();
        };
        const double a = quadrant(-1, -1);
        const double b = quadrant(1, -1);
        const double c = quadrant(-1, 1);
        const double d = quadrant(1, 1);
        return {(a + d - b - c) / 2, std::min(a, d) - std::max(b, c)};
    }

    /// Fits the view anew to the junctions nearest to the corners, without those that disagree with the rest.
    void refine(QRect corners) {
        std::vector<Match> matches;
        for (const Cell corner : CellsOf(corners)) {
            const QPointF shift = climb(corner);
            const Contrast contrast = contrastAt(corner, shift);
            if (contrast.least > 0)
                matches.push_back({corner, m_view.map(corner + shift), contrast.least / contrast.mean});
        }
        const double tolerance = m_view.pitchAt(corners.center()) * 0.04;
        std::vector<Match> weighed = matches;
        for (int round = 0; round < 4; ++round) {
            m_view = fitPerspective(weighed).value_or(m_view);
            for (size_t index = 0; index < matches.size(); ++index) {
                const double error = QLineF(m_view.map(matches[index].inSquares), matches[index].inPixels).length();
                weighed[index].weight = 4 * matches[index].weight / (1 + std::pow(error / tolerance, 2));
            }
        }
    }

private:
    QPointF climb(Cell corner) const {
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

    const Plane& m_plane;
    Perspective m_view;
    int m_sign;
};

/// The upper left corner of the board that holds the most contrast, among those that hold the patch's first square.
Cell likeliestOrigin(const Gauge& gauge) {
    const Cell offset(7, 7);
    Grid<double> scores(16, 16);
    for (const Cell cell : CellsOf(scores)) {
        const Contrast contrast = gauge.contrastAt(cell - offset);
        // The root keeps a few strong corners of pieces from outweighing many faint ones.
        const double score = contrast.mean + std::max(contrast.least, 0.0);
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

double shareAbove(const Gauge& gauge, QRect corners, double Contrast::*measure, double floor) {
    int count = 0;
    for (const Cell corner : CellsOf(corners))
        count += gauge.contrastAt(corner).*measure > floor ? 1 : 0;
    return count / (1.0 * corners.width() * corners.height());
}

double typicalContrast(const Gauge& gauge, Cell origin) {
    std::vector<double> means;
    for (const Cell corner : CellsOf(innerCorners))
        means.push_back(gauge.contrastAt(origin + corner).mean);
    std::sort(means.begin(), means.end());
    return means[means.size() / 2];
}

/// Whether the checks reach each side of the board, and stop there.
bool hasEightSquares(const Gauge& gauge, Cell origin, double typical) {
    for (const bool isRow : {true, false}) {
        const auto line = [&](int at) { return (isRow ? QRect(1, at, 7, 1) : QRect(at, 1, 1, 7)).translated(origin); };
        for (const int at : {1, 7}) {
            const int border = at == 1 ? 0 : 8;
            if (shareAbove(gauge, line(at), &Contrast::mean, typical * 0.2) < 0.5 ||
                shareAbove(gauge, line(at), &Contrast::least, typical * 0.1) == 0 ||
                shareAbove(gauge, line(border), &Contrast::least, typical * 0.4) > 0.6)
                return false;
        }
    }
    return true;
}

/// Whether a camera could have made it of a square without looking at it very steeply.
bool isSquarish(const Corners& corners) {
    const auto length = [&](size_t from, size_t to) { return QLineF(corners[from], corners[to]).length(); };
    const auto sides = std::minmax({length(0, 1), length(1, 2), length(2, 3), length(3, 0)});
    const auto diagonals = std::minmax({length(0, 2), length(1, 3)});
    return sides.second < sides.first * 1.8 && diagonals.second < diagonals.first * 1.4;
}

std::optional<Candidate> boardAround(const Patch& patch, std::span<const Plane> planes) {
    const double pitch = patch.view.pitchAt({});
    if (pitch < leastLegiblePitch)
        return std::nullopt;
    while (planes.size() > 1 && pitch / planes[1].scale >= 13)
        planes = planes.subspan(1);
    Gauge gauge(planes.front(), patch);
    Cell origin = likeliestOrigin(gauge);
    const auto clarity = [&] {
        const double floor = std::max(typicalContrast(gauge, origin) * 0.15, 1.5);
        return shareAbove(gauge, innerCorners.translated(origin), &Contrast::least, floor);
    };
    for (const double leastClarity : {0.3, 0.45}) {
        if (clarity() < leastClarity)
            return std::nullopt;
        gauge.refine(innerCorners.translated(origin));
        origin = likeliestOrigin(gauge);
    }
    const auto corner = [&](int x, int y) { return gauge.view().map(origin + Cell(x, y)); };
    const Candidate candidate{{corner(0, 0), corner(8, 0), corner(8, 8), corner(0, 8)}, clarity()};
    if (candidate.clarity < 0.5 || !isConvex(candidate.corners) || !isSquarish(candidate.corners) ||
        !hasEightSquares(gauge, origin, typicalContrast(gauge, origin)))
        return std::nullopt;
    return candidate;
}

/// The areas that need no further search.
std::vector<QRectF> settledAreas(const std::vector<Candidate>& candidates) {
    std::vector<QRectF> areas;
    for (const Candidate& candidate : candidates) {
        if (candidate.clarity > 0.8)
            areas.push_back(boundsOf(candidate.corners));
    }
    return areas;
}

/// Of two that overlap, the clearer one stays.
void admit(std::vector<Candidate>& candidates, const Candidate& candidate) {
    const auto coreOf = [](const Candidate& board) {
        const QRectF bounds = boundsOf(board.corners);
        return bounds.marginsRemoved(QMarginsF(1, 1, 1, 1) * (bounds.width() / 6));
    };
    const auto overlaps = [&](const Candidate& other) { return coreOf(other).intersects(coreOf(candidate)); };
    if (std::any_of(candidates.begin(), candidates.end(),
                    [&](const Candidate& other) { return overlaps(other) && other.clarity >= candidate.clarity; }))
        return;
    std::erase_if(candidates, overlaps);
    candidates.push_back(candidate);
}

} // namespace

std::vector<Candidate> findCandidates(const Raster& raster) {
    const std::vector<Plane> planes = pyramidOf(raster);
    std::vector<Candidate> candidates;
    // Coarse planes come first, so that a board is known before its hatching can be taken for checks.
    for (auto plane = planes.rbegin(); plane != planes.rend(); ++plane) {
        if (static_cast<qint64>(plane->tones.columns()) * plane->tones.rows() > mostSearchedPixels)
            break;
        int failures = 0;
        for (const Patch& patch : findPatches(*plane, settledAreas(candidates))) {
            if (liesIn(settledAreas(candidates), patch.view.map({0.5, 0.5})))
                continue;
            if (const std::optional<Candidate> candidate = boardAround(patch, planes))
                admit(candidates, *candidate);
            else if (++failures == mostFailedPatches)
                break;
        }
    }
    return candidates;
}

} // namespace boardmark::pictures::chess_board
