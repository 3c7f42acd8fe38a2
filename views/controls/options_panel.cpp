#include "views/controls/options_panel.h"

#include "views/controls/window_keys.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace boardmark {
namespace {

class CaptionField final : public QLineEdit {
protected:
    bool event(QEvent* event) override { return leaveShortcutToWindow(event) || QLineEdit::event(event); }
};

} // namespace

OptionsPanel::OptionsPanel(BoardModel& model, Game game) : m_model(model), m_game(game) {
    connect(&model, &BoardModel::updated, this, &OptionsPanel::refresh);
}

void OptionsPanel::refresh() {
    // The controls of a panel that is not in use must not act on the other game's diagram.
    const bool inUse = m_model.diagram() && gameOf(diagram()) == m_game;
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->blockSignals(!inUse);
    if (!inUse)
        return;
    const QScopedValueRollback updating(m_updating, true);
    updateControls();
}

void OptionsPanel::setUpright(bool isUpright) {
    if (std::exchange(m_isUpright, isUpright) == isUpright)
        return;
    // The rows turn, and what stands together in a row stays side by side.
    for (QHBoxLayout* row : findChildren<QHBoxLayout*>()) {
        if (qobject_cast<QVBoxLayout*>(row->parent()))
            row->setDirection(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }
}

void OptionsPanel::request(const Diagram& changed, const QString& title, const QObject* control) {
    if (m_updating)
        return;
    const QScopedValueRollback requester(m_requester, control);
    emit edited(changed, title, control);
    refresh();
}

QLineEdit* OptionsPanel::addCaptionField(QBoxLayout& row, const QString& name,
                                         const std::function<Diagram(const QString&)>& change) {
    auto* field = new CaptionField;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setMaxLength(std::numeric_limits<int>::max());
    row.addWidget(field, 1);
    connect(field, &QLineEdit::textEdited, this,
            [=, this](const QString& text) { request(change(text), name, field); });
    connect(field, &QLineEdit::editingFinished, this, &OptionsPanel::refresh);
    connect(field, &QLineEdit::returnPressed, this, &OptionsPanel::finished);
    return field;
}

void OptionsPanel::setCaption(QLineEdit& field, const QString& text) const {
    if (&field == m_requester || field.text() == text)
        return;
    field.setText(text);
    if (!field.hasFocus())
        field.setCursorPosition(0);
}

QLineEdit* newTextField() {
    return new CaptionField;
}

void addLabelled(QBoxLayout& row, const QString& label, QWidget* control) {
    auto* text = new QLabel(label);
    text->setBuddy(control);
    control->setAccessibleName(label);
    auto* pair = new QHBoxLayout;
    pair->addWidget(text);
    pair->addWidget(control, 1);
    row.addLayout(pair, control->sizePolicy().horizontalPolicy() == QSizePolicy::Expanding ? 1 : 0);
}

} // namespace boardmark
