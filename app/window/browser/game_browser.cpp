#include "app/window/browser/game_browser.h"

#include "app/window/browser/excerpt_form.h"
#include "app/window/browser/excerpt_preview.h"
#include "app/window/workspace/workspace.h"
#include "model/games/description.h"
#include "model/text/tr.h"
#include "parsers/registry/registry.h"
#include "views/board/board_view.h"

#include "views/moves/moves_view.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace boardmark {
namespace {

using Scope = ExcerptOptions::Scope;

QVBoxLayout* columnIn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(6);
    return column;
}

QPushButton* addButton(QBoxLayout& row, const QString& title, const QString& tip, const std::function<void()>& act) {
    auto* button = new QPushButton(title);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, act);
    row.addWidget(button);
    return button;
}

} // namespace

GameBrowser::GameBrowser(Workspace& workspace, QWidget* parent)
    : QSplitter(parent), m_workspace(workspace), m_search(new QLineEdit), m_list(new QListView),
      m_board(new BoardView(m_model)), m_title(new QLabel), m_tree(new MovesView), m_comment(new QPlainTextEdit),
      m_form(new ExcerptForm), m_preview(new ExcerptPreview) {
    setObjectName("gameBrowser");
    setChildrenCollapsible(false);
    for (QWidget* part :
         {m_listSide = makeList(), static_cast<QWidget*>(m_board), makeMoves(), m_choices = makeChoices()})
        addWidget(part);
    setStretchFactor(1, 1);
    setSizes({230, 640, 360, 340});
    m_choices->hide();
    setFocusProxy(m_tree);
    m_board->setAccessibleName(Tr::tr("Position in the game"));
    m_board->setFocusPolicy(Qt::NoFocus);
    connect(m_board, &BoardView::pressed, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_board, &BoardView::wheelTurned, this, [this](int notches) {
        if (m_state)
            m_state->stepTo(m_state->place().move + notches);
        refresh();
    });
    connectMoves();
    connectForm();
    addInsertKeys();
    const auto restyle = [this] {
        m_board->setDiagramStyle(m_workspace.diagramStyle());
        m_preview->setDiagramStyle(m_workspace.diagramStyle());
    };
    restyle();
    connect(&workspace, &Workspace::diagramStyleChanged, this, restyle);
    connect(&workspace.editor(), &Editor::currentChanged, this, &GameBrowser::refreshPreview);
    // An undo or a new document may remove the game's heading, which the next excerpt must then include.
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, [this](int step) {
        if (m_state && m_state->forgetInsertedAfter(step))
            refreshPreview();
    });

    for (QComboBox* box : m_form->findChildren<QComboBox*>()) {
        box->installEventFilter(this);
        box->view()->installEventFilter(this);
    }
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(true);
        button->installEventFilter(this);
    }
}

/// Lets controls override the browser's shortcuts: a popup list all, a combo box all but Enter, a button only Enter.
bool GameBrowser::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const auto isOurs = [&](const QAction* action) {
        return action->shortcuts().contains(QKeySequence(key.keyCombination()));
    };
    const bool isUsed = isEnter ? !qobject_cast<QComboBox*>(watched)
                                : !qobject_cast<QPushButton*>(watched) && std::ranges::any_of(actions(), isOurs);
    if (isUsed)
        event->accept();
    return false;
}

/// The widgets refer to the members, so they must be destroyed first.
GameBrowser::~GameBrowser() {
    while (count() > 0)
        delete widget(0);
}

QWidget* GameBrowser::makeList() {
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Tr::tr("Search the games"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("games");
    m_list->setAccessibleName(Tr::tr("Games"));
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setModel(&m_games);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(Tr::tr("Close this file"), this, [this] {
        if (const std::optional<GameListModel::Entry> entry = std::exchange(m_entry, {}))
            m_games.remove(entry->file);
        chooseRow(0);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &GameBrowser::showGame);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_games.setSearch(words);
        chooseRow(0);
    });
    auto* part = new QWidget;
    QVBoxLayout* column = columnIn(part);
    column->addWidget(m_search);
    column->addWidget(m_list);
    return part;
}

QAction* GameBrowser::addKey(const QString& title, const QKeySequence& key,
                             const std::function<void(BrowserState&)>& act) {
    QAction* action = addAction(title, key, this, [this, act] {
        if (m_state)
            act(*m_state);
        refresh();
    });
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(title + " (" + key.toString(QKeySequence::NativeText) + u')');
    return action;
}

QWidget* GameBrowser::makeMoves() {
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setTextFormat(Qt::PlainText);
    m_title->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_comment->setReadOnly(true);
    m_comment->setTabChangesFocus(true);
    m_comment->setFrameShape(QFrame::NoFrame);
    m_comment->setAccessibleName(Tr::tr("Comment"));
    auto* part = new QWidget;
    part->setFocusProxy(m_tree);
    m_movesColumn = columnIn(part);
    m_movesColumn->addWidget(m_title);
    m_movesColumn->addWidget(m_tree, 3);
    m_movesColumn->addWidget(m_comment, 2);
    m_movesColumn->addLayout(makeSteps());
    m_movesColumn->addLayout(makeCommands());
    return part;
}

