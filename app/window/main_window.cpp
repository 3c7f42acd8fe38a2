#include "app/window/main_window.h"

#include "app/window/menus/shortcut_filter.h"
#include "app/window/outline/outline_list.h"
#include "app/window/toolbar.h"
#include "model/text/tr.h"
#include "views/board/board_view.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace boardmark {

MainWindow::MainWindow()
    : m_arrangements(newArrangements()), m_workspace(new Workspace(*statusBar(), m_settings)),
      m_recovery(m_workspace->document()), m_files(*m_workspace, m_settings), m_edits(*m_workspace, m_settings),
      m_formats(*m_workspace, m_settings), m_contextMenus(*m_workspace, m_settings),
      m_diagrams(*m_workspace, m_settings), m_go(*m_workspace, m_settings), m_chess(*m_workspace, m_settings),
      m_problems(*m_workspace, m_settings), m_engine(*m_workspace, m_settings, *statusBar()),
      m_exports(*m_workspace, m_settings, m_files, *statusBar()),
      m_browser(*m_workspace, m_settings, m_exports, *m_arrangements), m_views(*m_workspace, m_settings),
      m_help(*m_workspace, m_settings) {
    m_arrangements->addWidget(m_workspace);
    setCentralWidget(m_arrangements);
    setAcceptDrops(true);
    addMenus();
    addToolbar();

    Document& document = m_workspace->document();
    connect(&document, &Document::pathChanged, this, &MainWindow::updateTitle);
    connect(&document.history(), &QUndoStack::cleanChanged, this, [this](bool clean) { setWindowModified(!clean); });
    connect(&m_edits, &EditActions::filesPasted, this, &MainWindow::openAll);
    connect(&m_files, &FileActions::filesChosen, this, &MainWindow::openAll);
    connect(&m_files, &FileActions::recordRead, &m_browser, &BrowserActions::open);
    connect(&m_edits, &EditActions::recordPasted, &m_browser, &BrowserActions::open);
    connect(&m_views, &ViewActions::postRequested, this, [this] { m_browser.showGame(false); });
    connect(m_workspace, &Workspace::saveRequested, &m_files, &FileActions::save);
    connect(&m_workspace->centralView(), &CentralView::otherDataDropped, this,
            [this](const QMimeData* data) { pasteLater(*data); });
    connect(&m_diagrams, &DiagramActions::exportOfSelectionRequested, &m_exports, &ExportActions::exportSelection);
    connect(&m_help, &HelpActions::exampleChosen, &m_files, &FileActions::openUntitled);
    connect(&m_recovery, &Recovery::failed, this,
            [this](const QString& error) { m_workspace->feedback().showStatus(error); });

    m_workspace->setDiagramStyle(m_settings.style());
    m_workspace->startNewDocument();
    if (!restoreGeometry(m_settings.geometry())) {
        // The frame's size is not known yet, so leave room for a title bar.
        constexpr QSize frame(0, 32);
        resize(QSize(1320, 800).boundedTo(screen()->availableSize() - frame));
    }
    m_workspace->restoreState(m_settings.splitter());
    m_workspace->board().setFocus();
}

/// Applies the appearance before the first child widget is created, so that none is styled twice.
QStackedWidget* MainWindow::newArrangements() {
    ViewActions::applyAppearanceOf(m_settings);
    statusBar()->setSizeGripEnabled(false);
    return new QStackedWidget(this);
}

