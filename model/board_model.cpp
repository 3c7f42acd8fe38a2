#include "model/board_model.h"

#include "model/description.h"

namespace boardmark {

void BoardModel::setDiagram(std::optional<Diagram> diagram) {
    if (diagram == m_diagram) {
        m_diagram = std::move(diagram); // for its incidental details
        return;
    }
    if (!diagram || !m_diagram || gameOf(*diagram) != gameOf(*m_diagram) || areaOf(*diagram) != areaOf(*m_diagram)) {
        beginResetModel();
        m_diagram = std::move(diagram);
        endResetModel();
    } else {
        const Diagram before = std::exchange(*m_diagram, std::move(*diagram));
        for (const Cell cell : CellsOf(areaOf(before))) {
            if (!sameCell(before, *m_diagram, cell))
                emit dataChanged(index(cell.y(), cell.x()), index(cell.y(), cell.x()));
        }
    }
    emit diagramChanged();
}

std::optional<Cell> BoardModel::cursor() const {
    const QModelIndex current = m_selection.currentIndex();
    return current.isValid() ? std::optional(Cell(current.column(), current.row())) : std::nullopt;
}

void BoardModel::setCursor(Cell cell) {
    m_selection.setCurrentIndex(index(cell.y(), cell.x()), QItemSelectionModel::NoUpdate);
}

QRect BoardModel::selection() const {
    if (!m_selection.hasSelection())
        return {};
    const QItemSelectionRange range = m_selection.selection().constFirst();
    return {range.left(), range.top(), range.width(), range.height()};
}

void BoardModel::select(QRect area) {
    if (area.isEmpty())
        m_selection.clearSelection();
    else
        m_selection.select({index(area.top(), area.left()), index(area.bottom(), area.right())},
                           QItemSelectionModel::ClearAndSelect);
}

int BoardModel::rowCount(const QModelIndex& parent) const {
    return m_diagram && !parent.isValid() ? areaOf(*m_diagram).height() : 0;
}

int BoardModel::columnCount(const QModelIndex& parent) const {
    return m_diagram && !parent.isValid() ? areaOf(*m_diagram).width() : 0;
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    const Cell cell(index.column(), index.row());
    if (!m_diagram || !hasCell(*m_diagram, cell) || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    return describeCell(*m_diagram, cell);
}

} // namespace boardmark
