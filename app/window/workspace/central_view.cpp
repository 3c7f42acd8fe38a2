#include "app/window/workspace/central_view.h"

#include "model/post/lines.h"
#include "views/board/board_view.h"
#include "views/page/page_edit.h"
#include "views/text/text_pane.h"

#include "app/window/page/destination_bar.h"
#include "app/window/page/page_input.h"
#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

namespace boardmark {

CentralView::CentralView(Editor& editor, ProseEditor& prose, TextPane& pane, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_prose(prose), m_pane(pane), m_board(new BoardView(editor.model())),
      m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->addWidget(m_board);
    setFocusProxy(m_board);
}

void CentralView::makePage() {
    const Document& document = m_editor.document();
    m_page = new PageEdit(document.text(), [this](int position) { return m_prose.sectionAt(position); },
                          {[&](int index) { return document.parse(index).diagram; },
                           [&](int index) { return document.revisionOf(index); }});
    m_page->setPictures(PictureFolder(document.path()));
    m_page->setDiagramStyle(m_board->diagramStyle());
    m_page->setCurrent(m_editor.current());
    m_layout->addWidget(m_page);
    auto* overPage = new QVBoxLayout(m_page->viewport());
    overPage->setContentsMargins({});
    overPage->addStretch();
    overPage->addWidget(new DestinationBar(m_editor, m_page));
    connectPage();
    emit pageMade(m_page);
}

void CentralView::connectPage() {
    const Document& document = m_editor.document();
    connect(&document, &Document::changed, m_page, &PageView::follow);
    connect(&document, &Document::dialectChanged, m_page, [this] { m_page->follow({}); });
    connect(&document, &Document::wasReset, m_page, &PageView::reset);
    connect(&document, &Document::pathChanged, m_page,
            [this, &document] { m_page->setPictures(PictureFolder(document.path())); });
    // The next two signals can arrive in the middle of a document change, so scrolling is queued.
    const auto revealLater = [this](const std::function<int()>& position) {
        if (m_showsPage && !m_fromPage)
            QMetaObject::invokeMethod(
                m_page, [=, this] { m_page->reveal(position()); }, Qt::QueuedConnection);
    };
    connect(&m_editor, &Editor::currentChanged, m_page, [=, this] {
        m_page->setCurrent(m_editor.current());
        if (!m_pane.hasFocus() && !isWriting())
            revealLater([this] { return currentStart(); });
    });
    connect(&m_pane, &QPlainTextEdit::cursorPositionChanged, m_page, [=, this] {
        if (m_pane.hasFocus())
            revealLater([this] { return m_pane.textCursor().position(); });
    });

    connect(m_page, &PageEdit::diagramChosen, this, [this](int index) {
        const QScopedValueRollback still(m_fromPage, true);
        emit diagramChosen(index);
    });
    connect(new PageInput(*m_page, m_prose, m_editor), &PageInput::otherDataDropped, this,
            &CentralView::otherDataDropped);
    connect(m_page, &PageView::scrolled, &m_pane, &TextPane::scrollTo);
    connect(
        m_pane.verticalScrollBar(), &QScrollBar::actionTriggered, m_page,
        [this] { m_page->scrollTo(m_pane.topPosition()); }, Qt::QueuedConnection);
}

int CentralView::currentStart() const {
    return m_editor.hasDiagram() ? prefixFrom(m_editor.document().text(), m_editor.span().range.begin).end : 0;
}

bool CentralView::isWriting() const {
    return m_showsPage && window()->focusWidget() == m_page;
}

void CentralView::showPage(bool on) {
    if (on == m_showsPage)
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (!m_page)
        makePage();
    m_showsPage = on;
    m_page->setVisible(on);
    m_page->setBoard(on ? m_board : nullptr);
    if (!on) {
        m_board->setFixedLayout(std::nullopt);
        m_layout->addWidget(m_board);
        m_board->show();
    }
    setFocusProxy(on ? static_cast<QWidget*>(m_page) : m_board);
    if (on || hadFocus)
        setFocus();
    emit switched(on);
    // Where the caret is shown depends on the room that the page has now.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_page->reveal(m_prose.caret());
}

void CentralView::setDiagramStyle(const Style& style) {
    m_board->setDiagramStyle(style);
    if (m_page)
        m_page->setDiagramStyle(style);
}

void CentralView::setLitRanges(const std::vector<TextRange>& ranges) {
    if (m_showsPage)
        m_page->setLitRanges(ranges);
}

void CentralView::revealCurrent() {
    // It comes after any scrolling to the caret.
    if (m_showsPage)
        QMetaObject::invokeMethod(
            m_page, [this] { m_page->reveal(currentStart()); }, Qt::QueuedConnection);
}

void CentralView::zoom(int steps) {
    m_showsPage ? m_page->zoom(steps) : m_board->zoom(steps);
}

} // namespace boardmark
