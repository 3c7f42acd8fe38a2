#include "app/window/browser/game_browser.h"

#include "app/window/browser/excerpt_preview.h"
#include "app/window/browser/move_tree_view.h"
#include "app/window/browser/taking_form.h"
#include "app/window/workspace/import_dialogs.h"
#include "app/window/workspace/workspace.h"
#include "model/games/description.h"
#include "model/text/tr.h"
#include "parsers/editing/house_style.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "views/board/board_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace boardmark {
namespace {

using What = Taking::What;

QVBoxLayout* columnIn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(3);
    return column;
}

} // namespace

GameBrowser::GameBrowser(Workspace& workspace, QWidget* parent)
    : QDockWidget(Tr::tr("Game browser"), parent), m_workspace(workspace), m_search(new QLineEdit),
      m_list(new QListView), m_board(new BoardView(m_model)), m_tree(new MoveTreeView), m_comment(new QPlainTextEdit),
      m_form(new TakingForm), m_preview(new ExcerptPreview) {
    setObjectName("gameBrowser");
    setAllowedAreas(Qt::BottomDockWidgetArea | Qt::TopDockWidgetArea);
    auto* parts = new QSplitter;
    parts->setContentsMargins(6, 0, 6, 2);
    parts->setHandleWidth(8);
    setWidget(parts);
    for (QWidget* part :
         {makeList(), static_cast<QWidget*>(m_board), makeMoves(), makeControls(), static_cast<QWidget*>(m_preview)})
        parts->addWidget(part);
    parts->setSizes({220, 270, 260, 250, 320});
    setFocusProxy(m_tree);
    m_board->setAccessibleName(Tr::tr("Position in the game"));
    m_board->setFocusPolicy(Qt::NoFocus);
    m_board->setMinimumSize(140, 140);
    connect(m_board, &BoardView::pressed, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_board, &BoardView::wheeled, this, [this](int notches) {
        if (m_browsing)
            m_browsing->stepTo(m_browsing->place().move + notches);
        follow();
    });
    connectForm();
    addInsertKeys();
    const auto restyle = [this] {
        m_board->setDiagramStyle(m_workspace.diagramStyle());
        m_preview->setDiagramStyle(m_workspace.diagramStyle());
    };
    restyle();
    connect(&workspace, &Workspace::restyled, this, restyle);
    connect(&workspace.editor(), &Editor::moved, this, &GameBrowser::refreshPreview);
    // An undo or a new document may remove the game's heading, which the next excerpt must then include.
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, [this](int step) {
        if (m_browsing && m_browsing->forgetInsertedAfter(step))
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
    const bool isUsed = isEnter
                            ? !qobject_cast<QComboBox*>(watched)
                            : !qobject_cast<QPushButton*>(watched) && std::ranges::any_of(widget()->actions(), isOurs);
    if (isUsed)
        event->accept();
    return false;
}

/// The widgets refer to the members, so they must be destroyed first.
GameBrowser::~GameBrowser() {
    delete widget();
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
    m_list->setModel(&m_shelf);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(Tr::tr("Close this file"), this, [this] {
        if (const std::optional<GameShelf::Entry> entry = std::exchange(m_entry, {}))
            m_shelf.remove(entry->file);
        chooseRow(0);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &GameBrowser::showGame);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_shelf.setSearch(words);
        chooseRow(0);
    });
    auto* part = new QWidget;
    QVBoxLayout* column = columnIn(part);
    column->addWidget(m_search);
    column->addWidget(m_list);
    return part;
}

QAction* GameBrowser::addKey(const QString& title, const QKeySequence& key, const std::function<void(Browsing&)>& act) {
    QAction* action = widget()->addAction(title, key, this, [this, act] {
        if (m_browsing)
            act(*m_browsing);
        follow();
    });
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(title + " (" + key.toString(QKeySequence::NativeText) + u')');
    return action;
}

