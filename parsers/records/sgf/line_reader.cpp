#include "parsers/records/sgf/line_reader.h"

#include "model/text/tr.h"

namespace boardmark::sgf {
namespace {

/// `message` after the names of the first few points among the node's values that match. Empty if there are none.
template <typename Predicate>
QString withPlaces(const Tree& tree, int node, QSize board, Predicate matches, const QString& message) {
    constexpr int mostNamed = 6;
    QStringList places;
    for (const Value& value : tree.values(node)) {
        const auto cell = matches(value) ? pointOn(board, composed(tree.raw(value)).first) : std::nullopt;
        if (cell && places.size() == mostNamed)
            return places.join(u' ') + "…: " + message;
        if (cell)
            places += nameOf(board, *cell);
    }
    return places.isEmpty() ? QString() : places.join(u' ') + ": " + message;
}

} // namespace

bool LineReader::setUp(int node) {
    nextNumber = moveNumberIn(*m_tree, node).value_or(nextNumber);
    return m_replay.setUp(node);
}

bool LineReader::play(int node) {
    m_replay.play(node);
    if (const Value* move = m_tree->moveOf(node)) {
        m_toPlay = go::opposite(colorOf(*move));
        ++nextNumber;
    }
    return readSettings(node);
}

bool LineReader::skip(int node) {
    const bool changed = setUp(node);
    if (m_tree->moveOf(node))
        name.clear();
    play(node);
    return changed;
}

void LineReader::stopBefore(int node) {
    // A root may hold the first move as well as the start position.
    if (node == 0) {
        m_replay.setUp(node);
        readSettings(node);
    }
    if (const Value* move = m_tree->moveOf(node))
        m_toPlay = colorOf(*move);
}

go::Move LineReader::moveOf(const Value& move) const {
    return {nextNumber, colorOf(move), pointOn(m_replay.size(), m_tree->raw(move))};
}

QString LineReader::commentOf(int node) const {
    const QString comment = m_tree->textOf(node, "C");
    const bool repeats = comment == name || (!name.isEmpty() && comment.startsWith(name + "\n\n"));
    return repeats ? comment.sliced(name.size()).trimmed() : comment;
}

go::Diagram LineReader::board() const {
    go::Diagram diagram = *m_board;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (const go::Stone stone = m_replay.stones()[cell]; stone != go::Stone::None)
            diagram.points[cell] = {.stone = stone};
    }
    diagram.firstColor = m_toPlay;
    return diagram;
}

void LineReader::applySettings(Figure& figure) {
    if (figure.moves.empty())
        figure.start = board();
    figure.start.caption = std::exchange(name, {});
    figure.start.coordinates = m_coordinates;
    figure.dimmed = m_dimmed;
    figure.view = m_view;
}

bool LineReader::readSettings(int node) {
    const QSize size = m_replay.size();
    if (m_tree->find(node, "VW"))
        m_view = {};
    if (m_tree->find(node, "DD"))
        m_dimmed = {size.width(), size.height()};
    bool dims = false;
    for (const Value& value : m_tree->values(node)) {
        const QStringView raw = m_tree->raw(value).trimmed();
        if (value.key == key("VW")) {
            m_view |= areaOn(size, raw);
        } else if (value.key == key("DD")) {
            for (const Cell cell : CellsOf(areaOn(size, raw)))
                m_dimmed[cell] = 1;
            dims = dims || !raw.isEmpty();
        } else if (value.key == key("PL") && !raw.isEmpty()) {
            m_toPlay = playerIn(raw);
        } else if (value.key == key("FG")) {
            const Composed parts = composed(raw);
            m_coordinates = showsCoordinates(parts.first);
            name = plainText(parts.second.value_or(QStringView()));
        }
    }
    return dims;
}

bool hasValue(const Tree& tree, int node, bool (*matches)(const Value&)) {
    const std::span<const Value> values = tree.values(node);
    return std::ranges::any_of(values, matches);
}

QString lossAt(int move, const QString& message) {
    return (move == 0 ? Tr::tr("Start position") : Tr::tr("Move %1").arg(move)) + ": " + message;
}

QString lossOfMarks(const Tree& tree, int node, QSize board) {
    return withPlaces(tree, node, board, isAnnotation, Tr::tr("Marks are shown only where a diagram ends."));
}

QString lossOfTerritory(const Tree& tree, int node, QSize board, bool showsTerritory) {
    const auto isLost = [&](const Value& value) {
        return (isTerritory(value) && !showsTerritory) || value.key == key("SL");
    };
    return hasValue(tree, node, [](const Value& value) { return isTerritory(value) || value.key == key("SL"); })
               ? withPlaces(tree, node, board, isLost, Tr::tr("Territory and selected points are not shown."))
               : QString();
}

} // namespace boardmark::sgf
