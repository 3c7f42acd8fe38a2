#include "app/window/workspace/mention_input.h"

#include "app/editor/mention_lookup.h"
#include "app/editor/stepping.h"
#include "app/window/workspace/central_view.h"
#include "model/text/tr.h"
#include "views/board/board_view.h"
#include "views/panels/position_popup.h"
#include "views/text/text_pane.h"

#include "views/page/page_edit.h"
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace boardmark {

MentionInput::MentionInput(Editor& editor, BoardGestures& gestures, Feedback& feedback, TextPane& pane,
                           CentralView& view)
    : QObject(&view), m_editor(editor), m_gestures(gestures), m_feedback(feedback), m_pane(pane), m_view(view) {
    editor.mentions().enableBackgroundUpdates();
    gestures.chessGestures().setCaretFinder([&pane] { return pane.textCursor().position(); });
    pane.installEventFilter(this);
    pane.viewport()->installEventFilter(this);
    view.board().installEventFilter(this);

    connect(&pane, &TextPane::pointerMoved, this, &MentionInput::preview);
    connect(&pane, &TextPane::clicked, this, &MentionInput::choose);
    connect(&view, &CentralView::pageMade, this, [this](PageEdit* page) {
        page->installEventFilter(this);
        connect(page, &PageView::pointerMoved, this, &MentionInput::preview);
        connect(page, &PageEdit::characterClicked, this, &MentionInput::choose);
        connect(page, &PageEdit::menuRequested, this, [this](int position, QPoint pointer) {
            m_editor.mentions().current();
            choose(position);
            emit menuRequested(m_isWalking, pointer);
        });
    });
    connect(&editor.model(), &BoardModel::updated, this, [this] { light(std::nullopt); });
    connect(&view.board(), &BoardView::targetMoved, this, &MentionInput::light);
    connect(&view.board(), &BoardView::pressed, this, [this] { m_isWalking = false; });
    connect(&gestures, &BoardGestures::nameRequested, this, &MentionInput::typeName);
    connect(&editor, &Editor::caretRequested, this, &MentionInput::moveCaret);
    connect(&editor.document(), &Document::changed, this, [this] {
        m_isWalking = false;
        preview(-1, {});
        light(std::nullopt);
    });
    connect(&editor.mentions(), &MentionIndex::updated, this, &MentionInput::followCaret, Qt::QueuedConnection);
    connect(&editor.mentions(), &MentionIndex::updated, &pane, &TextPane::scheduleHighlighting);
}

void MentionInput::preview(int position, QPoint pointer) {
    const Mentions* mentions = m_editor.mentions().known();
    int index = mentions && position >= 0 ? mentions->indexAt(position) : Mention::none;
    index = index != Mention::none && position < mentions->all[index].range.end ? index : Mention::none;
    if (std::exchange(m_previewed, index) == index)
        return;
    const std::optional<Diagram> picture =
        index == Mention::none ? std::nullopt : pictureOf(m_editor, *mentions, mentions->all[index]);
    if (!picture)
        return m_popup ? m_popup->hide() : void();
    if (!m_popup)
        m_popup = new PositionPopup(&m_view);
    m_popup->showAt(pointer, *picture, mentions->all[index].cells, m_view.board().diagramStyle());
}

void MentionInput::choose(int position) {
    const Mentions* mentions = m_editor.mentions().known();
    const int index = mentions && position >= 0 ? mentions->indexAt(position) : Mention::none;
    const QScopedValueRollback navigating(m_isNavigating, true);
    preview(-1, {});
    const bool isShown = index != Mention::none && showMention(m_editor, index);
    m_isWalking = isShown && mentions->all[index].isMove();
    if (m_isWalking)
        m_feedback.showStatus(Tr::tr("Left and Right step through this line. Escape ends that."));
    if (isShown && mentions->all[index].cells.size() == 1)
        m_view.board().setHighlight(mentions->all[index].cells.front());
    if (isShown)
        m_view.revealCurrent();
}

bool MentionInput::walk(const QKeyEvent& key) {
    const bool isPlain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    m_isWalking = isPlain && (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right);
    if (m_isWalking) {
        const QScopedValueRollback navigating(m_isNavigating, true);
        m_view.board().setHighlight(std::nullopt);
        stepBy(m_editor, key.key() == Qt::Key_Left ? -1 : 1, false);
        m_view.revealCurrent();
    } else if (key.key() == Qt::Key_Escape) {
        m_editor.model().setStep(std::nullopt);
        m_feedback.showStatus({});
    }
    return m_isWalking;
}

bool MentionInput::eventFilter(QObject* watched, QEvent* event) {
    // In the text pane a right click on anything but a move has the usual menu.
    const Mentions* mentions =
        watched == m_pane.viewport() && event->type() == QEvent::ContextMenu ? m_editor.mentions().known() : nullptr;
    if (mentions && m_previewed != Mention::none && mentions->all[m_previewed].isMove()) {
        choose(mentions->all[m_previewed].range.begin);
        emit menuRequested(true, static_cast<QContextMenuEvent*>(event)->globalPos());
        return true;
    }
    return m_isWalking && event->type() == QEvent::KeyPress && walk(*static_cast<QKeyEvent*>(event));
}

void MentionInput::moveCaret(int position) {
    const QScopedValueRollback navigating(m_isNavigating, true);
    m_pane.reveal({position, position});
    m_pane.select({position, position});
}

void MentionInput::followCaret() {
    const int caret = m_pane.textCursor().position();
    if (m_isNavigating || !m_editor.mentions().known() || (m_editor.walk() && m_editor.walk()->caret() == caret))
        return;
    const bool hasChessTools = m_editor.hasDiagram() && gameOf(m_editor.diagram()) == Game::Chess;
    const bool writesMoves = hasChessTools ? gestureOf(m_gestures.tool()) == Gesture::Pick
                                           : !m_editor.hasDiagram() && m_editor.mentions().known()->lines.count() > 1;
    const QScopedValueRollback navigating(m_isNavigating, true);
    if (writesMoves && !m_editor.document().diagramAt(caret))
        showPositionAt(m_editor, caret);
    else if (m_editor.walk() && (m_pane.hasFocus() || m_view.isWriting()))
        m_editor.model().setStep(std::nullopt);
}

void MentionInput::light(std::optional<Cell> cell) {
    std::vector<TextRange> ranges = cell ? mentionsOfCell(m_editor, *cell) : std::vector<TextRange>();
    // The move on the board stays lit.
    if (const chess::Walk* walk = m_editor.walk(); walk && ranges.empty() && walk->place().mention != Mention::none)
        ranges = {walk->mentions().all[walk->place().mention].range};
    m_pane.setLitRanges(ranges);
    m_view.setLitRanges(ranges);
}

void MentionInput::typeName(Cell cell) {
    const TextRange selection = m_pane.selection();
    Document& document = m_editor.document();
    if (document.diagramAt(selection.begin) || document.diagramAt(selection.end))
        return m_feedback.showStatus(Tr::tr("Put the caret in the prose, where the stone is to be named."));
    const QStringView before = QStringView(document.text()).first(selection.begin);
    const QString name = nameForProse(m_editor, cell, selection.begin);
    // The forum shows a smilie only after a space.
    const bool needsSpace = !before.isEmpty() && !before.back().isSpace() &&
                            (name.startsWith(u':') || (before.back() != u'(' && !isUnspaced(before.back())));
    const QString text = (needsSpace ? " " : "") + name;
    const QScopedValueRollback navigating(m_isNavigating, true);
    document.apply(Patch::verbatim({{selection, text}}), Tr::tr("Typing"));
    moveCaret(selection.begin + static_cast<int>(text.size()));
    m_view.page() ? m_view.setFocus() : m_pane.setFocus();
}

} // namespace boardmark
