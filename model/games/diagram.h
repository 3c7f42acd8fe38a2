// A diagram of either game, and the queries common to both.
#pragma once

#include "model/chess/diagram.h"
#include "model/go/diagram.h"

#include <variant>

namespace boardmark {

enum class Game { Go, Chess };

/// In the order of `Game`. Functions on a `Diagram` dispatch to an overload in that game's folder.
using Diagram = std::variant<go::Diagram, chess::Diagram>;

/// For `std::visit` with a lambda for each alternative.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

/// Calls `use` with both diagrams as their concrete type. They must be of the same game.
template <typename Use>
auto visitBoth(Use use, const Diagram& a, const Diagram& b) {
    return std::visit([&]<typename Own>(const Own& own) { return use(own, std::get<Own>(b)); }, a);
}

Game gameOf(const Diagram& diagram);
QRect areaOf(const Diagram& diagram);
bool hasCell(const Diagram& diagram, Cell cell);
/// Whether the cell holds a stone, piece, mark or shading.
bool isOccupied(const Diagram& diagram, Cell cell);
/// Whether the board shows star points.
bool usesStars(const Diagram& diagram);
/// Whether two diagrams have the same game and size. If not, the next two functions return false.
bool sameShape(const Diagram& a, const Diagram& b);
bool sameCell(const Diagram& a, const Diagram& b, Cell cell);
bool differsInCellsOnly(const Diagram& a, const Diagram& b);

/// "Q16" or "e4"; "X:Y" where cells have no names.
QString cellName(const Diagram& diagram, Cell cell);
/// Parses either form of `cellName`.
std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name);

} // namespace boardmark
