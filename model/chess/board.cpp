#include "model/chess/board.h"

#include <algorithm>
#include <array>

namespace boardmark::chess {
namespace {

// In the order of `Family`.
constexpr std::array<BoardType, 9> types{{
    {Family::Standard, u"Chess diagram", 8, 8, u"", Coloring::Checkered, 26},
    {Family::Small, u"Chess diagram small", 8, 8, u"", Coloring::Checkered, 22},
    {Family::Sized, u"Chess diagram", 10, 8, u"", Coloring::Checkered, 26},
    {Family::Chaturanga, u"Chaturanga diagram", 8, 8, u"", Coloring::Plain, 26},
    {Family::Mutation, u"Chess Mutation diagram", 8, 8, u"", Coloring::Zones, 26},
    {Family::Omega, u"Omega Chess diagram", 10, 10, u"", Coloring::Checkered, 22},
    {Family::Raumschach, u"Raumschach diagram", 5, 5, u"EDCBA", Coloring::Checkered, 22},
    {Family::Alice, u"Alice chess diagram", 8, 8, u"AB", Coloring::Checkered, 22},
    {Family::Bughouse, u"Bughouse chess diagram", 8, 8, u"AB", Coloring::Checkered, 22},
}};

} // namespace

std::span<const BoardType> boardTypes() {
    return types;
}

Board Board::of(Family family) {
    const BoardType& type = types[static_cast<size_t>(family)];
    return {family, type.files, type.ranks};
}

Board Board::sized(int files, int ranks) {
    return {files == 8 && ranks == 8 ? Family::Standard : Family::Sized, files, ranks};
}

const BoardType& Board::type() const {
    return types[static_cast<size_t>(family)];
}

int Board::levels() const {
    return std::max(1, static_cast<int>(type().levels.size()));
}

bool Board::hasSquare(Cell cell) const {
    if (!QRect(0, 0, columns(), rows()).contains(cell))
        return false;
    const bool outerFile = cell.x() == 0 || cell.x() == columns() - 1;
    const bool outerRank = cell.y() == 0 || cell.y() == rows() - 1;
    return rim() == 0 || outerFile == outerRank;
}

std::vector<Cell> Board::squares() const {
    std::vector<Cell> cells;
    cells.reserve(static_cast<size_t>(columns()) * rows());
    for (const Cell cell : CellsOf(QRect(0, 0, columns(), rows()))) {
        if (hasSquare(cell))
            cells.push_back(cell);
    }
    return cells;
}

bool Board::isDark(Cell cell) const {
    // Raumschach's colours alternate through the levels, which an odd number of ranks does by itself.
    const bool likeLowerLeft = (cell.x() + rows() - 1 - cell.y()) % 2 == 0;
    return likeLowerLeft != (family == Family::Omega);
}

QString Board::fileName(int x, int y) const {
    constexpr int letters = 26;
    const int file = isTurnedAt(y) ? files - 1 - x : x - rim();
    const QString last = QChar(u'a' + file % letters);
    return file < letters ? last : QChar(u'a' + file / letters - 1) + last;
}

QString Board::rankName(int y) const {
    if (isTurnedAt(y))
        return QString::number(y % ranks + 1);
    return QString::number(family == Family::Omega ? ranks - y : ranks - y % ranks);
}

QString Board::squareName(Cell cell) const {
    if (rim() > 0 && (cell.x() == 0 || cell.x() == columns() - 1)) {
        if (cell.y() == 0)
            return cell.x() == 0 ? QStringLiteral("w4") : QStringLiteral("w3");
        return cell.x() == 0 ? QStringLiteral("w1") : QStringLiteral("w2");
    }
    const QString name = fileName(cell.x(), cell.y()) + rankName(cell.y());
    return levels() > 1 ? type().levels[cell.y() / ranks] + name : name;
}

std::optional<Cell> Board::squareNamed(QStringView name) const {
    for (const Cell cell : squares()) {
        if (name.compare(squareName(cell), Qt::CaseInsensitive) == 0)
            return cell;
    }
    return std::nullopt;
}

} // namespace boardmark::chess
