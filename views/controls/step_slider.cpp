#include "views/controls/step_slider.h"

#include "model/text/tr.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace boardmark {

StepSlider::StepSlider(BoardModel& model) : m_model(model), m_slider(new QSlider(Qt::Horizontal)), m_name(new QLabel) {
    m_slider->setAccessibleName(Tr::tr("Step through the moves"));
    m_slider->setToolTip(m_slider->accessibleName());
    m_slider->setPageStep(1);
    m_slider->setMinimumWidth(60);
    m_slider->setMaximumWidth(120);
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_name->setTextFormat(Qt::PlainText);
    m_name->setFixedWidth(std::max(fontMetrics().horizontalAdvance(Tr::tr("All moves")),
                                   fontMetrics().horizontalAdvance(Tr::tr("Move %1").arg(99999))) +
                          4);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_slider);
    row->addWidget(m_name);
    connect(m_slider, &QSlider::valueChanged, &model, &BoardModel::requestLineStep);
    connect(&model, &BoardModel::updated, this, &StepSlider::showStep);
    connect(&model, &BoardModel::lineChanged, this, &StepSlider::showStep);
    showStep();
}

void StepSlider::showStep() {
    const QSignalBlocker blocker(m_slider);
    const PositionInLine line = m_model.positionInLine();
    setEnabled(line.total > 0);
    m_slider->setRange(0, line.total);
    m_slider->setValue(line.shown);
    m_name->setText(line.name);
}

} // namespace boardmark
