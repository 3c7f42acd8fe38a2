#pragma once

#include "model/diagram.h"

#include <QAbstractTableModel>
#include <QItemSelectionModel>

namespace boardmark {

/// The live form of the current diagram, with the keyboard cursor and the selected rectangle.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::optional<Diagram>& diagram() const { return m_diagram; }
    /// Reports only the cells that differ, unless the board changes its shape.
    void setDiagram(std::optional<Diagram> diagram);

    const QItemSelectionModel& selectionModel() const { return m_selection; }
    std::optional<Cell> cursor() const;
    void setCursor(Cell cell);
    /// Empty if nothing is selected.
    QRect selection() const;
    void select(QRect area);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// After any change, also of caption, lines or options.
    void diagramChanged();

private:
    std::optional<Diagram> m_diagram;
    QItemSelectionModel m_selection{this};
};

} // namespace boardmark