void GameBrowser::connectMoves() {
    connect(m_tree, &MovesView::chosen, this, [this](int move, bool extends) {
        if (!m_state || !m_moves)
            return;
        const BrowserState::Place place = m_moves->placeOf(move);
        const int from = m_form->options().scope == Scope::Moves ? m_state->firstSelected() : m_state->place().move;
        m_state->goTo(place);
        if (extends && from <= place.move) {
            m_state->selectFrom(std::max(from, 1));
            m_form->setScope(Scope::Moves);
        }
        refresh();
    });
    connect(m_tree, &MovesView::tickRequested, this, [this] {
        if (m_state)
            m_state->setTicked(m_state->place(), !m_state->ticks().contains(m_state->place()));
        m_form->setScope(Scope::Ticked);
        refresh();
    });
    connect(m_tree, &MovesView::menuRequested, this, &GameBrowser::showMenu);
    m_tree->setMarks([this](int move) -> MovesView::Marks {
        if (!m_state || !m_moves)
            return {};
        const BrowserState::Place place = m_moves->placeOf(move);
        const Scope scope = m_form->options().scope;
        return {m_state->ticks().contains(place),
                (scope == Scope::Moves || scope == Scope::EveryMove) && place.variation == m_state->place().variation &&
                    place.move >= m_state->firstSelected() && place.move <= m_state->place().move};
    });
}

/// A record is never changed, so all that a move offers is to go into the post.
void GameBrowser::showMenu(QPoint pointer) {
    auto* menu = new QMenu(this);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Diagram &here") + "\tP", this, [this] { insert(Scope::Position); });
    menu->addAction(Tr::tr("&Insert the moves up to here") + "\tM", this, [this] { insert(Scope::Moves); });
    menu->addAction(Tr::tr("Insert this &variation") + "\tV", this, [this] { insert(Scope::Variation); });
    menu->addAction(Tr::tr("&Tick this position") + u'\t' +
                        QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText),
                    m_tree, &MovesView::tickRequested);
    menu->popup(pointer);
}

QBoxLayout* GameBrowser::makeSteps() {
    auto* steps = new QHBoxLayout;
    steps->setSpacing(0);
    const auto addStep = [&](const char* sign, const QString& title, const QKeySequence& key, const auto& act) {
        auto* button = new QToolButton;
        button->setDefaultAction(addKey(title, key, act));
        button->defaultAction()->setIconText(*sign ? QString::fromUtf8(sign) : title);
        button->setAccessibleName(title);
        button->setAutoRaise(true);
        if (QFont large = font(); *sign) {
            large.setPointSizeF(large.pointSizeF() * 1.6);
            button->setFont(large);
            button->setMinimumWidth(2 * fontMetrics().height());
        }
        button->setFocusPolicy(Qt::NoFocus);
        steps->addWidget(button);
    };
    addStep("«", Tr::tr("Start position"), Qt::Key_Home, [](BrowserState& game) { game.stepTo(0); });
    addStep("‹", Tr::tr("Previous move"), Qt::Key_Left, [](BrowserState& game) { game.stepTo(game.place().move - 1); });
    addStep("›", Tr::tr("Next move"), Qt::Key_Right, [](BrowserState& game) { game.stepTo(game.place().move + 1); });
    addStep("»", Tr::tr("Last move"), Qt::Key_End, [](BrowserState& game) { game.stepTo(game.moveCount()); });
    steps->addStretch();
    addStep("", Tr::tr("Next comment"), Qt::Key_N, [this](BrowserState& game) {
        if (!game.stepToComment(1))
            m_workspace.feedback().showStatus(Tr::tr("There is no further comment in this variation."));
    });
    addKey(Tr::tr("Previous comment"), Qt::SHIFT | Qt::Key_N, [](BrowserState& game) { game.stepToComment(-1); });
    return steps;
}

QBoxLayout* GameBrowser::makeCommands() {
    auto* row = new QHBoxLayout;
    addButton(*row, Tr::tr("Insert…"), Tr::tr("Chooses a part of the game for the post. Enter inserts at once."),
              [this] { showChoices(true); });
    addButton(*row, Tr::tr("Handout…"), Tr::tr("Prints the listed games as problems, with their solutions."),
              [this] { makeHandout(); });
    QPushButton* publish = addButton(*row, Tr::tr("Publish…"),
                                     Tr::tr("Makes an article of the game: PDF, Word, e-book or web page."), [] {});
    connect(publish, &QPushButton::clicked, this, [=, this] { offerArticle(*publish); });
    addKey(publish->text(), Qt::CTRL | Qt::Key_E, [publish](BrowserState&) { publish->click(); });
    addButton(*row, Tr::tr("GIF…"), Tr::tr("Saves this line of the game as an animation."),
              [this] { makeAnimation(); });
    return row;
}

