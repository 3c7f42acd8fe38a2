// The captions and options of a chess diagram, under the board.
#pragma once

#include "views/controls/options_panel.h"

class QAbstractButton;
class QComboBox;
class QSpinBox;

namespace boardmark {

class PositionControls;

/// The boards offered in menus.
std::vector<chess::Board> usualBoards();
QString boardTitle(const chess::Board& board);

class ChessOptions final : public OptionsPanel {
public:
    explicit ChessOptions(BoardModel& model);

    void focusCaption(bool isAbove) override;

private:
    const chess::Diagram& position() const { return std::get<chess::Diagram>(diagram()); }
    template <typename Value>
    chess::Diagram with(Value chess::Diagram::*member, const Value& value) const;
    void updateControls() override;
    /// The wiki template's options, which a button pops up.
    QWidget* makeLayoutControls();
    /// A choice between both, either or neither of two opposite sides.
    QComboBox* addLabelChoice(QBoxLayout& row, const QString& title, Qt::Edge side, const QStringList& names);

    QLineEdit* m_header;
    QLineEdit* m_footer;
    std::vector<chess::Board> m_boards = usualBoards();
    QComboBox* m_board;
    QComboBox* m_alignment;
    QComboBox* m_letters;
    QComboBox* m_numbers;
    QSpinBox* m_size;
    QAbstractButton* m_flipped;
    PositionControls* m_position;
};

} // namespace boardmark
