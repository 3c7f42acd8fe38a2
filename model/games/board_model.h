// The item model of the current diagram, shared by all views of it.
#pragma once

#include "model/games/diagram.h"

#include <QAbstractTableModel>
#include <QItemSelectionModel>

#include <functional>

namespace boardmark {

/// What the board shows of the current line, counted in steps.
struct PositionInLine {
    int shown = 0;
    int total = 0;
    /// "Move 14" or "5...Nf6"
    QString name;
};

/// The diagram with its step, keyboard cursor and selected rectangle. The table's cells are those of `shown`.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::optional<Diagram>& diagram() const { return m_diagram; }
    /// Ends any stepping.
    void setDiagram(std::optional<Diagram> diagram);

    /// How many moves are shown while stepping through them.
    std::optional<int> step() const { return m_step; }
    void setStep(std::optional<int> moves);
    /// Shows another diagram, of any game and size, until the next step.
    void showInstead(const Diagram& picture);
    /// Set by the owner of the other diagrams, which must also handle `lineStepRequested`.
    void setLineFinder(std::function<PositionInLine()> finder) { m_findLine = std::move(finder); }
    PositionInLine positionInLine() const { return m_findLine ? m_findLine() : PositionInLine(); }
    void requestLineStep(int moves) { emit lineStepRequested(moves); }
    /// The diagram, or while stepping its state at the current step.
    const std::optional<Diagram>& shown() const { return m_step ? m_stepPicture : m_diagram; }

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
    /// The caption, lines or options changed. Changed cells emit `dataChanged`, and a new size resets the model.
    void detailsChanged();
    /// After all other signals, whenever the diagram or the step was set.
    void updated();
    void lineStepRequested(int moves);
    /// `positionInLine` may have changed, though the diagram has not.
    void lineChanged();

private:
    void update(std::optional<Diagram> diagram, std::optional<int> step, std::optional<Diagram> picture = {});

    std::optional<Diagram> m_diagram;
    std::optional<int> m_step;
    std::optional<Diagram> m_stepPicture;
    QItemSelectionModel m_selection{this};
    std::function<PositionInLine()> m_findLine;
};

} // namespace boardmark