QWidget* GameBrowser::makeChoices() {
    auto* row = new QHBoxLayout;
    row->addStretch();
    addButton(*row, Tr::tr("Cancel"), {}, [this] { showChoices(false); });
    m_insert = addButton(*row, Tr::tr("Insert"), Tr::tr("Inserts what the preview shows at the caret (Enter)."),
                         [this] { insert(); });
    m_insert->setDefault(true);
    auto* part = new QWidget;
    QVBoxLayout* column = columnIn(part);
    column->addWidget(m_form);
    column->addWidget(m_preview, 1);
    column->addLayout(row);
    return part;
}

void GameBrowser::showChoices(bool on) {
    m_tree->setFocus();
    m_choices->setVisible(on);
    refresh();
}

void GameBrowser::connectForm() {
    const auto selecting = [this](const auto& act) {
        return [this, act](int move) {
            if (m_state)
                act(*m_state, move);
            if (const Scope scope = m_form->options().scope; scope != Scope::EveryMove && scope != Scope::Position)
                m_form->setScope(Scope::Moves);
            refresh();
        };
    };
    connect(m_form, &ExcerptForm::firstChosen, this, selecting([this](BrowserState& game, int move) {
                game.selectFrom(move);
                if (m_form->options().scope == Scope::Position)
                    m_form->setScope(Scope::Moves);
            }));
    connect(m_form, &ExcerptForm::lastChosen, this, selecting([](BrowserState& game, int move) { game.stepTo(move); }));
    connect(m_form, &ExcerptForm::changed, this, &GameBrowser::refresh);
    connect(m_form, &ExcerptForm::encodingChosen, this, &GameBrowser::reread, Qt::QueuedConnection);
}

void GameBrowser::addInsertKeys() {
    for (const auto& [key, scope] : {std::pair(Qt::Key_P, Scope::Position),
                                     {Qt::Key_M, Scope::Moves},
                                     {Qt::Key_V, Scope::Variation},
                                     {Qt::Key_T, Scope::Ticked}}) {
        addKey(m_insert->text(), key, [this, taken = scope](BrowserState&) { insert(taken); });
    }
    addKey(m_insert->text(), {}, [this](BrowserState&) {
        if (m_search->hasFocus())
            m_tree->setFocus();
        else
            insert();
    })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    addKey(Tr::tr("Cancel"), Qt::Key_Escape, [this](BrowserState&) { showChoices(false); });
    addKey(Tr::tr("From move"), Qt::Key_F, [this](BrowserState& game) {
        game.selectFrom(std::max(game.place().move, 1));
        m_form->setScope(Scope::Moves);
    });
}

void GameBrowser::open(RecordFile file) {
    const QSignalBlocker blocker(m_search);
    m_search->clear();
    m_entry.reset();
    const int row = m_games.add(std::move(file));
    m_listSide->setVisible(m_games.rowCount() > 1);
    chooseRow(row);
    m_tree->setFocus();
}

const RecordFile* GameBrowser::currentFile() const {
    return m_entry ? &m_games.file(m_entry->file) : nullptr;
}

void GameBrowser::chooseRow(int row) {
    if (row < m_games.rowCount())
        m_list->setCurrentIndex(m_games.index(row));
    else
        showGame();
}

void GameBrowser::showGame() {
    const QModelIndex row = m_list->currentIndex();
    const std::optional<GameListModel::Entry> before = m_entry;
    m_entry = row.isValid() ? std::optional(m_games.entryAt(row.row())) : std::nullopt;
    // If a search still finds the current game, keep its state.
    if (m_entry && before && m_entry->file == before->file && m_entry->game == before->game)
        return refreshPreview();
    m_tree->setMoves({});
    m_moves.reset();
    m_state.reset();
    m_title->setText(row.data().toString());
    if (const RecordFile* file = currentFile(); file && m_entry) {
        m_tree->setMoves(m_moves.emplace(m_state.emplace(file->record, m_entry->game)).list());
        m_comment->setVisible(m_tree->moves().isGraph);
        m_form->setRecord(*file->record);
        m_form->setEncodings(file->bytes.isEmpty() ? EncodingGuess() : file->guess);
    }
    refresh();
}

void GameBrowser::reread(const QByteArray& encoding) {
    const RecordFile* file = currentFile();
    if (!file || !m_entry)
        return;
    const Result<Input> input = classify(file->bytes, encoding);
    if (!input || !input->record)
        return m_workspace.feedback().showStatus(Tr::tr("It is not text in %1.").arg(QString::fromLatin1(encoding)));
    const int game = std::min(m_entry->game, input->record->gameCount() - 1);
    EncodingGuess chosen = file->guess;
    chosen.encoding = encoding;
    chosen.doubtful = false;
    open({file->name, file->bytes, input->record, chosen});
    chooseRow(m_list->currentIndex().row() + game);
}

void GameBrowser::refresh() {
    const std::optional<Diagram> position = m_state ? m_state->position() : std::nullopt;
    m_model.setDiagram(position ? std::optional(withoutCaptions(*position)) : std::nullopt);
    m_comment->setPlainText(m_state ? m_state->comment() : QString());
    if (m_state && m_moves) {
        m_form->showMoves(m_state->firstSelected(), m_state->place().move, m_state->moveCount());
        m_tree->setCurrent(m_moves->moveAt(m_state->place()));
    }
    refreshPreview();
}

} // namespace boardmark
