#include "app/window/import_dialog.h"

#include "model/tr.h"
#include "parsers/conversion.h"
#include "parsers/registry.h"
#include "views/board/board_view.h"
#include "views/games.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace boardmark {
namespace {

/// Rows that are worked out only when shown: a collection can hold many thousands of games.
class LazyList final : public QAbstractListModel {
public:
    LazyList(int count, std::function<QString(int)> title, QObject* parent)
        : QAbstractListModel(parent), m_count(count), m_title(std::move(title)) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole) ? m_title(index.row()) : QVariant();
    }

private:
    int m_count;
    std::function<QString(int)> m_title;
};

QComboBox* comboBox(const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(30);
    // A menu-style pop-up would measure every row, which is slow for a large collection.
    box->setStyleSheet(QStringLiteral("combobox-popup: 0"));
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    return box;
}

void setRows(QComboBox& box, int count, std::function<QString(int)> title) {
    const QSignalBlocker blocker(box);
    box.setModel(new LazyList(count, std::move(title), &box));
}

} // namespace

ImportDialog::ImportDialog(Input input, QByteArray bytes, const Format& format, const Style& style, QWidget* parent)
    : QDialog(parent), m_input(std::move(input)), m_bytes(std::move(bytes)), m_board(new BoardView(m_model)),
      m_form(new QFormLayout), m_game(comboBox("game")), m_variation(comboBox("variation")), m_take(comboBox("take")),
      m_first(new QSpinBox), m_last(new QSpinBox), m_slider(new QSlider(Qt::Horizontal)), m_format(comboBox("format")),
      m_encoding(comboBox("encoding")), m_notes(new QPlainTextEdit) {
    setWindowTitle(Tr::tr("Import from a game record"));
    m_board->setDiagramStyle(style);
    m_board->setFocusPolicy(Qt::NoFocus);
    arrange();

    const bool numbers = m_input.record->numbersMoves();
    const auto addTake = [&](const QString& title, Take take) { m_take->addItem(title, static_cast<int>(take)); };
    addTake(Tr::tr("One position"), Take::Position);
    addTake(Tr::tr(viewOf(format.game()).runTitle), Take::Run);
    addTake(Tr::tr("Moves, with the comments as prose"), Take::RunWithComments);
    if (numbers)
        addTake(Tr::tr("Moves, in as few diagrams as possible"), Take::Fewest);
    m_take->setCurrentIndex(m_take->findData(static_cast<int>(numbers ? Take::RunWithComments : Take::Position)));
    for (const Format* candidate : allFormats()) {
        if (candidate->game() == format.game())
            m_format->addItem(candidate->title(), candidate->id());
    }
    m_format->setCurrentIndex(m_format->findData(format.id()));
    fillEncodings();
    m_form->setRowVisible(m_encoding, !m_bytes.isEmpty());

    connect(m_game, &QComboBox::currentIndexChanged, this, &ImportDialog::loadGame);
    connect(m_variation, &QComboBox::currentIndexChanged, this, &ImportDialog::loadVariation);
    connect(m_take, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
    connect(m_first, &QSpinBox::valueChanged, this, &ImportDialog::refresh);
    connect(m_last, &QSpinBox::valueChanged, this, &ImportDialog::refresh);
    connect(m_slider, &QSlider::valueChanged, m_last, &QSpinBox::setValue);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, [this] {
        const QString name = m_encoding->currentData().toString();
        Result<Input> reread = classify(m_bytes, name.toLatin1());
        if (!reread || !reread->record)
            return m_notes->setPlainText(Tr::tr("It is not text in %1.").arg(name));
        m_input = std::move(*reread);
        loadRecord();
    });
    loadRecord();
    m_slider->setFocus();
}

/// The board refers to the model, so it must be destroyed first.
ImportDialog::~ImportDialog() {
    delete m_board;
}

/// The likely ones come first, each with what it makes of the record's first foreign words.
void ImportDialog::fillEncodings() {
    const EncodingGuess& guess = m_input.guess;
    for (const QByteArray& encoding :
         QList<QByteArray>{guess.encoding} + guess.alternatives + encodingsWith(guess.encoding)) {
        const QString name = QString::fromLatin1(encoding);
        const bool likely = guess.doubtful && m_encoding->count() <= guess.alternatives.size();
        if (m_encoding->findData(name, Qt::UserRole, Qt::MatchFixedString) < 0)
            m_encoding->addItem(likely ? name + ": " + guess.preview(encoding) : name, name);
    }
}

