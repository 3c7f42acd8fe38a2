// A diagram of either game, and the questions that can be asked of both.
#pragma once

#include "model/chess/diagram.h"
#include "model/go/diagram.h"

#include <variant>

namespace boardmark {

enum class Game { Go, Chess };

/// In the order of `Game`. A function of a `Diagram` passes it on to an overload in that game's folder.
using Diagram = std::variant<go::Diagram, chess::Diagram>;

/// For `std::visit` with a lambda for each alternative.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

/// Calls `use` with two diagrams of one game as that game's own type.
template <typename Use>
auto visitBoth(Use use, const Diagram& a, const Diagram& b) {
    return std::visit([&]<typename Own>(const Own& own) { return use(own, std::get<Own>(b)); }, a);
}

Game gameOf(const Diagram& diagram);
QRect areaOf(const Diagram& diagram);
bool hasCell(const Diagram& diagram, Cell cell);
/// Whether a stone, piece, mark or anything else but bare board is there.
bool isOccupied(const Diagram& diagram, Cell cell);
/// Whether the board shows star points.
bool usesStars(const Diagram& diagram);
/// Whether two diagrams are of one game and size. The next two are false unless they are.
bool sameShape(const Diagram& a, const Diagram& b);
bool sameCell(const Diagram& a, const Diagram& b, Cell cell);
bool differsInCellsOnly(const Diagram& a, const Diagram& b);

/// "Q16" or "e4"; "X:Y" where cells have no names.
QString cellName(const Diagram& diagram, Cell cell);
/// Reads either notation.
std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name);

} // namespace boardmark