QWidget* GameBrowser::makeMoves() {
    m_comment->setReadOnly(true);
    m_comment->setTabChangesFocus(true);
    m_comment->setAccessibleName(Tr::tr("Comment"));
    m_comment->setFixedHeight(fontMetrics().lineSpacing() * 3 + 10);
    connect(m_tree, &MoveTreeView::placeChosen, this, [this](Browsing::Place place, bool extends) {
        if (!m_browsing)
            return;
        const int from = m_form->taking().what == What::Moves ? m_browsing->firstSelected() : m_browsing->place().move;
        m_browsing->goTo(place);
        if (extends && from <= place.move) {
            m_browsing->selectFrom(std::max(from, 1));
            m_form->setWhat(What::Moves);
        }
        follow();
    });
    connect(m_tree, &MoveTreeView::ticked, this, [this](Browsing::Place place, bool on) {
        if (m_browsing)
            m_browsing->setTicked(place, on);
        m_form->setWhat(What::Ticked);
        refreshPreview();
    });

    auto* steps = new QHBoxLayout;
    steps->setSpacing(0);
    const auto addStep = [&](const char* sign, const QString& title, const QKeySequence& key, const auto& act) {
        auto* button = new QToolButton;
        button->setDefaultAction(addKey(title, key, act));
        button->defaultAction()->setIconText(*sign ? QString::fromUtf8(sign) : title);
        button->setAccessibleName(title);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        steps->addWidget(button);
    };
    addStep("«", Tr::tr("Start position"), Qt::Key_Home, [](Browsing& game) { game.stepTo(0); });
    addStep("‹", Tr::tr("Previous move"), Qt::Key_Left, [](Browsing& game) { game.stepTo(game.place().move - 1); });
    addStep("›", Tr::tr("Next move"), Qt::Key_Right, [](Browsing& game) { game.stepTo(game.place().move + 1); });
    addStep("»", Tr::tr("Last move"), Qt::Key_End, [](Browsing& game) { game.stepTo(game.moveCount()); });
    steps->addStretch();
    addStep("", Tr::tr("Next comment"), Qt::Key_N, [this](Browsing& game) {
        if (!game.stepToComment(1))
            m_workspace.feedback().say(Tr::tr("There is no further comment in this variation."));
    });
    addKey(Tr::tr("Previous comment"), Qt::SHIFT | Qt::Key_N, [](Browsing& game) { game.stepToComment(-1); });

    auto* part = new QWidget;
    QVBoxLayout* column = columnIn(part);
    column->addWidget(m_tree, 1);
    column->addWidget(m_comment);
    column->addLayout(steps);
    return part;
}

QWidget* GameBrowser::makeControls() {
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& title, const QString& tip, const auto& act) {
        auto* button = new QPushButton(title);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_insert = addButton(Tr::tr("Insert"), Tr::tr("Inserts what the preview shows at the caret (Enter)."),
                         [this] { insert(); });
    m_insert->setDefault(true);
    addButton(Tr::tr("Handout…"), Tr::tr("Prints the listed games as problems, with their solutions."),
              [this] { makeHandout(); });
    m_figures = addButton(Tr::tr("Figures…"), Tr::tr("Prints this game as figures, with its comments."), [this] {
        m_form->setWhat(What::Figures);
        if (const RecordFile* file = currentFile(); file && !m_excerpt.passages.empty())
            emit figuresWanted(markupOf(m_excerpt, figureFormat()).text, file->name);
    });
    auto* part = new QWidget;
    QVBoxLayout* column = columnIn(part);
    column->addWidget(m_form);
    column->addStretch();
    column->addLayout(buttons);
    return part;
}

void GameBrowser::connectForm() {
    const auto selecting = [this](const auto& act) {
        return [this, act](int move) {
            if (m_browsing)
                act(*m_browsing, move);
            if (const What what = m_form->taking().what; what != What::EveryMove && what != What::Position)
                m_form->setWhat(What::Moves);
            follow();
        };
    };
    connect(m_form, &TakingForm::firstChosen, this, selecting([this](Browsing& game, int move) {
                game.selectFrom(move);
                if (m_form->taking().what == What::Position)
                    m_form->setWhat(What::Moves);
            }));
    connect(m_form, &TakingForm::lastChosen, this, selecting([](Browsing& game, int move) { game.stepTo(move); }));
    connect(m_form, &TakingForm::changed, this, &GameBrowser::follow);
    connect(m_form, &TakingForm::encodingChosen, this, &GameBrowser::reread, Qt::QueuedConnection);
}

void GameBrowser::addInsertKeys() {
    for (const auto& [key, what] : {std::pair(Qt::Key_P, What::Position),
                                    {Qt::Key_M, What::Moves},
                                    {Qt::Key_V, What::Variation},
                                    {Qt::Key_T, What::Ticked}}) {
        addKey(m_insert->text(), key, [this, taken = what](Browsing&) {
            m_form->setWhat(taken);
            insert();
        });
    }
    addKey(m_insert->text(), {}, [this](Browsing&) {
        if (m_search->hasFocus())
            m_tree->setFocus();
        else
            insert();
    })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    addKey(Tr::tr("From move"), Qt::Key_F, [this](Browsing& game) {
        game.selectFrom(std::max(game.place().move, 1));
        m_form->setWhat(What::Moves);
    });
}

