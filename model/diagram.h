#pragma once

#include "model/chess/diagram.h"
#include "model/go/diagram.h"

#include <variant>

namespace boardmark {

enum class Game { Go, Chess };

using Diagram = std::variant<go::Diagram, chess::Diagram>;

/// For `std::visit` with a lambda for each alternative.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

Game gameOf(const Diagram& diagram);
QRect areaOf(const Diagram& diagram);
bool hasCell(const Diagram& diagram, Cell cell);
/// Whether a stone, piece, mark or anything else but bare board is there.
bool isOccupied(const Diagram& diagram, Cell cell);
/// False if the diagrams differ in game or size.
bool sameCell(const Diagram& a, const Diagram& b, Cell cell);

/// "Q16" or "e4"; "X:Y" where cells have no names.
QString cellName(const Diagram& diagram, Cell cell);
/// Reads either notation.
std::optional<Cell> cellNamed(const Diagram& diagram, QStringView name);

} // namespace boardmark
