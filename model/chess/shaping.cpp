#include "model/chess/shaping.h"

#include "model/chess/cells.h"
#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/text/tr.h"

#include <array>
#include <string_view>

namespace boardmark::chess {

namespace {

bool isOneRectangle(const Board& board) {
    return board.levels() == 1 && board.rim() == 0;
}

/// Moves every square within its level. `map` takes and gives offsets from the level's centre, doubled to stay whole.
template <typename Map>
Diagram transformed(const Diagram& diagram, Map map) {
    const int levelRows = diagram.rows() / diagram.board.levels();
    Diagram result = diagram;
    const auto placeOf = [&](Cell cell) {
        const QPoint centre(diagram.columns() - 1, cell.y() / levelRows * levelRows * 2 + levelRows - 1);
        return (map(cell * 2 - centre) + centre) / 2;
    };
    moveOverlays(result, placeOf);
    if (diagram.view)
        result.view = areaBetween(placeOf(diagram.view->topLeft()), placeOf(diagram.view->bottomRight()));
    for (const Cell cell : diagram.board.squares()) {
        Code code = diagram.squares[cell];
        if (const MarkType* mark = code.markType())
            code = arrowCode(map(mark->direction), mark->bothWays).value_or(code);
        result.squares[placeOf(cell)] = code;
    }
    // Moves the en passant square too. If the new one is impossible, `normalizeEdit` removes the old one.
    const QStringList fields = completeFields(diagram);
    if (const std::optional<Cell> passed = squareAt(fields[EnPassant], 0); passed && diagram.board.hasSquare(*passed)) {
        const QString moved = diagram.board.squareName(placeOf(*passed));
        if (possibleEnPassant(result, fields[Turn] == u"w").contains(moved))
            return withFieldIfPresent(result, EnPassant, moved);
    }
    return result;
}

struct StartPosition {
    Family family;
    int files;
    int ranks;
    std::string_view backRank;
    int pawnRank = 1;
};

constexpr std::array<StartPosition, 11> startPositions{{
    {Family::Standard, 8, 8, "rnbqkbnr"},
    {Family::Small, 8, 8, "rnbqkbnr"},
    {Family::Alice, 8, 8, "rnbqkbnr"},
    {Family::Bughouse, 8, 8, "rnbqkbnr"},
    {Family::Sized, 10, 8, "rnabqkbcnr"}, // Capablanca
    {Family::Sized, 6, 6, "rnqknr"},      // Los Alamos
    {Family::Sized, 5, 5, "rnbqk"},       // Gardner
    {Family::Chaturanga, 8, 8, "rnbqkbnr", 2},
    {Family::Mutation, 8, 8, "ppppkppp"},
    {Family::Omega, 10, 10, "zrnbqkbnrz"},
    {Family::Raumschach, 5, 5, "rnknr"},
}};

Cell lowerLeft(const Board& board) {
    // Level A comes first on two-board variants, but last in Raumschach.
    return {board.rim(), (board.levels() == 2 ? board.ranks : board.rows() - board.rim()) - 1};
}

void setArmy(Diagram& diagram, int backRow, std::string_view pieces, bool white, int pawnRank) {
    for (int file = 0; file < diagram.board.files; ++file) {
        const int x = file + diagram.board.rim();
        diagram.squares[{x, backRow}] = Code::piece(pieces[file], white);
        diagram.squares[{x, backRow + (white ? -pawnRank : pawnRank)}] = Code::piece('p', white);
    }
}

} // namespace

Diagram mirrored(const Diagram& diagram, Qt::Orientation along) {
    const int flipX = along == Qt::Horizontal ? -1 : 1;
    return transformed(diagram, [&](QPoint point) { return QPoint(point.x() * flipX, point.y() * -flipX); });
}

std::optional<Diagram> rotatedClockwise(const Diagram& diagram) {
    if (diagram.board.files != diagram.board.ranks)
        return std::nullopt;
    return transformed(diagram, [](QPoint point) { return QPoint(-point.y(), point.x()); });
}

Diagram withColorsSwapped(Diagram diagram) {
    for (Code& code : diagram.squares)
        code = code.otherColor();
    if (!diagram.fenFields.isEmpty())
        diagram.fenFields[0] = diagram.fenFields[0].toLower() == u'w' ? u'b' : u'w';
    return diagram;
}

QRect contentArea(const Diagram& diagram) {
    QRect area;
    for (const Cell cell : CellsOf(diagram.squares)) {
        if (isOccupied(diagram, cell))
            area |= QRect(cell, cell);
    }
    for (const Overlay& overlay : diagram.overlays.items)
        area |= areaBetween(overlay.from, overlay.to);
    const QRect all = diagram.squares.area();
    return area.isEmpty() || !isOneRectangle(diagram.board) ? all : area.adjusted(-1, -1, 1, 1) & all;
}

Diagram withView(Diagram diagram, QRect area) {
    diagram.view = area == diagram.squares.area() ? std::nullopt : std::optional(area);
    return diagram;
}

Result<Diagram> cropped(const Diagram& diagram, QRect area) {
    if (!isOneRectangle(diagram.board))
        return failure(Tr::tr("Only a plain rectangular board can be cropped."));
    const Diagram region = regionOf(diagram, area);
    Diagram result = diagram;
    result.board = region.board;
    result.squares = region.squares;
    moveOverlays(result, [&](Cell cell) { return cell - area.topLeft(); });
    return result;
}

QStringList cropLosses(const Diagram& diagram, QRect area) {
    QStringList losses;
    if (area.bottomLeft() != diagram.squares.area().bottomLeft())
        losses += Tr::tr("The squares get new names: %1 becomes a1.").arg(cellName(diagram, area.bottomLeft())) + u' ' +
                  Tr::tr("An exported picture can show part of the board with its original coordinates.");
    for (const Overlay& overlay : diagram.overlays.items) {
        if (area.contains(overlay.from) != area.contains(overlay.to))
            losses += Tr::tr("Not shown: %1.").arg(describe(overlay, diagram.board));
    }
    return losses;
}

Diagram withOptionsOf(Diagram diagram, const Diagram& neighbour) {
    if (diagram.board == Board() && neighbour.board.family == Family::Small)
        diagram.board = neighbour.board;
    diagram.alignment = neighbour.alignment;
    diagram.labels = neighbour.labels;
    diagram.size = neighbour.size;
    diagram.fenArgument = neighbour.fenArgument;
    return diagram;
}

std::optional<Diagram> withStartPosition(Diagram diagram) {
    const Board board = diagram.board;
    for (const StartPosition& start : startPositions) {
        if (Board{start.family, start.files, start.ranks} != board)
            continue;
        diagram.squares = {board.columns(), board.rows()};
        diagram.overlays = {};
        const int whiteRow = lowerLeft(board).y();
        setArmy(diagram, board.rim(), start.backRank, false, start.pawnRank);
        setArmy(diagram, whiteRow, start.backRank, true, start.pawnRank);
        if (board.family == Family::Raumschach) {
            setArmy(diagram, board.ranks, "sbqsb", false, 1);
            setArmy(diagram, whiteRow - board.ranks, "bsqbs", true, 1);
        } else if (board.family == Family::Bughouse) {
            const Grid<Code> first = diagram.squares;
            for (const Cell cell : CellsOf(QRect(0, 0, board.files, board.ranks)))
                diagram.squares[first.area().bottomRight() - cell] = first[cell];
        } else if (board.family == Family::Omega) {
            for (const int x : {0, board.columns() - 1}) {
                diagram.squares[{x, 0}] = Code::piece('w', false);
                diagram.squares[{x, board.rows() - 1}] = Code::piece('w', true);
            }
        }
        if (!diagram.fenFields.isEmpty()) {
            diagram.fenFields.clear();
            diagram.fenFields = completeFields(diagram).join(u' ');
        }
        return diagram;
    }
    return std::nullopt;
}

std::optional<Diagram> withBoard(const Diagram& diagram, Board board) {
    Diagram result = diagram;
    result.board = board;
    result.view.reset();
    result.squares = {board.columns(), board.rows()};
    for (const Cell cell : diagram.board.squares()) {
        const Cell target = cell - lowerLeft(diagram.board) + lowerLeft(board);
        if (board.hasSquare(target))
            result.squares[target] = diagram.squares[cell];
        else if (!diagram.squares[cell].empty())
            return std::nullopt;
    }
    moveOverlays(result, [&](Cell cell) { return cell - lowerLeft(diagram.board) + lowerLeft(board); });
    return result;
}

} // namespace boardmark::chess
