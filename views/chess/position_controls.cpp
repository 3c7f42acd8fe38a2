#include "views/chess/position_controls.h"

#include "model/chess/fields.h"
#include "model/text/tr.h"
#include "views/controls/options_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace boardmark {

namespace {

constexpr QStringView castlingRights = u"KQkq";

} // namespace

PositionControls::PositionControls(QWidget* parent)
    : QWidget(parent), m_fen(newTextField()), m_count(new QLabel), m_turn(new QComboBox), m_enPassant(new QComboBox),
      m_moveNumber(new QSpinBox) {
    auto* rows = new QVBoxLayout(this);
    auto* upper = new QHBoxLayout;
    auto* lower = new QHBoxLayout;
    rows->setContentsMargins({});
    rows->addLayout(upper);
    rows->addLayout(lower);

    addLabelled(*upper, Tr::tr("FEN"), m_fen);
    m_count->setToolTip(Tr::tr("Number of white and black pieces"));
    m_count->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("(16+16) ")));
    upper->addWidget(m_count);

    m_turn->addItems({Tr::tr("White to move"), Tr::tr("Black to move")});
    m_turn->setPlaceholderText(Tr::tr("Either side"));
    m_turn->setAccessibleName(Tr::tr("Side to move"));
    lower->addWidget(m_turn);
    lower->addStretch();
    const std::array names{Tr::tr("White may castle short"), Tr::tr("White may castle long"),
                           Tr::tr("Black may castle short"), Tr::tr("Black may castle long")};
    auto* castling = new QGridLayout;
    castling->setVerticalSpacing(0);
    lower->addLayout(castling);
    castling->addWidget(new QLabel(Tr::tr("White castles")), 0, 0);
    castling->addWidget(new QLabel(Tr::tr("Black castles")), 1, 0);
    for (int index = 0; index < std::ssize(m_castling); ++index) {
        QAbstractButton* button = m_castling[index] = new QCheckBox(index % 2 == 0 ? Tr::tr("short") : Tr::tr("long"));
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        castling->addWidget(button, index / 2, 1 + index % 2);
    }
    lower->addStretch();
    addLabelled(*lower, Tr::tr("e.p."), m_enPassant);
    m_enPassant->setAccessibleName(Tr::tr("En passant"));
    m_enPassant->setToolTip(m_enPassant->accessibleName());
    m_enPassant->setMinimumContentsLength(2);
    lower->addStretch();
    m_moveNumber->setRange(1, 9999);
    m_moveNumber->setKeyboardTracking(false);
    addLabelled(*lower, Tr::tr("Move"), m_moveNumber);
    m_turn->setFocusPolicy(Qt::TabFocus);
    m_enPassant->setFocusPolicy(Qt::TabFocus);
    connectControls();
}

void PositionControls::connectControls() {
    const auto set = [this](chess::Field field, const QString& value, const QWidget* control) {
        emit edited(chess::withField(m_diagram, field, value), control->accessibleName(),
                    control == m_moveNumber ? control : nullptr);
    };
    connect(m_fen, &QLineEdit::editingFinished, this, &PositionControls::applyFen);
    connect(m_fen, &QLineEdit::returnPressed, this, [this] {
        if (chess::withFen(m_diagram, m_fen->text()))
            emit finished();
    });
    connect(m_turn, &QComboBox::activated, this,
            [=, this](int index) { set(chess::Turn, index == 0 ? "w" : "b", m_turn); });
    connect(m_enPassant, &QComboBox::textActivated, this,
            [=, this](const QString& square) { set(chess::EnPassant, square, m_enPassant); });
    connect(m_moveNumber, &QSpinBox::valueChanged, this,
            [=, this](int number) { set(chess::MoveNumber, QString::number(number), m_moveNumber); });
    for (QAbstractButton* button : m_castling) {
        connect(button, &QAbstractButton::clicked, this, [=, this] {
            QString rights;
            for (qsizetype index = 0; index < castlingRights.size(); ++index)
                rights += m_castling[index]->isChecked() ? castlingRights.sliced(index, 1) : QStringView();
            set(chess::Castling, rights.isEmpty() ? "-" : rights, button);
        });
    }
}

void PositionControls::applyFen() {
    if (!m_fen->isModified())
        return;
    const Result<chess::Diagram> changed = chess::withFen(m_diagram, m_fen->text());
    m_fen->setModified(!changed);
    if (changed)
        emit edited(*changed, Tr::tr("FEN"), nullptr);
    else
        emit declined(changed.error());
}

void PositionControls::showDiagram(const chess::Diagram& diagram) {
    m_diagram = diagram;
    const chess::Diagram known = chess::withInferredFields(diagram);
    const QStringList fields = chess::completeFields(known);
    const std::optional<QString> fen = chess::fenOf(known);
    const bool white = fields[chess::Turn] == u"w";
    setEnabled(fen.has_value());
    m_fen->setText(fen.value_or(QString()));
    m_fen->setCursorPosition(0);
    m_count->setText(chess::pieceCount(diagram));
    m_turn->setCurrentIndex(known.fenFields.isEmpty() ? -1 : static_cast<int>(!white));
    for (qsizetype index = 0; index < castlingRights.size(); ++index) {
        m_castling[index]->setChecked(fields[chess::Castling].contains(castlingRights[index]));
        m_castling[index]->setEnabled(m_castling[index]->isChecked() ||
                                      chess::possibleCastling(diagram).contains(castlingRights[index]));
    }
    QStringList squares =
        QStringList("-") + chess::possibleEnPassant(diagram, white) + QStringList(fields[chess::EnPassant]);
    squares.removeDuplicates();
    m_enPassant->clear();
    m_enPassant->addItems(squares);
    m_enPassant->setCurrentText(fields[chess::EnPassant]);
    const QSignalBlocker quiet(m_moveNumber);
    if (const int number = fields[chess::MoveNumber].toInt(); m_moveNumber->value() != number)
        m_moveNumber->setValue(number);
}

} // namespace boardmark
