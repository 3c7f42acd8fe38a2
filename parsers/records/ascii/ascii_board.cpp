#include "parsers/records/ascii/ascii_board.h"

#include "model/go/coordinates.h"
#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/records/ascii/ascii_line.h"

#include <algorithm>

namespace boardmark {
namespace {

using ascii::Line;
using ascii::Symbol;
using Row = std::vector<Symbol>;

/// A run of rows with its frame and coordinate labels.
struct Block {
    std::vector<Row> rows;
    go::Edges frame;
    std::optional<Line> letters;
    /// The number of the first row, if the row numbers count down.
    std::optional<int> topRow;
    /// The range of its first row.
    TextRange range;
};

/// Removes the symbol at one side of every row, if all of them match.
template <typename Predicate>
bool stripSide(std::vector<Row>& rows, Qt::Edge side, Predicate matches) {
    for (size_t y = 0; y < rows.size(); ++y) {
        if (rows[y].empty() || !matches(side == Qt::LeftEdge ? rows[y].front() : rows[y].back(), static_cast<int>(y)))
            return false;
    }
    for (Row& row : rows)
        row.erase(side == Qt::LeftEdge ? row.begin() : row.end() - 1);
    return true;
}

void stripMargin(Block& block, Qt::Edge side) {
    const Row& first = block.rows.front();
    if (first.empty())
        return;
    const int top = (side == Qt::LeftEdge ? first.front() : first.back()).number;
    if (stripSide(block.rows, side, [&](Symbol s, int y) { return s.isNumber() && s.number == top - y && top > y; }))
        block.topRow = top;
    else
        stripSide(block.rows, side, [&](Symbol s, int y) { return s.isNumber() && s.number == top + y; });
    if (stripSide(block.rows, side, [](Symbol s, int) { return s.character == u'|'; }))
        block.frame |= side;
}

/// Nothing for "|", which means that this is a table and not a board.
std::optional<go::Point> pointOf(Symbol symbol) {
    using go::Stone;
    switch (symbol.character) {
    case u'|': return std::nullopt;
    case u'.':
    case u'·': return go::Point{};
    case u'+':
    case u',': return go::Point{.ground = go::Ground::Star};
    case u'X':
    case u'x':
    case u'#':
    case u'@': return go::Point{.stone = Stone::Black};
    case u'O':
    case u'o': return go::Point{.stone = Stone::White};
    case 0: break;
    default: return go::Point{.label = symbol.character};
    }
    // As in $$ markup, 0 is the tenth move.
    const int number = symbol.number == 0 ? 10 : symbol.number;
    return go::Point{.stone = number % 2 == 1 ? Stone::Black : Stone::White, .number = number};
}

std::optional<Grid<go::Point>> pointsOf(const std::vector<Row>& rows) {
    const auto narrower = [](const Row& a, const Row& b) { return a.size() < b.size(); };
    const size_t width = std::max_element(rows.begin(), rows.end(), narrower)->size();
    const auto full = std::ranges::count_if(rows, [&](const Row& row) { return row.size() == width; });
    if (width < 2 || full * 2 <= std::ssize(rows) || std::min_element(rows.begin(), rows.end(), narrower)->empty())
        return std::nullopt;
    Grid<go::Point> points(static_cast<int>(width), static_cast<int>(rows.size()), {.ground = go::Ground::Missing});
    for (const Cell cell : CellsOf(points)) {
        if (cell.x() >= std::ssize(rows[cell.y()]))
            continue;
        const std::optional<go::Point> point = pointOf(rows[cell.y()][cell.x()]);
        if (!point)
            return std::nullopt;
        points[cell] = *point;
    }
    return points;
}

bool looksLikeGo(const Grid<go::Point>& points, const Block& block) {
    int stones = 0;
    int empty = 0;
    int others = 0;
    for (const go::Point& point : points) {
        if (point.number || point.label)
            ++others;
        else
            ++(point.hasContent() ? stones : empty);
    }
    const bool labelledOrFramed = block.letters || block.frame == go::allEdges;
    if (empty == 0 || others * 2 > stones + empty)
        return false;
    if (stones > 0)
        return labelledOrFramed || (points.columns() >= 3 && points.rows() >= 3);
    // Without stones it could be a chess board, whose pieces are letters.
    const bool hasLetters = std::ranges::any_of(points, [](const go::Point& p) { return p.label != go::Label(); });
    return !hasLetters && (labelledOrFramed || (points.columns() >= 9 && points.columns() == points.rows()));
}

bool isUsualSize(int size) {
    return size == 9 || size == 13 || size == go::defaultSize;
}

bool starsFit(const Grid<go::Point>& points, int size, Cell origin) {
    for (const Cell cell : CellsOf(points)) {
        if (points[cell].ground == go::Ground::Star && !go::isStarPoint({size, size}, origin + cell))
            return false;
    }
    return true;
}

/// The size of the whole board, given coordinate labels that reach column `right` and row `top`.
QSize labelledBoard(const Grid<go::Point>& points, go::Edges frame, int right, int top) {
    if (frame.testFlags(Qt::RightEdge | Qt::TopEdge))
        return {right, top};
    int size = std::max({go::defaultSize, right, top});
    if (frame.testAnyFlags(Qt::RightEdge | Qt::TopEdge) && !frame.testFlags(Qt::TopEdge | Qt::BottomEdge)) {
        size = std::max(right, top);
    } else if (right == top && !(frame.testFlag(Qt::LeftEdge) && frame.testFlag(Qt::BottomEdge))) {
        const bool whole = points.columns() == right && points.rows() == top;
        const int left = right - points.columns();
        const bool starsOfLarger = !starsFit(points, top, {left, 0}) && starsFit(points, size, {left, size - top});
        size = (whole || isUsualSize(top)) && !starsOfLarger ? top : size;
    }
    return {size, size};
}

/// A diagram has coordinates only if it includes a corner, so a part from the middle is extended to the nearest one.
go::Diagram placedByLabels(const Grid<go::Point>& points, go::Edges frame, int left, int top) {
    const QSize board = labelledBoard(points, frame, left + points.columns(), top);
    const QRect shown = points.area().translated(left, board.height() - top);
    const QRect whole({0, 0}, board);
    const Cell corner(shown.left() <= whole.right() - shown.right() ? 0 : whole.right(),
                      shown.top() <= whole.bottom() - shown.bottom() ? 0 : whole.bottom());
    const QRect area = shown | QRect(corner, corner);

    go::Diagram diagram{.points = {area.width(), area.height()}, .coordinates = true};
    diagram.edges.setFlag(Qt::LeftEdge, area.left() == 0);
    diagram.edges.setFlag(Qt::TopEdge, area.top() == 0);
    diagram.edges.setFlag(Qt::RightEdge, area.right() == whole.right());
    diagram.edges.setFlag(Qt::BottomEdge, area.bottom() == whole.bottom());
    if (diagram.edges != go::allEdges)
        diagram.size = diagram.edges.testFlag(Qt::BottomEdge) ? board.width() : board.height();
    for (const Cell cell : CellsOf(points))
        diagram.points[cell + shown.topLeft() - area.topLeft()] = points[cell];
    return diagram;
}

std::optional<go::Diagram> diagramOf(Block block) {
    if (block.rows.size() < 2)
        return std::nullopt;
    stripMargin(block, Qt::LeftEdge);
    stripMargin(block, Qt::RightEdge);
    const std::optional<Grid<go::Point>> points = pointsOf(block.rows);
    if (points && block.letters && block.letters->columns != points->columns())
        block.letters.reset();
    if (!points || !looksLikeGo(*points, block))
        return std::nullopt;

    if (std::max(points->columns(), points->rows()) > maxBoardSide)
        return go::Diagram{.points = *points};
    const bool square = points->columns() == points->rows();
    const int left = block.letters ? block.letters->firstColumn : 0;
    const int top = block.topRow.value_or(points->rows());
    const bool whole = square && left == 0 && top == points->rows();
    if (top <= maxBoardSide && ((block.letters && block.topRow) || (whole && (block.letters || block.topRow))))
        return placedByLabels(*points, block.frame, left, top);
    const bool usual = square && isUsualSize(points->rows()) && !block.frame;
    return go::Diagram{.points = *points, .edges = usual ? go::allEdges : block.frame};
}

/// Gathers blocks from lines. Letters or a frame between two boards count for both.
class BoardFinder {
public:
    void add(Line line, TextRange range) {
        if (line.kind == Line::Kind::Row) {
            if (m_rowsEnded)
                finishBlock();
            if (m_block.rows.empty()) {
                m_block = std::exchange(m_above, {});
                m_block.range = range;
            }
            if (m_block.rows.size() <= maxBoardSide)
                m_block.rows.push_back(std::move(line.symbols));
            return;
        }
        m_rowsEnded = !m_block.rows.empty();
        if (line.kind == Line::Kind::Frame) {
            m_block.frame |= Qt::BottomEdge;
            m_above.frame = Qt::TopEdge;
        } else if (line.kind == Line::Kind::Letters) {
            m_block.letters = m_block.letters.value_or(line);
            m_above = {.letters = line};
            finishBlock();
        } else {
            m_found.hasProse = m_found.hasProse || !range.empty();
            m_above = {};
            finishBlock();
        }
    }

