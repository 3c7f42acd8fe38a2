// Parses SGF into nodes, properties and values.
#pragma once

#include "model/board/grid.h"
#include "model/text/text.h"
#include "parsers/notation/games/game_tree.h"

#include <QSize>

#include <span>

namespace boardmark::sgf {

constexpr int maxSide = 52;

/// A property name of one or two capitals, packed into an integer. Longer names all map to 0.
using Key = std::uint16_t;

constexpr Key key(std::string_view name) {
    if (name.size() == 1)
        return name[0];
    return name.size() == 2 ? name[0] << 8 | name[1] : 0;
}

/// One value of a property, between its brackets and still escaped.
struct Value {
    Key key = 0;
    TextRange range;
};

/// Whether a game tree opens at `position`.
bool opensGame(QStringView text, int position);
/// The games from the one that opens at `start` on. Text between them is skipped.
std::vector<TextRange> splitGames(QStringView text, int start);

/// One parsed game. It must not outlive the text. A node has at most one move.
class Tree {
public:
    enum class Extent { Whole, Root };

    Tree(QStringView text, TextRange game, Extent extent = Extent::Whole);

    const GameTree& shape() const { return m_shape; }
    std::span<const Value> values(int node) const;
    /// The first value of a property, or null.
    const Value* find(int node, std::string_view name) const;
    const Value* moveOf(int node) const;
    /// From its semicolon, if it has one, to the end of its last value.
    TextRange rangeOf(int node) const;
    /// The range of the property name before a value. Empty for the second and later values of a property.
    TextRange nameOf(const Value& value) const;
    QStringView raw(const Value& value) const { return value.range.in(m_text); }
    /// Every value of a property as plain text, a paragraph each.
    QString textOf(int node, std::string_view name) const;

    /// Reports a truncated game, and the first text that was skipped.
    const std::vector<Problem>& problems() const { return m_problems; }

private:
    int addNode(int parent, int start);
    int movesUpTo(int node) const;

    QStringView m_text;
    GameTree m_shape;
    std::vector<Value> m_values;
    /// Where each node's values start.
    std::vector<int> m_firstValues;
    /// Where each node starts in the text.
    std::vector<int> m_starts;
    std::vector<Problem> m_problems;
};

/// Without escapes and soft line breaks, with line feeds, trimmed.
QString plainText(QStringView raw);

struct Composed {
    QStringView first;
    std::optional<QStringView> second;
};

/// Splits at the first colon.
Composed composed(QStringView raw);

/// "pd"
QString pointText(Cell cell);
/// "pd" or "pd:qe"
QString areaText(QRect area);
/// Nothing unless the point is on the board.
std::optional<Cell> pointOn(QSize board, QStringView raw);
/// A point or a compressed list of points. Empty unless it is on the board.
QRect areaOn(QSize board, QStringView raw);

} // namespace boardmark::sgf
