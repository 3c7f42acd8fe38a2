// The slider that steps through the moves of the current line, with the name of the move that is shown.
#pragma once

#include "model/games/board_model.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace boardmark {

class StepSlider : public QWidget {
public:
    explicit StepSlider(BoardModel& model);

private:
    void showStep();

    BoardModel& m_model;
    QSlider* m_slider;
    QLabel* m_name;
};

} // namespace boardmark
