#pragma once

// The FEN of the current chess diagram, and a control for each of its fields.

#include "model/chess/diagram.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace boardmark {

class PositionControls : public QWidget {
    Q_OBJECT

public:
    explicit PositionControls(QWidget* parent = nullptr);

    void showDiagram(const chess::Diagram& diagram);

signals:
    /// Consecutive edits from the same `control` are one undo step.
    void edited(const boardmark::chess::Diagram& diagram, const QString& title, const QObject* control);
    void declined(const QString& reason);
    void finished();

private:
    void connectControls();
    void applyFen();

    chess::Diagram m_diagram;
    QLineEdit* m_fen;
    QLabel* m_count;
    QComboBox* m_turn;
    /// In the order "KQkq".
    std::array<QAbstractButton*, 4> m_castling{};
    QComboBox* m_enPassant;
    QSpinBox* m_moveNumber;
};

} // namespace boardmark
