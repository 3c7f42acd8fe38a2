#include "parsers/records/sgf/figure_marks.h"

namespace boardmark::sgf {

FigureMarks::FigureMarks(const Tree& tree, int node, QSize board) {
    const Value* move = tree.moveOf(node);
    for (const Value& value : tree.values(node)) {
        if (!isAnnotation(value) || (value.key == key("CR") && move && tree.raw(value) == tree.raw(*move)))
            continue;
        const Composed parts = composed(tree.raw(value));
        const auto* mark =
            std::ranges::find_if(markProperties, [&](const MarkProperty& own) { return value.key == key(own.name); });
        const QString label = value.key == key("LB") ? plainText(parts.second.value_or(QStringView())) : QString();
        if (mark == markProperties.end() && (label.isEmpty() || numberIn(label))) {
            m_endsFigure = true;
            continue;
        }
        std::vector<Cell>& cells = m_places[label.isEmpty() ? u' ' + QString(mark->name) : label];
        for (const Cell cell : CellsOf(areaOn(board, label.isEmpty() ? tree.raw(value) : parts.first)))
            cells.push_back(cell);
    }
}

QString FigureMarks::nameAt(Cell cell) const {
    for (const auto& [name, cells] : m_places) {
        if (std::ranges::find(cells, cell) != cells.end())
            return name;
    }
    return {};
}

QString FigureMarks::letterAt(Cell cell) const {
    const QString name = nameAt(cell);
    return name.startsWith(u' ') ? QString() : name;
}

std::vector<Cell> FigureMarks::cells() const {
    std::vector<Cell> all;
    for (const auto& place : m_places)
        all.insert(all.end(), place.second.begin(), place.second.end());
    return all;
}

bool FigureMarks::conflictsWith(const FigureMarks& other) const {
    return std::ranges::any_of(other.m_places, [&](const auto& place) {
        const auto own = m_places.find(place.first);
        return own != m_places.end()
                   ? own->second != place.second
                   : std::ranges::any_of(place.second, [&](Cell cell) { return !nameAt(cell).isEmpty(); });
    });
}

void FigureMarks::add(const FigureMarks& other) {
    m_places.insert(other.m_places.begin(), other.m_places.end());
    m_endsFigure = m_endsFigure || other.m_endsFigure;
}

} // namespace boardmark::sgf