void GameBrowser::open(RecordFile file) {
    const QSignalBlocker blocker(m_search);
    m_search->clear();
    m_entry.reset();
    const int row = m_shelf.add(std::move(file));
    show();
    chooseRow(row);
    m_tree->setFocus();
}

const RecordFile* GameBrowser::currentFile() const {
    return m_entry ? &m_shelf.file(m_entry->file) : nullptr;
}

void GameBrowser::chooseRow(int row) {
    if (row < m_shelf.rowCount())
        m_list->setCurrentIndex(m_shelf.index(row));
    else
        showGame();
}

void GameBrowser::showGame() {
    const QModelIndex row = m_list->currentIndex();
    const std::optional<GameShelf::Entry> before = m_entry;
    m_entry = row.isValid() ? std::optional(m_shelf.entryAt(row.row())) : std::nullopt;
    // If a search still finds the current game, keep its state.
    if (m_entry && before && m_entry->file == before->file && m_entry->game == before->game)
        return refreshPreview();
    m_tree->setGame(nullptr);
    m_browsing.reset();
    if (const RecordFile* file = currentFile(); file && m_entry) {
        m_tree->setGame(&m_browsing.emplace(file->record, m_entry->game));
        m_form->setRecord(*file->record);
        m_form->setEncodings(file->bytes.isEmpty() ? EncodingGuess() : file->guess);
        m_figures->setVisible(file->record->numbersMoves());
    }
    follow();
}

void GameBrowser::reread(const QByteArray& encoding) {
    const RecordFile* file = currentFile();
    if (!file || !m_entry)
        return;
    const Result<Input> input = classify(file->bytes, encoding);
    if (!input || !input->record)
        return m_workspace.feedback().say(Tr::tr("It is not text in %1.").arg(QString::fromLatin1(encoding)));
    const int game = std::min(m_entry->game, input->record->gameCount() - 1);
    EncodingGuess chosen = file->guess;
    chosen.encoding = encoding;
    chosen.doubtful = false;
    open({file->name, file->bytes, input->record, chosen});
    chooseRow(m_list->currentIndex().row() + game);
}

void GameBrowser::follow() {
    const std::optional<Diagram> position = m_browsing ? m_browsing->position() : std::nullopt;
    m_model.setDiagram(position ? std::optional(withoutCaptions(*position)) : std::nullopt);
    m_comment->setPlainText(m_browsing ? m_browsing->comment() : QString());
    if (m_browsing)
        m_form->showMoves(m_browsing->firstSelected(), m_browsing->place().move, m_browsing->moveCount());
    m_tree->follow(m_form->taking().what == What::Moves || m_form->taking().what == What::EveryMove);
    refreshPreview();
}

void GameBrowser::refreshPreview() {
    const RecordFile* file = currentFile();
    ExcerptRequest request =
        m_browsing ? excerptRequestFor(m_workspace.editor(), m_shelf, *m_browsing, m_form->taking(), m_form->format())
                   : ExcerptRequest();
    if (isHidden() || request == m_request)
        return;
    m_request = std::move(request);
    m_excerpt = collected(m_request.parts);
    const Markup markup = m_request.format ? markupOf(m_excerpt, HouseStyle(*m_request.format)) : Markup();
    m_preview->present(markup.text,
                       (file ? warningsOn(m_excerpt, m_request.parts, *file) : QStringList()) + markup.losses);
    m_insert->setEnabled(!m_excerpt.passages.empty());
}

void GameBrowser::insert() {
    refreshPreview();
    if (m_excerpt.passages.empty() || !m_browsing)
        return m_workspace.feedback().say(Tr::tr("There is nothing to insert. Press Space to tick a position."));
    if (importExcerpt(m_workspace, Excerpt(m_excerpt), m_request.format))
        m_browsing->noteInserted(m_form->taking(), m_workspace.document().history().index());
    follow();
}

void GameBrowser::makeHandout() {
    const std::vector<RecordPart> parts =
        m_browsing ? handoutProblems(m_shelf, *m_browsing, m_form->taking()) : std::vector<RecordPart>();
    m_workspace.feedback().say(limitWarnings(parts).join(u' '));
    if (const Excerpt starts = collected(parts); !starts.passages.empty() && currentFile())
        emit handoutWanted(markupOf(starts, HouseStyle(defaultFormat(parts.front().record->game()))).text, parts,
                           currentFile()->name);
}

} // namespace boardmark
