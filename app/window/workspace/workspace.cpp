#include "app/window/workspace/workspace.h"

#include "app/editor/document/highlighting.h"
#include "app/window/outline/outline_list.h"
#include "app/window/workspace/board_input.h"
#include "app/window/workspace/dialect_button.h"
#include "app/window/workspace/mention_input.h"
#include "app/window/workspace/problem_list.h"
#include "model/games/description.h"
#include "model/text/tr.h"
#include "views/board/board_view.h"
#include "views/controls/options_panel.h"
#include "views/games.h"
#include "views/panels/tool_palette.h"
#include "views/text/find_bar.h"
#include "views/text/text_pane.h"

#include "app/window/page/diagram_panels.h"
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QStatusBar>

namespace boardmark {

Workspace::Workspace(QStatusBar& status, Settings& settings, QWidget* parent)
    : QSplitter(parent), m_settings(settings), m_banner(new Banner), m_feedback(status, *m_banner),
      m_runner(m_editor, m_feedback, settings), m_prose(m_editor, m_runner, m_feedback),
      m_pane(new TextPane(
          document().text(),
          [this](TextRange range) { return tokensIn(document(), range, m_editor.mentions().problems()); })),
      m_centralView(new CentralView(m_editor, m_prose, *m_pane)), m_board(&m_centralView->board()),
      m_palette(new ToolPalette), m_outline(new OutlineList(m_editor)),
      m_problems(
          new ProblemList(document(), m_editor.mentions(), [this](int position) { return m_pane->lineOf(position); })),
      m_options(new QStackedWidget), m_targetName(new QLabel), m_gestures(m_editor, m_runner, m_feedback, settings),
      m_mentionInput(new MentionInput(m_editor, m_gestures, m_feedback, *m_pane, *m_centralView)) {
    connectBoardInput(*m_board, *m_palette, m_gestures, m_editor, m_feedback);
    arrange();
    m_targetName->setTextFormat(Qt::PlainText);
    m_targetName->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_targetName->setFixedSize(280, fontMetrics().height());
    status.addPermanentWidget(m_targetName);
    status.addPermanentWidget(new DialectButton(document()));

    document().enableBackgroundScans();
    connectText();
    connectCarets();
    connectPage();
    connect(&document(), &Document::changed, this, [this] {
        m_feedback.withdrawOffer();
        m_board->setHint({});
        m_pane->setErrorRange(std::nullopt);
        showContinuityErrors();
    });
    connect(&document(), &Document::pathChanged, this, [this] { m_board->setHint({}); });
    connect(&m_editor, &Editor::diagramChanged, this, &Workspace::showCurrent);
    connect(m_board, &BoardView::targetMoved, this, &Workspace::showTarget);
    connectOutline();
    connect(m_centralView, &CentralView::diagramChosen, this, &Workspace::goTo);
    m_palette->setOpenGroups(settings.openToolGroups());
    connect(m_palette, &ToolPalette::openGroupsChanged, this,
            [this](const QStringList& names) { m_settings.setOpenToolGroups(names); });
    connect(m_palette, &ToolPalette::toolChosen, this, [this] {
        if (!m_palette->isAncestorOf(window()->focusWidget()))
            m_board->setFocus();
        m_mentionInput->followCaret();
    });
}

/// The widgets refer to the members, so they must be destroyed first.
Workspace::~Workspace() {
    document().history().disconnect();
    m_pane->disconnect(this);
    disconnect(qApp, nullptr, this, nullptr);
    delete m_mentionInput;
    while (count() > 0)
        delete widget(0);
}

void Workspace::connectOutline() {
    connect(m_outline, &OutlineList::chosen, this,
            [this](const Selection& selection, int current) { m_editor.select(selection, current); });
    connect(m_outline, &OutlineList::dropped, this, [this](int before) { m_runner.moveSelection(before); });
    connect(m_outline, &OutlineList::deleteRequested, this, [this] {
        if (m_editor.hasDiagram())
            m_runner.run(commands::remove());
    });
}

void Workspace::connectText() {
    connect(&document(), &Document::wasReset, m_pane, [this] {
        m_pane->reload();
        m_pane->scheduleHighlighting();
        placeCaret();
    });
    connect(&document(), &Document::dialectChanged, m_pane, &TextPane::scheduleHighlighting);
    connect(&document(), &Document::replaced, m_pane, &TextPane::mirror);
    connect(&document(), &Document::changed, m_pane, [this](const ChangeSet& changes) {
        const TextRange range = changes.newRange();
        m_pane->scheduleHighlighting();
        if (m_pane->isMirroring() || m_prose.isApplying())
            return;
        // The caret moves to pasted or undone text, but a command does not move it while the user is typing.
        if (!m_pane->hasFocus())
            m_pane->reveal(range);
        else if (!m_editor.isApplying())
            m_pane->select({range.end, range.end});
    });
    connect(m_pane, &TextPane::edited, this, &Workspace::applyTyping);
    connect(m_pane, &TextPane::pasted, this,
            [this](const Replacements& replacements) { applyTextEdit(replacements, Tr::tr("Paste")); });
    connect(m_pane, &QPlainTextEdit::cursorPositionChanged, this, &Workspace::followCaret);
    connect(&m_editor, &Editor::currentChanged, this, [this] {
        m_lastControl = nullptr;
        m_feedback.withdrawOffer();
        if (!m_followingCaret && !m_pane->isMirroring() && !m_mentionInput->isNavigating() && !m_prose.isApplying())
            placeCaret();
    });
    connect(m_problems, &ProblemList::chosen, m_pane, &TextPane::select);
    connect(m_problems, &ProblemList::fixChosen, this, [this](int diagram, const Fix& fix) {
        m_editor.select(diagram);
        m_runner.run(diagram < 0 ? commands::applyFix(fix) : commands::applyFix(diagram, fix));
    });
}

/// The page and the text pane have one caret.
void Workspace::connectCarets() {
    const auto toProse = [this] {
        if (!m_isSharingCaret && (!m_pane->isMirroring() || m_pane->hasFocus()))
            m_prose.follow(m_pane->textCursor().anchor(), m_pane->textCursor().position());
    };
    connect(m_pane, &QPlainTextEdit::cursorPositionChanged, this, toProse);
    connect(m_pane, &QPlainTextEdit::selectionChanged, this, toProse);
    connect(&m_prose, &ProseEditor::selectionChanged, this, [this] {
        const QScopedValueRollback sharing(m_isSharingCaret, true);
        if (const QTextCursor own = m_pane->textCursor();
            own.anchor() != m_prose.anchor() || own.position() != m_prose.caret())
            m_pane->select({m_prose.anchor(), m_prose.caret()});
    });
}

void Workspace::applyTyping(const Replacement& replacement) {
    // Typing is undone a line at a time. A paste or a deleted block is its own undo step.
    constexpr int longestKeystroke = 8;
    const int length = static_cast<int>(replacement.text.size());
    const bool keystroke = length <= longestKeystroke && replacement.range.length() <= longestKeystroke;
    if (!keystroke || !replacement.range.touches(m_typedUpTo))
        m_typingKey = document().newMergeKey();
    m_typedUpTo = keystroke && !replacement.text.contains(u'\n') ? replacement.range.begin + length : -1;
    document().apply(Patch::verbatim({replacement}), Tr::tr("Typing"), m_typingKey);
    // Deleting forwards changes what is under the caret without moving it.
    QMetaObject::invokeMethod(this, &Workspace::followCaret, Qt::QueuedConnection);
}

void Workspace::applyTextEdit(const Replacements& replacements, const QString& title) {
    // Do not move the caret if the change makes another diagram current.
    const QScopedValueRollback following(m_followingCaret, true);
    m_typedUpTo = -1;
    document().apply(Patch::verbatim(replacements), title);
}

int Workspace::caret() const {
    return m_pane->textCursor().position();
}

FormatPreference Workspace::formatWish(const Format* required) const {
    return {required, [this](Game game) { return m_editor.formatForNew(game, m_settings.preferredFormat(game)); }};
}

void Workspace::followCaret() {
    if (m_pane->isMirroring() || m_mentionInput->isNavigating())
        return;
    const QScopedValueRollback following(m_followingCaret, true);
    const std::optional<int> index = document().diagramAt(caret());
    // The caret also moves when the outline's current row does, which must not reduce a multiple selection.
    if (index && (*index != m_editor.current() || m_pane->hasFocus()))
        m_editor.select(*index);
    m_board->setHighlight(index ? m_editor.cellAt(caret()) : std::nullopt);
    m_mentionInput->followCaret();
}

void Workspace::goTo(int index) {
    if (index < 0 || index >= document().count())
        return;
    if (m_centralView->isWriting())
        m_board->setFocus();
    m_editor.select(index);
    placeCaret();
}

void Workspace::startNewDocument() {
    startWith(viewOf(m_settings.lastGame()).blanks().front().diagram);
}

void Workspace::startWith(const Diagram& diagram) {
    const Format* usual = m_settings.preferredFormat(gameOf(diagram));
    if (m_editor.isUntouched() && document().isDialectChosen())
        m_editor.startFor(document().dialect(), diagram, m_editor.formatForNew(gameOf(diagram), usual));
    else
        m_editor.startWith(diagram, usual);
    m_board->setHint(Tr::tr("Paste or drop a post, wiki article, FEN, game record, screenshot or PDF."));
}

void Workspace::placeCaret() {
    if (!m_editor.hasDiagram())
        return;
    const TextRange range = m_editor.span().range;
    m_pane->reveal(range);
    m_pane->select({range.begin, range.begin});
    m_board->setHighlight(std::nullopt);
}

void Workspace::connectOptions(OptionsPanel& panel) {
    m_options->addWidget(&panel);
    // Clicking an option leaves the focus on the board, unless the option is a text field.
    for (QWidget* control : panel.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus && !control->testAttribute(Qt::WA_InputMethodEnabled))
            control->setFocusPolicy(Qt::TabFocus);
    }
    connect(&panel, &OptionsPanel::edited, this,
            [this](const Diagram& diagram, const QString& title, const QObject* control) {
                if (!control || control != m_lastControl)
                    m_controlKey = document().newMergeKey();
                m_lastControl = control;
                if (m_editor.hasDiagram())
                    m_runner.change(diagram, title, m_controlKey);
            });
    connect(&panel, &OptionsPanel::declined, this, [this](const QString& reason) { m_feedback.showStatus(reason); });
    connect(&panel, &OptionsPanel::finished, m_board, qOverload<>(&QWidget::setFocus));
}

