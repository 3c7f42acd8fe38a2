#include "model/go/coordinates.h"

#include <algorithm>

namespace boardmark::go {
namespace {

constexpr QStringView letters = u"ABCDEFGHJKLMNOPQRSTUVWXYZ";

int boardColumnOf(const Diagram& diagram, int x) {
    return diagram.edges.testFlag(Qt::LeftEdge) ? x : boardSize(diagram).width() - diagram.columns() + x;
}

struct OffsetRange {
    int first;
    int last;
};

OffsetRange possibleOffsets(bool nearEdge, bool farEdge, int slack) {
    if (nearEdge)
        return {0, 0};
    if (farEdge)
        return {slack, slack};
    // An open side has at least one more line beyond it.
    return slack >= 2 ? OffsetRange{1, slack - 1} : OffsetRange{0, slack};
}

bool starsAgree(const Diagram& diagram, QSize board, Cell origin) {
    for (const Cell cell : CellsOf(diagram.points)) {
        const Point& point = diagram.points[cell];
        const bool shown = point.ground == Ground::Star;
        if ((shown || point == Point{}) && shown != isStarPoint(board, origin + cell))
            return false;
    }
    return true;
}

} // namespace

QSize boardSize(const Diagram& diagram) {
    const auto extent = [&](Edges both, int shown) {
        return diagram.edges.testFlags(both) ? shown : std::max(diagram.size, shown);
    };
    return {extent(Qt::LeftEdge | Qt::RightEdge, diagram.columns()),
            extent(Qt::TopEdge | Qt::BottomEdge, diagram.rows())};
}

bool isAnchored(const Diagram& diagram) {
    return diagram.edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge) &&
           diagram.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
}

Cell originOf(const Diagram& diagram) {
    const QSize board = boardSize(diagram);
    const Edges edges = diagram.edges;
    const OffsetRange xs =
        possibleOffsets(edges.testFlag(Qt::LeftEdge), edges.testFlag(Qt::RightEdge), board.width() - diagram.columns());
    const OffsetRange ys =
        possibleOffsets(edges.testFlag(Qt::TopEdge), edges.testFlag(Qt::BottomEdge), board.height() - diagram.rows());
    const Cell centred((xs.first + xs.last) / 2, (ys.first + ys.last) / 2);
    if (isAnchored(diagram) || !usesStars(diagram))
        return centred;
    std::optional<Cell> best;
    for (const Cell origin : CellsOf(QRect(Cell(xs.first, ys.first), Cell(xs.last, ys.last)))) {
        const bool nearer = !best || (origin - centred).manhattanLength() < (*best - centred).manhattanLength();
        if (nearer && starsAgree(diagram, board, origin))
            best = origin;
    }
    return best.value_or(centred);
}

QString columnLetters(int boardColumn) {
    const int count = static_cast<int>(letters.size());
    const QString last = letters[boardColumn % count];
    return boardColumn < count ? last : columnLetters(boardColumn / count - 1) + last;
}

QString columnName(const Diagram& diagram, int x) {
    return columnLetters(boardColumnOf(diagram, x));
}

int rowNumber(const Diagram& diagram, int y) {
    return (diagram.edges.testFlag(Qt::BottomEdge) ? diagram.rows() : boardSize(diagram).height()) - y;
}

QString rowName(const Diagram& diagram, int y) {
    return QString::number(rowNumber(diagram, y));
}

QString pointName(const Diagram& diagram, Cell cell) {
    return isAnchored(diagram) ? columnName(diagram, cell.x()) + rowName(diagram, cell.y()) : QString();
}

std::optional<Cell> pointNamed(const Diagram& diagram, QStringView name) {
    const auto split = std::ranges::find_if(name, [](QChar c) { return c.isDigit(); }) - name.begin();
    bool isNumber = false;
    const int number = name.sliced(split).toUShort(&isNumber);
    if (!isNumber || !isAnchored(diagram))
        return std::nullopt;
    for (int x = 0; x < diagram.columns(); ++x) {
        const Cell cell(x, rowNumber(diagram, 0) - number);
        if (diagram.points.contains(cell) &&
            name.first(split).compare(columnName(diagram, x), Qt::CaseInsensitive) == 0)
            return cell;
    }
    return std::nullopt;
}

QString placeName(const Diagram& diagram, Cell cell) {
    return isAnchored(diagram) ? pointName(diagram, cell) : cellNumbers(cell);
}

std::optional<Cell> placeNamed(const Diagram& diagram, QStringView place) {
    if (const auto cell = numberedCell(place))
        return diagram.points.contains(*cell) ? cell : std::nullopt;
    return pointNamed(diagram, place);
}

bool isStarPoint(QSize board, Cell onBoard) {
    const auto isCorner = [](int at, int lines) {
        const int inset = lines >= 12 ? 3 : 2;
        return lines >= 7 && (at == inset || at == lines - 1 - inset);
    };
    const auto isMiddle = [](int at, int lines) { return lines >= 5 && lines % 2 == 1 && at == lines / 2; };
    const bool cornerX = isCorner(onBoard.x(), board.width());
    const bool cornerY = isCorner(onBoard.y(), board.height());
    const bool middleX = isMiddle(onBoard.x(), board.width());
    const bool middleY = isMiddle(onBoard.y(), board.height());
    return (cornerX && cornerY) || (middleX && middleY) || (middleX && cornerY && board.width() >= 15) ||
           (cornerX && middleY && board.height() >= 15);
}

bool usesStars(const Diagram& diagram) {
    return std::ranges::any_of(diagram.points, [](const Point& point) { return point.ground == Ground::Star; });
}

Point emptyPoint(const Diagram& diagram, Cell cell, bool stars) {
    const bool star = stars && isStarPoint(boardSize(diagram), originOf(diagram) + cell);
    return {.ground = star ? Ground::Star : Ground::Grid};
}

Diagram emptyBoard(QSize size) {
    Diagram diagram{.points = {size.width(), size.height()}, .edges = allEdges};
    for (const Cell cell : CellsOf(diagram.points)) {
        if (isStarPoint(size, cell))
            diagram.points[cell].ground = Ground::Star;
    }
    return diagram;
}

} // namespace boardmark::go
