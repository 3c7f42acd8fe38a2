// The caption, options and move slider of a Go diagram, under the board.
#pragma once

#include "views/controls/options_panel.h"

class QAbstractButton;
class QComboBox;
class QSpinBox;

namespace boardmark {

class GoOptions final : public OptionsPanel {
public:
    explicit GoOptions(BoardModel& model);

    void focusCaption(bool isAbove) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const go::Diagram& position() const { return std::get<go::Diagram>(diagram()); }
    void updateControls() override;
    void addHeaderControls();
    void addEdgeButtons(QBoxLayout& row);

    QBoxLayout* m_lower;
    QBoxLayout* m_moveRow;
    QBoxLayout* m_boardRow;
    QLineEdit* m_caption;
    QComboBox* m_firstColor;
    QSpinBox* m_firstNumber;
    QSpinBox* m_size;
    QAbstractButton* m_coordinates;
    std::array<QAbstractButton*, 4> m_edges{};
};

} // namespace boardmark