OptionsPanel& Workspace::options() {
    const Game game = m_editor.hasDiagram() ? gameOf(m_editor.diagram()) : Game();
    OptionsPanel*& panel = m_panels[game];
    if (!panel) {
        panel = viewOf(game).makeOptions(m_editor.model());
        panel->refresh();
        connectOptions(*panel);
    }
    return *panel;
}

FindBar& Workspace::findBar() {
    showText(true);
    if (!m_findBar) {
        m_findBar = new FindBar(*m_pane);
        m_findBar->hide();
        auto* column = static_cast<QBoxLayout*>(m_textSide->layout());
        column->insertWidget(column->indexOf(m_pane) + 1, m_findBar);
        connect(m_findBar, &FindBar::replaceRequested, this,
                [this](const Replacements& replacements) { applyTextEdit(replacements, Tr::tr("Replace")); });
    }
    return *m_findBar;
}

void Workspace::showCurrent() {
    const bool present = m_editor.hasDiagram();
    m_options->setEnabled(present);
    m_palette->setEnabled(present);
    m_board->setHighlight(std::nullopt);
    m_board->setPlaceholder(
        present ? Tr::tr("This diagram has no points yet. Type its rows, or choose a size below.")
                : Tr::tr("There is no diagram in this text. Paste one, or add one from the Diagram menu."));
    showTarget(m_board->target());
    showContinuityErrors();
    if (OptionsPanel* panel = &options(); panel != m_options->currentWidget()) {
        m_options->setCurrentWidget(panel);
        m_diagramPanels->place();
    }
    if (!present)
        return;
    const Format* format = &m_editor.format();
    if (std::exchange(m_toolsFormat, format) == format)
        return;
    if (format->game() != m_settings.lastGame())
        m_settings.setLastGame(format->game());
    m_palette->setTools(format->game(), [format](const Tool& tool) {
        const std::optional<Diagram> sample = sampleOf(tool);
        return sample ? format->fit(*sample).acceptable() : Result<>();
    });
    m_gestures.setTool(m_palette->tool());
}

void Workspace::showContinuityErrors() {
    const auto error =
        m_editor.hasDiagram() ? document().moveTree().continuityErrorOf(m_editor.current()) : std::nullopt;
    m_board->setRings(error ? error->cells : std::vector<Cell>());
}

void Workspace::showTarget(std::optional<Cell> cell) {
    const bool onBoard = cell && !m_editor.walk() && m_editor.hasDiagram() && hasCell(m_editor.diagram(), *cell);
    m_targetName->setText(onBoard ? describeCell(m_editor.diagram(), *cell) : QString());
    m_pane->setHoverRange(onBoard && !m_pane->isMirroring() ? std::optional(m_editor.rangeOf(*cell)) : std::nullopt);
}

const Style& Workspace::diagramStyle() const {
    return m_board->diagramStyle();
}

void Workspace::setDiagramStyle(const Style& style) {
    m_centralView->setDiagramStyle(style);
    m_palette->setDiagramStyle(style);
    m_outline->setDiagramStyle(style);
    emit diagramStyleChanged();
}

} // namespace boardmark
