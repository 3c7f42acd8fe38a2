#include "parsers/pictures/go_board/grid_in_corners.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {
namespace {

/// Frames of every plausible cell size at the outline's centre. Each comes at four offsets, so one is near a point.
std::vector<CellFrame> trialFrames(const Corners& corners) {
    constexpr double minCell = 8;
    const Homography outline(corners, {1, 1});
    const QPointF center = outline.map({0.5, 0.5});
    const auto extent = [&](QPointF step) { return (outline.map(QPointF(0.5, 0.5) + step / 100) - center) * 100; };
    const QPointF across = extent({1, 0});
    const QPointF down = extent({0, 1});
    const double aspect = std::hypot(across.x(), across.y()) / std::hypot(down.x(), down.y());
    std::vector<double> rowsPerColumn{1 / aspect};
    // It may be a square board that is seen at a slant.
    if (const double slant = std::abs(std::log(aspect)); slant > 0.05 && slant < 0.5)
        rowsPerColumn.push_back(1);
    const double maxColumns = std::min<double>(std::hypot(across.x(), across.y()) / minCell, maxBoardSide);
    std::vector<CellFrame> frames;
    for (int step = 0; 2 * std::pow(1.07, step) < maxColumns; ++step) {
        const double columns = 2 * std::pow(1.07, step);
        for (const double ratio : rowsPerColumn) {
            const CellFrame frame{center, across / columns, down / (columns * ratio)};
            for (const Cell half : CellsOf(QRect(0, 0, 2, 2)))
                frames.push_back(frame.movedTo(frame.at(QPointF(half) / 2)));
        }
    }
    return frames;
}

/// The grid area that lies inside the corners, measured along the origin's row and column.
QRect areaWithin(const Homography& homography, const Corners& corners) {
    const auto last = [&](Cell step) {
        Cell cell;
        while (cell.manhattanLength() + 1 < maxBoardSide / 2 && contains(corners, homography.map(cell + step)))
            cell += step;
        return cell;
    };
    return {last({-1, 0}) + last({0, -1}), last({1, 0}) + last({0, 1})};
}

} // namespace

std::optional<FittedGrid> fitGridWithin(const Network& network, const Pyramid& pyramid, const Corners& corners) {
    if (pyramid.bounds().isEmpty() || !isConvex(corners) || !pyramid.bounds().intersects(boundsOf(corners)))
        return std::nullopt;
    constexpr size_t maxTrialEvaluations = 6000;
    std::vector<PointPrediction> trials = classifyPoints(network, pyramid, trialFrames(corners));
    std::ranges::stable_sort(trials, std::greater(), &PointPrediction::onBoard);
    std::optional<FittedGrid> best;
    double bestCoverage = 0;
    size_t evaluations = 0;
    for (const PointPrediction& trial : trials) {
        if (trial.onBoard < 0.5F || bestCoverage > 0.9 || evaluations > maxTrialEvaluations)
            break;
        GridFitter fitter(network, pyramid, trial.sampled.movedTo(trial.center));
        const QRect grown = fitter.grow();
        const QRect area = areaWithin(fitter.homography(), corners);
        const QRect confirmed = grown & area;
        const double coverage = 1.0 * confirmed.width() * confirmed.height() / (area.width() * area.height());
        if (std::min(confirmed.width(), confirmed.height()) >= 2 && coverage > bestCoverage) {
            if (FittedGrid board = fitter.result(area); board.confidence() > 0.5 && isConvex(board.corners)) {
                best = std::move(board);
                bestCoverage = coverage;
            }
        }
        evaluations += fitter.evaluations();
    }
    return best;
}

} // namespace boardmark::pictures::go_board
