#include "model/chess/setup.h"
#include "model/chess/fields.h"
#include "model/chess/overlays.h"

#include <array>
#include <string_view>

namespace boardmark::chess {
namespace {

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
