// Turns the file names of tiles into points, and back.
#pragma once

#include "model/go/tile.h"

#include <QStringList>

namespace boardmark::tiles {

/// In pixels. A half is half as wide.
constexpr int tileSize = 20;
constexpr int inlineTileSize = 16;
constexpr int highestStoneNumber = 120;
constexpr int highestPointNumber = 99;

using go::Tile;

/// The original tile set, and the further tiles that its naming scheme implies.
std::vector<Tile> allTiles();
bool isInOriginalSet(QStringView name);

/// The tile of a name in any letter case, with "~" or "%7E". Null if there is none.
const Tile* tileNamed(QStringView name);

/// The width of a tile in a set whose whole tiles are `size` wide.
int widthOf(QStringView name, int size);

/// The one or two names that show a point. None for the gap at the end of a short row.
QStringList namesAt(const go::Diagram& fitted, Cell cell);

/// The point that two halves show. Nothing unless they belong together.
std::optional<go::Point> joined(const Tile& left, const Tile& right);

/// The point that represents an unrecognised name.
go::Point unknownPoint(QStringView name);
/// Whether this is a name that `namesAt` gives to an `unknownPoint`.
bool isPlaceholder(QStringView name);

} // namespace boardmark::tiles
