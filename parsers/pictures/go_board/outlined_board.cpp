#include "parsers/pictures/go_board/outlined_board.h"

#include <algorithm>
#include <cmath>

namespace boardmark::pictures::go_board {
namespace {

/// Cells of every plausible size in the middle of the outline, each in four places of which one is near a point.
std::vector<Spot> trialSpots(const Corners& corners) {
    constexpr double smallestCell = 8;
    const Lattice outline(corners, {1, 1});
    const QPointF middle = outline.map({0.5, 0.5});
    const auto extent = [&](QPointF step) { return (outline.map(QPointF(0.5, 0.5) + step / 100) - middle) * 100; };
    const QPointF across = extent({1, 0});
    const QPointF down = extent({0, 1});
    const double aspect = std::hypot(across.x(), across.y()) / std::hypot(down.x(), down.y());
    std::vector<double> rowsPerColumn{1 / aspect};
    // It may be a square board that is seen at a slant.
    if (const double slant = std::abs(std::log(aspect)); slant > 0.05 && slant < 0.5)
        rowsPerColumn.push_back(1);
    const double mostColumns = std::min<double>(std::hypot(across.x(), across.y()) / smallestCell, maxBoardSide);
    std::vector<Spot> spots;
    for (int step = 0; 2 * std::pow(1.07, step) < mostColumns; ++step) {
        const double columns = 2 * std::pow(1.07, step);
        for (const double ratio : rowsPerColumn) {
            const Spot spot{middle, across / columns, down / (columns * ratio)};
            for (const Cell half : CellsOf(QRect(0, 0, 2, 2)))
                spots.push_back(spot.movedTo(spot.at(QPointF(half) / 2)));
        }
    }
    return spots;
}

/// The lines that cross the origin's row or column inside the corners.
QRect areaWithin(const Projection& projection, const Corners& corners) {
    const auto last = [&](Cell step) {
        Cell cell;
        while (cell.manhattanLength() + 1 < maxBoardSide / 2 && covers(corners, projection.map(cell + step)))
            cell += step;
        return cell;
    };
    return {last({-1, 0}) + last({0, -1}), last({1, 0}) + last({0, 1})};
}

} // namespace

std::optional<Board> boardWithin(const Network& network, const Pyramid& picture, const Corners& corners) {
    if (picture.bounds().isEmpty() || !isConvex(corners) || !picture.bounds().intersects(boundsOf(corners)))
        return std::nullopt;
    constexpr size_t mostTrialEffort = 6000;
    std::vector<PointReading> trials = readPoints(network, picture, trialSpots(corners));
    std::ranges::stable_sort(trials, std::greater(), &PointReading::onBoard);
    std::optional<Board> best;
    double bestShare = 0;
    size_t effort = 0;
    for (const PointReading& trial : trials) {
        if (trial.onBoard < 0.5F || bestShare > 0.9 || effort > mostTrialEffort)
            break;
        Survey survey(network, picture, trial.examined.movedTo(trial.middle));
        const QRect explored = survey.explore();
        const QRect area = areaWithin(survey.projection(), corners);
        const QRect confirmed = explored & area;
        const double share = 1.0 * confirmed.width() * confirmed.height() / (area.width() * area.height());
        if (std::min(confirmed.width(), confirmed.height()) >= 2 && share > bestShare) {
            if (Board board = survey.board(area); board.certainty() > 0.5 && isConvex(board.corners)) {
                best = std::move(board);
                bestShare = share;
            }
        }
        effort += survey.effort();
    }
    return best;
}

} // namespace boardmark::pictures::go_board
