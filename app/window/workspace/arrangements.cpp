// The part of `Workspace` that arranges its widgets for the board and for the page, and moves the focus among them.
#include "app/window/moves/moves_panel.h"
#include "app/window/outline/outline_list.h"
#include "app/window/page/diagram_panels.h"
#include "app/window/workspace/mention_input.h"
#include "app/window/workspace/problem_list.h"
#include "app/window/workspace/workspace.h"
#include "views/board/board_view.h"
#include "views/controls/options_panel.h"
#include "views/page/page_edit.h"
#include "views/panels/tool_palette.h"
#include "views/text/text_pane.h"

#include <QApplication>
#include <QGridLayout>
#include <QResizeEvent>
#include <QStackedWidget>

namespace boardmark {
namespace {

enum Column : quint8 { OutlineColumn, RuleColumn, ToolsColumn, BoardColumn, MovesColumn };
enum Row : quint8 { BoardRow, OptionsRow, ProblemsRow, BannerRow };

} // namespace

void Workspace::arrange() {
    auto* boardSide = new QWidget;
    m_grid = new QGridLayout(boardSide);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::VLine);
    rule->setFixedWidth(1);
    rule->setForegroundRole(QPalette::Midlight);
    m_grid->addWidget(m_outline, BoardRow, OutlineColumn, BannerRow + 1, 1);
    m_grid->addWidget(rule, BoardRow, RuleColumn, BannerRow + 1, 1);
    m_grid->addWidget(m_centralView, BoardRow, BoardColumn);
    m_grid->setRowStretch(BoardRow, 1);
    m_grid->setColumnStretch(BoardColumn, 1);
    m_diagramPanels = new DiagramPanels(*m_grid, BoardColumn, *m_palette, *m_options);
    if (!m_settings.showsOutline())
        m_outline->hide();

    m_textSide = new QWidget;
    auto* column = new QVBoxLayout(m_textSide);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_pane, 1);
    column->addWidget(m_problems);
    column->addWidget(m_banner);

    addWidget(boardSide);
    addWidget(m_textSide);
    setStretchFactor(0, 1);
    setCollapsible(0, false);
    connect(m_banner, &Banner::aboutToShow, this, &Workspace::placeBanner);
    connect(m_banner, &Banner::focusReleased, this, [this] {
        if (isCovered())
            m_coveringBanners->parentWidget()->setFocus();
        else
            m_isDiagramChosen ? m_board->setFocus() : m_centralView->setFocus();
    });
}

/// It takes its room from the text pane if it can, so that the board keeps its size under the pointer.
void Workspace::placeBanner() {
    const bool isTextOpen = showsText() && (sizes().constLast() > 0 || !isVisible());
    QLayout* host = isCovered()                            ? m_coveringBanners
                    : isTextOpen && !m_centralView->page() ? m_textSide->layout()
                                                           : m_grid;
    if (host->indexOf(m_banner) >= 0)
        return;
    const bool isShown = !m_banner->isHidden();
    if (host == m_grid)
        m_grid->addWidget(m_banner, BannerRow, ToolsColumn, 1, 2);
    else
        host->addWidget(m_banner);
    m_banner->setVisible(isShown);
}

/// In a window as narrow as half a screen, the text goes under the board.
void Workspace::resizeEvent(QResizeEvent* event) {
    const QSize text = m_pane->sizeHint();
    const bool narrow = width() < widget(0)->minimumSizeHint().width() + text.width() * 2 / 3;
    if (narrow != (orientation() == Qt::Vertical)) {
        const bool collapsed = showsText() && sizes().constLast() == 0 && isVisible() && event->oldSize().isValid();
        const int textShare = narrow ? height() / 3 : text.width();
        setOrientation(narrow ? Qt::Vertical : Qt::Horizontal);
        setSizes({(narrow ? height() : width()) - textShare, collapsed ? 0 : textShare});
    }
    QSplitter::resizeEvent(event);
}

void Workspace::showText(bool on) {
    if (m_centralView->page())
        m_settings.setShowsTextBesidePage(on);
    if (!on && m_textSide->isAncestorOf(window()->focusWidget()))
        m_centralView->setFocus();
    m_textSide->setVisible(on);
    if (const int length = orientation() == Qt::Vertical ? height() : width();
        on && isVisible() && sizes().constLast() == 0)
        setSizes({length - length / 3, length / 3});
    // What is wrong in the text stays in sight without it.
    if (on)
        static_cast<QBoxLayout*>(m_textSide->layout())->addWidget(m_problems);
    else
        m_grid->addWidget(m_problems, ProblemsRow, ToolsColumn, 1, 2);
    placeBanner();
    emit arranged();
}