    PlainTextDiagrams takeBoards() {
        finishBlock();
        return std::move(m_found);
    }

private:
    void finishBlock() {
        const TextRange range = m_block.range;
        std::optional<go::Diagram> board = diagramOf(std::exchange(m_block, {}));
        if (!board)
            m_found.hasProse = m_found.hasProse || !range.empty();
        else if (std::max(board->columns(), board->rows()) > maxBoardSide)
            m_found.excerpt.problems.push_back(
                {range, Severity::Error, Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide)});
        else
            m_found.excerpt.passages.push_back({std::move(*board)});
        m_rowsEnded = false;
    }

    Block m_block;
    /// The frame and letters seen so far that will belong to the next block.
    Block m_above;
    bool m_rowsEnded = false;
    PlainTextDiagrams m_found;
};

} // namespace

PlainTextDiagrams readAsciiBoards(QStringView text) {
    BoardFinder finder;
    for (int start = 0; start < text.size();) {
        const TextRange line{start, lineEnd(text, start)};
        finder.add(Line::of(line.in(text)), trimmed(text, line));
        start = pastLineEnd(text, line.end);
    }
    return finder.takeBoards();
}

namespace ascii {
namespace {

class AsciiImporter final : public Importer {
public:
    QString id() const override { return QStringLiteral("ascii"); }
    QString title() const override { return Tr::tr("Plain ASCII board"); }
    Game game() const override { return Game::Go; }

    PlainTextDiagrams findDiagrams(QStringView text) const override { return readAsciiBoards(text); }
};

} // namespace

Registration registration() {
    static const AsciiImporter importer;
    return {.importers = {&importer}};
}

} // namespace ascii
} // namespace boardmark
