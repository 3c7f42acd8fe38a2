#include "parsers/notation/latex/go_board.h"

#include "model/go/coordinates.h"
#include "model/go/shaping.h"
#include "model/text/tr.h"

namespace boardmark::latex {
namespace {

constexpr QStringView columnLetters = u"abcdefghjklmnopqrstuvwxyzABCDEFGHJKLMNOPQRSTUVWXYZ";

go::Point withoutStar(go::Point point) {
    point.ground = point.ground == go::Ground::Star ? go::Ground::Grid : point.ground;
    return point;
}

/// The nearest view with the same edges that has the diagram's star points and no others, or else the board's own.
QRect viewWithSameStars(const GoBoard& board, const go::Diagram& diagram) {
    const go::Diagram empty = go::emptyBoard({board.size, board.size});
    const QRect whole = empty.points.area();
    const auto edgesOf = [&](QRect view) {
        return std::array{view.left() == 0, view.top() == 0, view.right() == whole.right(),
                          view.bottom() == whole.bottom()};
    };
    const auto hasSameStars = [&](QRect view) {
        for (const Cell cell : CellsOf(QRect({0, 0}, view.size()) & diagram.points.area())) {
            const go::Point& own = diagram.points[cell];
            if (withoutStar(own) == go::Point() &&
                own != empty.points[cell + Cell(view.left(), whole.bottom() - view.bottom())])
                return false;
        }
        return true;
    };
    if (hasSameStars(board.view))
        return board.view;
    std::optional<QRect> best;
    const auto distanceOf = [&](QRect view) { return (view.topLeft() - board.view.topLeft()).manhattanLength(); };
    for (const Cell corner : CellsOf(whole)) {
        const QRect view(corner, board.view.size());
        if (whole.contains(view) && edgesOf(view) == edgesOf(board.view) &&
            (!best || distanceOf(view) < distanceOf(*best)) && hasSameStars(view))
            best = view;
    }
    return best.value_or(board.view);
}

} // namespace

go::Diagram GoBoard::diagram() const {
    go::Diagram shown =
        go::reframed(go::emptyBoard({size, size}), {QPoint(view.left(), size - 1 - view.bottom()), view.size()});
    for (auto point = points.cbegin(); point != points.cend(); ++point) {
        if (shown.points.contains(cellOf(point.key())))
            shown.points[cellOf(point.key())] = *point;
    }
    shown.lines = lines;
    shown.coordinates = coordinates;
    go::takeFirstMoveFromStones(shown);
    return shown;
}

QChar columnLetterOf(int column) {
    return columnLetters[column];
}

std::optional<int> columnNamed(QStringView letter) {
    const qsizetype column = letter.size() == 1 ? columnLetters.indexOf(letter.front()) : -1;
    return column < 0 ? std::nullopt : std::optional(static_cast<int>(column));
}

GoBoard boardOf(const go::Diagram& diagram, const GoLimits& limits, const GoBoard* old) {
    GoBoard board;
    const go::Diagram shown = old ? old->diagram() : go::Diagram();
    if (old && shown.points.area() == diagram.points.area() && shown.edges == diagram.edges &&
        shown.size == diagram.size) {
        board = {old->size, old->view};
    } else {
        const QSize whole = go::boardSize(diagram);
        board.size = std::clamp(std::max(whole.width(), whole.height()), 2, limits.largestSize);
        const QSize size = diagram.points.area().size().expandedTo({1, 1}).boundedTo({board.size, board.size});
        const Cell origin = go::originOf(diagram);
        // A part without edges goes where its star points are.
        const bool isAtRight = diagram.edges.testFlag(Qt::RightEdge) && !diagram.edges.testFlag(Qt::LeftEdge);
        const int left = isAtRight ? board.size : origin.x();
        const int bottom =
            diagram.edges.testFlag(Qt::TopEdge) ? board.size : whole.height() - origin.y() - size.height();
        board.view = {
            QPoint(std::clamp(left, 0, board.size - size.width()), std::clamp(bottom, 0, board.size - size.height())),
            size};
        board.view = viewWithSameStars(board, diagram);
    }
    const QRect area({0, 0}, board.view.size());
    for (const Cell cell : CellsOf(area & diagram.points.area())) {
        const go::Point& given = diagram.points[cell];
        const bool isPlain = given.ground == go::Ground::Grid || given.ground == go::Ground::Shaded;
        go::Point point = isPlain ? given : go::Point();
        point.closed.reset();
        if (point = limits.nearest(point); point != go::Point())
            board.points[board.placeOf(cell)] = point;
    }
    std::ranges::copy_if(diagram.lines, std::back_inserter(board.lines), [&](const go::Line& line) {
        return limits.hasLinesAndCoordinates && area.contains(line.from) && area.contains(line.to);
    });
    board.coordinates = limits.hasLinesAndCoordinates && diagram.coordinates;
    return board;
}

std::vector<Place> changedPlaces(const GoBoard& old, const GoBoard& wanted) {
    const GoBoard both{.view = old.view | wanted.view};
    std::vector<Place> changed;
    for (const Cell cell : CellsOf(QRect({0, 0}, both.view.size()))) {
        const Place place = both.placeOf(cell);
        const bool isSeen =
            old.view.contains(place.first, place.second) || wanted.view.contains(place.first, place.second);
        if (isSeen && wanted.points.value(place) != old.points.value(place))
            changed.push_back(place);
    }
    std::ranges::stable_sort(changed, {}, [&](Place place) { return wanted.points.value(place).number; });
    return changed;
}

Fitted fitGoDiagram(const go::Diagram& diagram, const GoLimits& limits, const GoBoard* old) {
    const go::Diagram fitted = boardOf(diagram, limits, old).diagram();
    std::vector<Loss> losses;
    const auto lose = [&](const QString& message, bool isMinor = false, std::optional<Cell> cell = {}) {
        losses.push_back({cell, message.arg(limits.name), isMinor});
    };
    if (fitted.points.area() != diagram.points.area())
        losses.push_back({{},
                          Tr::tr("%1 has boards of at most %2 lines; the rest is cut off.")
                              .arg(limits.name)
                              .arg(limits.largestSize)});
    else if (fitted.edges != diagram.edges)
        lose(Tr::tr("%1 has only square boards, and shows an edge wherever the board ends."), true);
    for (const Cell cell : CellsOf(fitted.points.area() & diagram.points.area())) {
        if (withoutStar(fitted.points[cell]) != withoutStar(diagram.points[cell]))
            lose(Tr::tr("%1 has no such symbol."), false, cell);
    }
    if (fitted.lines != diagram.lines || !diagram.links.empty())
        lose(Tr::tr("%1 has no such lines or links."));
    if (fitted.coordinates != diagram.coordinates)
        lose(Tr::tr("%1 shows no coordinates."));
    if (!diagram.caption.trimmed().isEmpty())
        losses.push_back(
            {{}, Tr::tr("%1 has no caption: “%2”.").arg(QLatin1String(limits.name), diagram.caption.simplified())});
    return {fitted, std::move(losses)};
}

} // namespace boardmark::latex