void ImportDialog::arrange() {
    m_first->setObjectName("first");
    m_last->setObjectName("last");
    m_slider->setAccessibleName(Tr::tr("Step through the moves"));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setAccessibleName(Tr::tr("Comments and problems"));
    const GameView& view = viewOf(m_input.record->game());
    m_form->addRow(Tr::tr("Game"), m_game);
    m_form->addRow(Tr::tr("Variation"), m_variation);
    m_form->addRow(Tr::tr("Import"), m_take);
    m_form->addRow(Tr::tr(view.firstMoveLabel), m_first);
    m_form->addRow(Tr::tr(view.lastMoveLabel), m_last);
    m_form->addRow(Tr::tr("Write as"), m_format);
    m_form->addRow(Tr::tr("Encoding"), m_encoding);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_insert = buttons->addButton(Tr::tr("Insert"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_board, 0, 0, 2, 1);
    grid->addWidget(m_slider, 2, 0);
    grid->addLayout(m_form, 0, 1);
    grid->addWidget(m_notes, 1, 1);
    grid->addWidget(buttons, 2, 1);
    m_insert->setDefault(true);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    resize(980, 600);
}

void ImportDialog::loadRecord() {
    setRows(*m_game, m_input.record->gameCount(), [this](int game) { return m_input.record->gameTitle(game); });
    loadGame();
}

void ImportDialog::loadGame() {
    m_variations = m_input.record->variations(std::max(m_game->currentIndex(), 0));
    if (m_variations.size() > 1 && m_input.record->numbersMoves())
        m_variations.push_back({Tr::tr("All, each from where it branches"), m_variations.front().moveCount});
    setRows(*m_variation, static_cast<int>(m_variations.size()),
            [this](int index) { return m_variations[index].title; });
    loadVariation();
}

void ImportDialog::loadVariation() {
    const int moves = m_variations[std::max(m_variation->currentIndex(), 0)].moveCount;
    {
        const QSignalBlocker firstBlocker(m_first);
        const QSignalBlocker lastBlocker(m_last);
        const QSignalBlocker sliderBlocker(m_slider);
        m_last->setRange(0, moves);
        m_slider->setRange(0, moves);
        m_last->setValue(moves);
        m_first->setRange(1, std::max(moves, 1));
    }
    refresh();
}

const Format& ImportDialog::format() const {
    return *formatNamed(m_format->currentData().toString());
}

RecordSelection ImportDialog::selection() const {
    constexpr int usualMoveLimit = 10;
    const auto take = static_cast<Take>(m_take->currentData().toInt());
    const bool all = m_input.record->numbersMoves() && m_variation->currentIndex() > 0 &&
                     m_variation->currentIndex() + 1 == m_variation->count();
    return {.game = std::max(m_game->currentIndex(), 0),
            .variation = all ? RecordSelection::allVariations : std::max(m_variation->currentIndex(), 0),
            .kind = take == Take::Position ? RecordSelection::Kind::Position : RecordSelection::Kind::Moves,
            // The field keeps its number, since the last move passes through 1 and 10 while 100 is typed.
            .first = std::min(m_first->value(), std::max(m_last->value(), 1)),
            .last = m_last->value() < m_last->maximum() ? std::optional(m_last->value()) : std::nullopt,
            .moveLimit = take == Take::Fewest ? format().moveLimit() : usualMoveLimit,
            .withComments = take == Take::RunWithComments};
}

void ImportDialog::refresh() {
    const QSignalBlocker sliderBlocker(m_slider);
    m_slider->setValue(m_last->value());
    const RecordSelection chosen = selection();
    m_first->setEnabled(chosen.kind == RecordSelection::Kind::Moves);

    const Excerpt& excerpt = m_excerpt = m_input.record->excerpt(chosen);
    const Markup markup = markupOf(excerpt, format());
    m_model.setDiagram(excerpt.passages.empty() ? std::nullopt : std::optional(excerpt.passages.back().diagram));
    m_insert->setEnabled(!excerpt.passages.empty());

    QStringList notes;
    if (m_input.guess.doubtful)
        notes += guessWarning(m_input.guess);
    PlaceFinder places(m_input.record->text());
    for (const Problem& problem : excerpt.problems)
        notes += Tr::tr("Line %1: %2").arg(places.placeOf(problem.range.begin).line).arg(problem.message);
    notes += Tr::tr("Diagrams to insert: %1").arg(scanAll(markup.text).size());
    if (!excerpt.passages.empty())
        notes += excerpt.passages.back().prose.isEmpty() ? excerpt.introduction : excerpt.passages.back().prose;
    if (!markup.losses.isEmpty())
        notes += Tr::tr("That format cannot hold everything:") + u'\n' + markup.losses.join(u'\n');
    notes.removeAll(QString());
    m_notes->setPlainText(notes.join(u"\n\n"));
}

} // namespace boardmark
