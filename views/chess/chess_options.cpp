#include "views/chess/chess_options.h"

#include "model/chess/shaping.h"
#include "model/text/tr.h"
#include "views/chess/position_controls.h"
#include "views/controls/step_slider.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QWidgetAction>

namespace boardmark {
namespace {

QComboBox* comboBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setMinimumWidth(70);
    return box;
}

/// Selects the item with that data, and adds it first if it is not in the list.
void selectData(QComboBox& box, const QVariant& data, const QString& title) {
    if (box.findData(data) < 0)
        box.addItem(title, data);
    box.setCurrentIndex(box.findData(data));
}

} // namespace

std::vector<chess::Board> usualBoards() {
    std::vector<chess::Board> boards;
    for (const chess::BoardType& type : chess::boardTypes())
        boards.push_back(chess::Board::of(type.family));
    for (const int side : {5, 6, 9, 10})
        boards.push_back(chess::Board::sized(side, side));
    return boards;
}

QString boardTitle(const chess::Board& board) {
    switch (board.family) {
    case chess::Family::Standard: return Tr::tr("Standard board");
    case chess::Family::Small: return Tr::tr("Small board");
    case chess::Family::Chaturanga: return Tr::tr("Chaturanga");
    case chess::Family::Mutation: return Tr::tr("Mutation chess");
    case chess::Family::Omega: return Tr::tr("Omega chess");
    case chess::Family::Raumschach: return Tr::tr("Raumschach");
    case chess::Family::Alice: return Tr::tr("Alice chess");
    case chess::Family::Bughouse: return Tr::tr("Bughouse");
    case chess::Family::Sized: break;
    }
    return QStringLiteral("%1×%2").arg(board.ranks).arg(board.files);
}

template <typename Value>
chess::Diagram ChessOptions::with(Value chess::Diagram::*member, const Value& value) const {
    chess::Diagram changed = position();
    changed.*member = value;
    return changed;
}

ChessOptions::ChessOptions(BoardModel& model)
    : OptionsPanel(model, Game::Chess), m_board(comboBox(Tr::tr("Template"))),
      m_alignment(comboBox(Tr::tr("Alignment"))), m_size(new QSpinBox),
      m_flipped(new QCheckBox(Tr::tr("From Black's side"))), m_position(new PositionControls) {
    auto* rows = new QVBoxLayout(this);
    auto* upper = new QHBoxLayout;
    rows->addLayout(upper);
    rows->addWidget(m_position);
    connect(m_position, &PositionControls::edited, this,
            [this](const chess::Diagram& changed, const QString& title, const QObject* control) {
                request(changed, title, control);
            });
    connect(m_position, &PositionControls::declined, this, &OptionsPanel::declined);
    connect(m_position, &PositionControls::finished, this, &OptionsPanel::finished);
    m_header = addCaptionField(*upper, Tr::tr("Header"),
                               [this](const QString& text) { return with(&chess::Diagram::header, text); });
    m_footer = addCaptionField(*upper, Tr::tr("Footer"),
                               [this](const QString& text) { return with(&chess::Diagram::footer, text); });
    upper->addWidget(new StepSlider(model));
    upper->addWidget(m_flipped);
    connect(m_flipped, &QAbstractButton::clicked, this,
            [this](bool on) { request(with(&chess::Diagram::reversed, on), Tr::tr("Flip the view")); });

    auto* layout = new QPushButton(Tr::tr("Layout"));
    auto* menu = new QMenu(layout);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(makeLayoutControls());
    menu->addAction(holder);
    layout->setMenu(menu);
    upper->addWidget(layout);
}

