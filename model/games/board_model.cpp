#include "model/games/board_model.h"

#include "model/games/description.h"
#include "model/games/rules.h"

namespace boardmark {

void BoardModel::setDiagram(std::optional<Diagram> diagram) {
    update(std::move(diagram), std::nullopt);
}

void BoardModel::setStep(std::optional<int> moves) {
    if (moves ? m_diagram.has_value() : m_step.has_value())
        update(m_diagram, moves);
}

void BoardModel::showInstead(const Diagram& picture) {
    update(m_diagram, m_step.value_or(0), picture);
}

void BoardModel::update(std::optional<Diagram> diagram, std::optional<int> step, std::optional<Diagram> picture) {
    const std::optional<Diagram> before = shown();
    const std::optional<Diagram>& next = picture ? picture : diagram;
    const bool reshaped = !before || !next || !sameShape(*before, *next);
    if (reshaped)
        beginResetModel();
    m_diagram = std::move(diagram);
    m_step = step;
    m_stepPicture =
        step && !picture ? std::optional(rulesOf(*m_diagram).stepOf(*m_diagram, *step)) : std::move(picture);
    if (reshaped) {
        endResetModel();
    } else {
        for (const Cell cell : CellsOf(areaOf(*before))) {
            if (!sameCell(*before, *shown(), cell))
                emit dataChanged(index(cell.y(), cell.x()), index(cell.y(), cell.x()));
        }
        if (!differsInCellsOnly(*before, *shown()))
            emit detailsChanged();
    }
    emit updated();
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
    return shown() && !parent.isValid() ? areaOf(*shown()).height() : 0;
}

int BoardModel::columnCount(const QModelIndex& parent) const {
    return shown() && !parent.isValid() ? areaOf(*shown()).width() : 0;
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    const Cell cell(index.column(), index.row());
    if (!shown() || !hasCell(*shown(), cell) || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    return describeCell(*shown(), cell);
}

} // namespace boardmark
