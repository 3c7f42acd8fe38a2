#include "views/go/go_options.h"

#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "model/text/tr.h"
#include "views/controls/step_slider.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace boardmark {
namespace {

/// Shows a faint square with one side drawn in, in the palette's colours.
class EdgeButton final : public QToolButton {
public:
    explicit EdgeButton(Qt::Edge side) : m_side(side) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        painter.translate(QRectF(rect()).center().toPoint());
        QColor ink = palette().color(QPalette::ButtonText);
        const QPoint out = go::towards(m_side) * 5;
        painter.setPen(QPen(ink, isChecked() ? 3 : 1));
        painter.drawLine(out - out.transposed(), out + out.transposed());
        ink.setAlpha(70);
        painter.setPen(ink);
        painter.drawRect(-5, -5, 10, 10);
    }

private:
    Qt::Edge m_side;
};

QSpinBox* spinBox(const char* name, int lowest, int highest) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

GoOptions::GoOptions(BoardModel& board)
    : OptionsPanel(board, Game::Go), m_lower(new QVBoxLayout), m_moveRow(new QHBoxLayout), m_boardRow(new QHBoxLayout),
      m_firstColor(new QComboBox), m_firstNumber(spinBox("firstNumber", 0, 9999)),
      m_size(spinBox("boardSize", 1, maxBoardSide)), m_coordinates(new QCheckBox(Tr::tr("Coordinates"))) {
    auto* rows = new QVBoxLayout(this);
    auto* upper = new QHBoxLayout;
    rows->addLayout(upper);
    rows->addLayout(m_lower);
    m_lower->addLayout(m_moveRow);
    m_lower->addLayout(m_boardRow);

    m_caption = addCaptionField(*upper, Tr::tr("Caption"), [this](const QString& text) {
        go::Diagram changed = position();
        changed.caption = QString(text).replace(QStringLiteral("\\n"), QStringLiteral("\n"));
        return changed;
    });
    m_caption->setToolTip(Tr::tr("\\n starts a new line."));
    upper->addWidget(new StepSlider(board));

    addHeaderControls();
    addEdgeButtons(*m_boardRow);
}

/// The two lower rows share a line if it is wide enough for their labels.
void GoOptions::resizeEvent(QResizeEvent* /*event*/) {
    const int needed = m_moveRow->sizeHint().width() + m_lower->spacing() + m_boardRow->sizeHint().width();
    const bool fits = m_moveRow->direction() == QBoxLayout::LeftToRight && needed <= layout()->contentsRect().width();
    m_lower->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void GoOptions::addHeaderControls() {
    m_firstColor->addItems({Tr::tr("Black"), Tr::tr("White")});
    addLabelled(*m_moveRow, Tr::tr("First move"), m_firstColor);
    addLabelled(*m_moveRow, Tr::tr("numbered"), m_firstNumber);
    m_firstNumber->setAccessibleName(Tr::tr("First number"));
    m_moveRow->addStretch();
    m_boardRow->addWidget(m_coordinates);
    m_boardRow->addStretch();
    addLabelled(*m_boardRow, Tr::tr("Board size"), m_size);
    m_boardRow->addStretch();

    connect(m_firstColor, &QComboBox::activated, this, [this](int index) {
        request(go::withFirstColor(position(), index == 0 ? go::Stone::Black : go::Stone::White), Tr::tr("First move"));
    });
    connect(m_firstNumber, &QSpinBox::valueChanged, this, [this](int number) {
        request(go::withFirstNumber(position(), number), Tr::tr("First number"), m_firstNumber);
    });
    connect(m_coordinates, &QAbstractButton::clicked, this, [this](bool on) {
        go::Diagram changed = position();
        changed.coordinates = on;
        request(changed, Tr::tr("Coordinates"));
    });
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        const std::optional<go::Diagram> resized = go::withBoardSize(position(), size);
        request(resized.value_or(position()), Tr::tr("Size"), m_size);
        if (!resized)
            emit declined(Tr::tr("The position does not fit on that board."));
    });
}

void GoOptions::addEdgeButtons(QBoxLayout& row) {
    const std::array names{Tr::tr("Top edge"), Tr::tr("Right edge"), Tr::tr("Bottom edge"), Tr::tr("Left edge")};
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(1);
    buttons->addWidget(new QLabel(Tr::tr("Edges")), 1);
    buttons->addSpacing(5);
    row.addLayout(buttons);
    for (size_t i = 0; i < go::sides.size(); ++i) {
        const Qt::Edge side = go::sides[i];
        m_edges[i] = new EdgeButton(side);
        m_edges[i]->setCheckable(true);
        m_edges[i]->setAccessibleName(names[i]);
        m_edges[i]->setToolTip(names[i]);
        buttons->addWidget(m_edges[i]);
        connect(m_edges[i], &QAbstractButton::clicked, this, [this, side, title = names[i]](bool on) {
            go::Diagram changed = position();
            changed.edges.setFlag(side, on);
            request(changed, title);
        });
    }
}

void GoOptions::updateControls() {
    const go::Diagram& shown = position();
    const QSignalBlocker numberBlocker(m_firstNumber);
    const QSignalBlocker sizeBlocker(m_size);
    setCaption(*m_caption, QString(shown.caption).replace(u'\n', QStringLiteral("\\n")));
    m_firstColor->setCurrentIndex(shown.firstColor == go::Stone::Black ? 0 : 1);
    if (m_firstNumber->value() != shown.firstNumber)
        m_firstNumber->setValue(shown.firstNumber);
    if (const int size = go::boardSize(shown).width(); m_size->value() != size)
        m_size->setValue(size);
    m_coordinates->setChecked(shown.coordinates);
    for (size_t i = 0; i < go::sides.size(); ++i)
        m_edges[i]->setChecked(shown.edges.testFlag(go::sides[i]));
}

void GoOptions::focusCaption(bool /*isAbove*/) {
    m_caption->setFocus(Qt::ShortcutFocusReason);
}

} // namespace boardmark