QWidget* ChessOptions::makeLayoutControls() {
    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    for (const chess::Board& board : m_boards)
        m_board->addItem(boardTitle(board));
    column->addWidget(m_board, 1);
    connect(m_board, &QComboBox::activated, this, [this](int index) {
        const std::optional<chess::Diagram> moved = chess::withBoard(position(), m_boards[index]);
        request(moved.value_or(position()), Tr::tr("Template"));
        if (!moved)
            emit declined(Tr::tr("The position does not fit on that board."));
    });

    m_alignment->addItem(Tr::tr("Right of the text"), QStringLiteral("tright"));
    m_alignment->addItem(Tr::tr("Left of the text"), QStringLiteral("tleft"));
    m_alignment->addItem(Tr::tr("In the text"), QStringLiteral(""));
    column->addWidget(m_alignment, 1);
    connect(m_alignment, &QComboBox::activated, this, [this] {
        request(with(&chess::Diagram::alignment, m_alignment->currentData().toString()), Tr::tr("Alignment"));
    });

    m_letters = addLabelChoice(
        *column, Tr::tr("File letters"), Qt::TopEdge,
        {Tr::tr("Files: top and bottom"), Tr::tr("Files: top"), Tr::tr("Files: bottom"), Tr::tr("Files: no labels")});
    m_numbers = addLabelChoice(
        *column, Tr::tr("Rank numbers"), Qt::LeftEdge,
        {Tr::tr("Ranks: left and right"), Tr::tr("Ranks: left"), Tr::tr("Ranks: right"), Tr::tr("Ranks: no labels")});

    m_size->setRange(1, 999);
    m_size->setPrefix(Tr::tr("Squares:") + u' ');
    m_size->setSuffix(u' ' + Tr::tr("px"));
    m_size->setKeyboardTracking(false);
    m_size->setAccessibleName(Tr::tr("Size of a square on the wiki"));
    m_size->setToolTip(m_size->accessibleName());
    column->addWidget(m_size);
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        const bool own = size == position().board.type().cellPixels;
        request(with(&chess::Diagram::size, own ? std::nullopt : std::optional(size)), Tr::tr("Size"), m_size);
    });
    return controls;
}

QComboBox* ChessOptions::addLabelChoice(QBoxLayout& row, const QString& title, Qt::Edge side,
                                        const QStringList& names) {
    QComboBox* box = comboBox(title);
    const Qt::Edges both = side | go::opposite(side);
    for (const Qt::Edges sides : {both, Qt::Edges(side), Qt::Edges(go::opposite(side)), Qt::Edges()})
        box->addItem(names[box->count()], static_cast<int>(sides.toInt()));
    row.addWidget(box, 1);
    connect(box, &QComboBox::activated, this, [=, this] {
        request(
            with(&chess::Diagram::labels, (position().labels & ~both) | Qt::Edges::fromInt(box->currentData().toInt())),
            title);
    });
    return box;
}

void ChessOptions::updateControls() {
    const chess::Diagram& shown = position();
    setCaption(*m_header, shown.header);
    setCaption(*m_footer, shown.footer);
    m_flipped->setChecked(shown.reversed);
    m_position->showDiagram(shown);
    if (std::find(m_boards.begin(), m_boards.end(), shown.board) == m_boards.end()) {
        m_boards.push_back(shown.board);
        m_board->addItem(boardTitle(shown.board));
    }
    m_board->setCurrentIndex(
        static_cast<int>(std::find(m_boards.begin(), m_boards.end(), shown.board) - m_boards.begin()));
    // A custom alignment is listed only while it is in use.
    constexpr int usualAlignments = 3;
    if (m_alignment->count() > usualAlignments && m_alignment->itemData(usualAlignments) != shown.alignment)
        m_alignment->removeItem(usualAlignments);
    selectData(*m_alignment, shown.alignment, shown.alignment);
    selectData(*m_letters, static_cast<int>((shown.labels & (Qt::TopEdge | Qt::BottomEdge)).toInt()), {});
    selectData(*m_numbers, static_cast<int>((shown.labels & (Qt::LeftEdge | Qt::RightEdge)).toInt()), {});
    if (const int size = shown.size.value_or(shown.board.type().cellPixels); m_size->value() != size)
        m_size->setValue(size);
}

void ChessOptions::focusCaption(bool isAbove) {
    (isAbove ? m_header : m_footer)->setFocus(Qt::ShortcutFocusReason);
}

} // namespace boardmark