void Workspace::showMoves(bool on) {
    if (!m_moves) {
        m_moves = new MovesPanel(m_editor);
        m_grid->addWidget(m_moves, BoardRow, MovesColumn, BannerRow + 1, 1);
        connect(m_moves, &MovesPanel::menuRequested, this,
                [this](QPoint pointer) { emit menuRequested(true, pointer); });
        connect(m_moves, &MovesPanel::moveShown, m_centralView, &CentralView::revealCurrent);
    }
    m_moves->setVisible(on);
}

void Workspace::setCovered(QBoxLayout* banners) {
    m_coveringBanners = banners;
    placeBanner();
    emit arranged();
}

void Workspace::connectPage() {
    connect(m_mentionInput, &MentionInput::menuRequested, this, &Workspace::menuRequested);
    connect(&m_gestures, &BoardGestures::moveMenuRequested, this, [this] { emit menuRequested(true, QCursor::pos()); });
    connect(qApp, &QApplication::focusChanged, this,
            [this](const QWidget*, const QWidget* focused) { followFocus(focused); });
    connect(m_centralView, &CentralView::switched, this, [this](bool showsPage) {
        m_diagramPanels->setPage(m_centralView->page());
        showText(!showsPage || m_settings.showsTextBesidePage());
        followFocus(window()->focusWidget());
    });
    connect(m_centralView, &CentralView::pageMade, this, [this](PageEdit* page) {
        connect(page, &PageEdit::sourceRequested, this, [this](TextRange range) {
            m_prose.select(range.begin, range.end);
            showText(true);
            m_pane->reveal(m_prose.selection());
            m_pane->setFocus();
        });
    });
    connect(m_board, &BoardView::captionPressed, this, [this](bool isAbove) { options().focusCaption(isAbove); });
    // Escape first ends whatever is going on on the board.
    connect(m_board, &BoardView::aboutToCancel, this, [this] {
        if (m_centralView->page() && !m_gestures.isBusy())
            focusWords(ChosenDiagram::Leave);
    });
    connect(m_problems, &ProblemList::chosen, this, [this](TextRange range) {
        if (PageEdit* page = m_centralView->page())
            page->reveal(range.begin);
    });
}

void Workspace::followFocus(const QWidget* focused) {
    const std::array<const QWidget*, 4> diagramParts{m_board, m_palette, m_options, m_outline};
    if (focused && std::ranges::any_of(diagramParts, [&](const QWidget* part) {
            return part == focused || part->isAncestorOf(focused);
        }))
        m_isDiagramChosen = true;
    else if (focused == m_pane || (focused && focused == m_centralView->page()))
        m_isDiagramChosen = false;
    m_diagramPanels->setChosen(m_isDiagramChosen);
    if (PageEdit* page = m_centralView->page())
        page->setChosen(m_isDiagramChosen);
}

void Workspace::focusWords(ChosenDiagram chosen) {
    PageEdit* page = m_centralView->page();
    // Moves that were played into the prose have left the caret where the writing goes on.
    if (m_isDiagramChosen && m_editor.hasDiagram() && !m_editor.walk() && (page || chosen == ChosenDiagram::Select)) {
        const Selection selection = m_editor.selection();
        const int end = markupRangeOf(document().post(), selection.back()).end;
        m_prose.select(
            chosen == ChosenDiagram::Select ? markupRangeOf(document().post(), selection.front()).begin : end, end);
    }
    if (page && !m_pane->hasFocus()) {
        page->setFocus();
        page->revealCaret();
    } else {
        showText(true);
        m_pane->setFocus();
    }
}

void Workspace::focusNextPart() {
    const std::array<QWidget*, 9> parts{
        m_centralView->page(), m_board, m_banner, m_options, m_moves, m_pane, m_problems, m_outline, m_palette};
    const QWidget* focused = window()->focusWidget();
    size_t current = 0;
    for (size_t i = 0; i < parts.size(); ++i)
        current = parts[i] && (parts[i] == focused || parts[i]->isAncestorOf(focused)) ? i : current;
    for (size_t step = 1; step <= parts.size(); ++step) {
        QWidget* part = parts[(current + step) % parts.size()];
        if (part == m_board && m_editor.hasDiagram())
            m_centralView->revealCurrent();
        if (part && part->isVisible() && part->isEnabled() &&
            (part != m_board || m_editor.hasDiagram() || !parts.front()))
            return part == m_options ? options().focusCaption(false) : part->setFocus(Qt::TabFocusReason);
    }
}

} // namespace boardmark
