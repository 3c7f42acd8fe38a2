#include "app/window/browser/excerpt_form.h"

#include "model/text/tr.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace boardmark {
namespace {

template <typename Control>
Control* namedControl(const char* name, const QString& title) {
    auto* control = new Control;
    control->setObjectName(name);
    control->setAccessibleName(title);
    if constexpr (std::is_same_v<Control, QCheckBox>)
        control->setText(title);
    if constexpr (std::is_same_v<Control, QComboBox>) {
        control->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        control->setMinimumContentsLength(16);
    }
    return control;
}

QWidget* sideBySide(const std::vector<QWidget*>& controls) {
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    for (QWidget* control : controls)
        row->addWidget(control);
    return widget;
}

} // namespace

ExcerptForm::ExcerptForm(QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout(this)), m_scope(namedControl<QComboBox>("take", Tr::tr("Include"))),
      m_first(namedControl<QSpinBox>("first", Tr::tr("From move"))),
      m_last(namedControl<QSpinBox>("last", Tr::tr("Up to move"))), m_range(sideBySide({m_first, m_last})),
      m_figureMoves(namedControl<QSpinBox>("figureMoves", Tr::tr("Moves in a figure"))),
      m_comments(namedControl<QCheckBox>("comments", Tr::tr("With comments"))),
      m_fromOne(namedControl<QCheckBox>("fromOne", Tr::tr("Number from 1"))),
      m_crop(namedControl<QCheckBox>("crop", Tr::tr("Crop to the stones"))),
      m_format(namedControl<QComboBox>("format", Tr::tr("Format"))),
      m_encoding(namedControl<QComboBox>("encoding", Tr::tr("Encoding"))) {
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    m_form->addRow(m_scope->accessibleName(), m_scope);
    m_form->addRow(Tr::tr("Move range"), m_range);
    m_form->addRow(Tr::tr("Per figure"), m_figureMoves);
    m_form->addRow(m_format->accessibleName(), m_format);
    m_form->addRow(m_encoding->accessibleName(), m_encoding);
    m_form->addRow(m_comments);
    m_form->addRow(m_fromOne);
    m_form->addRow(m_crop);
    m_comments->setChecked(true);
    m_figureMoves->setRange(1, 999);
    m_figureMoves->setValue(50);
    m_figureMoves->setSuffix(u' ' + Tr::tr("moves"));

    connect(m_scope, &QComboBox::currentIndexChanged, this, &ExcerptForm::showRows);
    for (const QComboBox* box : {m_scope, m_format})
        connect(box, &QComboBox::currentIndexChanged, this, &ExcerptForm::changed);
    for (const QCheckBox* box : {m_comments, m_fromOne, m_crop})
        connect(box, &QCheckBox::toggled, this, &ExcerptForm::changed);
    connect(m_figureMoves, &QSpinBox::valueChanged, this, &ExcerptForm::changed);
    connect(m_first, &QSpinBox::valueChanged, this, &ExcerptForm::firstChosen);
    connect(m_last, &QSpinBox::valueChanged, this, &ExcerptForm::lastChosen);
    connect(m_encoding, &QComboBox::currentIndexChanged, this,
            [this] { emit encodingChosen(m_encoding->currentData().toString().toLatin1()); });
}

void ExcerptForm::setRecord(const Record& record) {
    using Scope = ExcerptOptions::Scope;
    if (std::exchange(m_game, record.game()) == record.game())
        return;
    const QSignalBlocker blocker(this);
    m_numbersMoves = record.showsNumberedMoves();
    m_scope->clear();
    const auto offer = [&](const QString& title, Scope scope) { m_scope->addItem(title, static_cast<int>(scope)); };
    offer(Tr::tr("This variation (V)"), Scope::Variation);
    offer(Tr::tr("This position (P)"), Scope::Position);
    offer(Tr::tr("The selected moves (M)"), Scope::Moves);
    offer(Tr::tr("The ticked positions (T)"), Scope::Ticked);
    if (m_numbersMoves) {
        offer(Tr::tr("All variations"), Scope::AllVariations);
        offer(Tr::tr("The game as figures"), Scope::Figures);
    } else {
        offer(Tr::tr("A diagram after every move"), Scope::EveryMove);
    }
    offer(Tr::tr("All listed games"), Scope::Games);
    offer(Tr::tr("The start of each listed game"), Scope::Starts);
    m_format->clear();
    m_format->addItem(Tr::tr("Same as the document"));
    for (const Format* format : allFormats()) {
        if (format->game() == record.game())
            m_format->addItem(format->title(), format->id());
    }
    showRows();
}

/// The likely encodings come first, each with a sample of the record's non-ASCII text.
void ExcerptForm::setEncodings(const EncodingGuess& guess) {
    const QSignalBlocker blocker(this);
    m_encoding->clear();
    for (const QByteArray& encoding :
         QList<QByteArray>{guess.encoding} + guess.alternatives + encodingsWith(guess.encoding)) {
        const QString name = QString::fromLatin1(encoding);
        const bool likely = guess.doubtful && m_encoding->count() <= guess.alternatives.size();
        if (m_encoding->findData(name, Qt::UserRole, Qt::MatchFixedString) < 0)
            m_encoding->addItem(likely ? name + ": " + guess.preview(encoding) : name, name);
    }
    m_form->setRowVisible(m_encoding, !guess.encoding.isEmpty());
}

void ExcerptForm::showMoves(int first, int last, int count) {
    const QSignalBlocker blocker(this);
    // Set only what differs, so as not to disturb a half-typed number.
    const auto show = [](QSpinBox& field, int lowest, int highest, int value) {
        if (field.maximum() != highest || field.minimum() != lowest)
            field.setRange(lowest, highest);
        if (field.value() != value)
            field.setValue(value);
    };
    show(*m_first, 1, std::max(count, 1), first);
    show(*m_last, 0, count, last);
}

void ExcerptForm::setScope(ExcerptOptions::Scope scope) {
    m_scope->setCurrentIndex(m_scope->findData(static_cast<int>(scope)));
}

void ExcerptForm::showRows() {
    const bool figures = options().scope == ExcerptOptions::Scope::Figures;
    m_form->setRowVisible(m_range, !figures);
    m_form->setRowVisible(m_figureMoves, figures);
    m_form->setRowVisible(m_fromOne, m_numbersMoves);
    m_form->setRowVisible(m_crop, m_numbersMoves);
}

ExcerptOptions ExcerptForm::options() const {
    return {static_cast<ExcerptOptions::Scope>(m_scope->currentData().toInt()), m_comments->isChecked(),
            m_fromOne->isChecked(), m_crop->isChecked(), m_figureMoves->value()};
}

const Format* ExcerptForm::format() const {
    return formatNamed(m_format->currentData().toString());
}

} // namespace boardmark