void MainWindow::addMenus() {
    QMenu& file = *menuBar()->addMenu(Tr::tr("&File"));
    m_files.addTo(file);
    file.addSeparator();
    m_exports.addTo(file);
    file.addSeparator();
    file.addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);

    QMenu& edit = *menuBar()->addMenu(Tr::tr("&Edit"));
    m_edits.addHistoryAndClipboardTo(edit);
    m_exports.addCopyingTo(edit);
    edit.addSeparator();
    m_edits.addSearchTo(edit);

    m_formats.addTo(*menuBar()->addMenu(Tr::tr("F&ormat")));
    QMenu& diagram = *menuBar()->addMenu(Tr::tr("&Diagram"));
    m_diagrams.addTo(diagram);
    m_problems.addTo(*diagram.addMenu(Tr::tr("In a &handout")));
    QMenu& board = *menuBar()->addMenu(Tr::tr("&Board"));
    m_diagrams.addBoardActionsTo(board, m_go, m_chess);
    QMenu& moves = *menuBar()->addMenu(Tr::tr("&Moves"));
    m_go.addMovesTo(moves);
    m_chess.addMovesTo(moves);
    moves.addSeparator();
    m_engine.addTo(moves);
    moves.addSeparator();
    m_browser.addTo(moves);
    m_views.addTo(*menuBar()->addMenu(Tr::tr("&View")));
    m_help.addTo(*menuBar()->addMenu(Tr::tr("&Help")), *menuBar());

    QList<QAction*> changes = board.actions() + moves.actions();
    for (const char* name :
         {"duplicate", "delete", "moveEarlier", "moveLater", "moveAloneEarlier", "moveAloneLater", "tidy"})
        changes += menuBar()->findChild<QAction*>(name);
    new ShortcutFilter(*this, m_workspace->feedback(), changes, m_formats.sharedKeys());
}

void MainWindow::addToolbar() {
    // The undo and redo actions are not children of a menu.
    const auto named = [this](const char* name) {
        auto* action = m_edits.findChild<QAction*>(name);
        return action ? action : menuBar()->findChild<QAction*>(name);
    };
    auto* toolbar = new Toolbar(*m_workspace, named, this);
    addToolBar(toolbar);
    m_exports.makeDragSource(*toolbar->widgetForAction(named("copyImage")));

    for (const char* name : {"copyMarkup",
                             "copyAs",
                             "export",
                             "",
                             "duplicate",
                             "delete",
                             "moveEarlier",
                             "moveLater",
                             "",
                             "crop",
                             "rotate",
                             "mirror",
                             "swapColors",
                             "coordinates",
                             "",
                             "convertTo",
                             "tidy",
                             "",
                             "markProblem",
                             "markSolution",
                             "markFailure",
                             "editQuestion"}) {
        QAction* action = *name ? named(name) : new QAction(this);
        action->setSeparator(!*name);
        m_workspace->outline().addAction(action);
    }
}

void MainWindow::updateTitle() {
    const QString& path = m_workspace->document().path();
    // "[*]" is Qt's placeholder for the modified mark, and is escaped by doubling.
    const QString name = path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(path).fileName().replace("[*]", "[*][*]");
    setWindowTitle(name + "[*] — Boardmark");
}

MainWindow& MainWindow::present(std::unique_ptr<MainWindow> window) {
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window.release();
}

void MainWindow::openAll(const QStringList& paths) {
    m_files.open(paths.constFirst());
    for (const QString& path : paths.sliced(1)) {
        if (!m_files.openRecord(path))
            present(std::make_unique<MainWindow>()).files().open(path);
    }
}

bool MainWindow::recover(const QString& name) {
    if (!m_recovery.restore(name))
        return false;
    QString message = Tr::tr("Boardmark did not close properly. This is the work that was not saved.");
    if (m_files.changedOnDisk() && !m_workspace->document().diskDigest().isEmpty())
        message += u' ' + Tr::tr("The file has changed on disk.");
    m_workspace->feedback().warn(message);
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_exports.mayClose() && m_files.mayDiscard());
    if (event->isAccepted())
        m_settings.setLayout(saveGeometry(), m_workspace->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // An image that is being dragged out of this window must not be dropped back into it.
    const QMimeData& data = *event->mimeData();
    if (event->source() != &m_exports &&
        (data.hasUrls() || data.hasText() || data.hasFormat("image/png") || data.hasImage())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    pasteLater(*event->mimeData());
}

/// The paste is queued, since it may open a dialog, which would block the drag's source program.
void MainWindow::pasteLater(const QMimeData& data) {
    const auto copy = std::make_shared<QMimeData>();
    for (const char* type : {"text/uri-list", "text/plain", "text/html", "image/png"}) {
        if (data.hasFormat(type))
            copy->setData(type, data.data(type));
    }
    if (!copy->hasFormat("image/png") && data.hasImage())
        copy->setImageData(data.imageData());
    QMetaObject::invokeMethod(
        this, [this, copy] { m_edits.paste(*copy); }, Qt::QueuedConnection);
}

} // namespace boardmark
