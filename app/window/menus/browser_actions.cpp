#include "app/window/menus/browser_actions.h"

#include "app/io/export/record_article.h"
#include "app/window/browser/game_browser.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/registry/registry.h"

#include <QAction>
#include <QStackedWidget>

namespace boardmark {

BrowserActions::BrowserActions(Workspace& workspace, Settings& settings, ExportActions& exports,
                               QStackedWidget& arrangements)
    : MenuActions(workspace, settings), m_exports(exports), m_arrangements(arrangements) {
    connect(&editor(), &Editor::currentChanged, this, [this] {
        if (editor().hasDiagram() && hasVariations(editor().format(), editor().source()))
            feedback().offer(Tr::tr("This diagram holds variations that the board does not show."),
                             {{Tr::tr("Open it as a game"), [this] { openCurrent(); }}});
    });
    // Nothing happens to the post out of sight, except what is inserted from the game.
    connect(&document(), &Document::wasReset, this, [this] {
        if (m_browser && !m_browser->isInserting())
            showGame(false);
    });
    connect(&document(), &Document::changed, this, [this] {
        if (m_browser && !m_browser->isInserting() && editor().isApplying())
            showGame(false);
    });
}

/// The browser refers to the workspace, which the window would destroy first.
BrowserActions::~BrowserActions() {
    if (workspace().isCovered())
        workspace().setCovered(nullptr);
    delete m_browser;
}

void BrowserActions::addTo(QMenu& menu) {
    m_showAction = add(menu, "showBrowser", Tr::tr("Show the &game"), Qt::Key_F7, Needs::Nothing, [this] {
        if (!m_browser)
            feedback().showStatus(Tr::tr("Open or paste an SGF or PGN game to browse it."));
        showGame(m_browser && !workspace().isCovered());
    });
    m_showAction->setCheckable(true);
    m_showAction->setStatusTip(Tr::tr("Shows the game that you have opened. F7 switches."));
    add(menu, "browseDiagram", Tr::tr("Open this diagram as a ga&me"), {}, Needs::Diagram, [this] { openCurrent(); });
}

void BrowserActions::makeBrowser() {
    m_browser = new GameBrowser(workspace(), &m_arrangements);
    m_arrangements.addWidget(m_browser);
    connect(m_browser, &GameBrowser::postRequested, this, [this] { showGame(false); });
    connect(m_browser, &GameBrowser::animationRequested, this, [this](const Excerpt& excerpt, const QString& name) {
        m_exports.exportOtherPost(wholePostOf(excerpt), {{"type", "gif"}, {"moves", "shown"}}, name);
    });
    connect(m_browser, &GameBrowser::handoutRequested, &m_exports, &ExportActions::makeHandout);
    connect(m_browser, &GameBrowser::articleRequested, this,
            [this](const std::vector<RecordPart>& parts, const Excerpt& excerpt, const QStringList& warnings,
                   const QString& name) {
                const QString type = settings().exportValues().value("articleType", "post-pdf").toString();
                m_exports.exportOtherPost(wholePostOf(excerpt, parts), {{"type", type}, {"moves", "shown"}}, name,
                                          warnings);
            });
}

void BrowserActions::open(const RecordFile& file) {
    if (!m_browser)
        makeBrowser();
    showGame(true);
    m_browser->open(file);
}

void BrowserActions::showGame(bool on) {
    m_showAction->setChecked(on);
    if (on == workspace().isCovered())
        return;
    feedback().withdrawOffer();
    m_arrangements.setCurrentWidget(on ? static_cast<QWidget*>(m_browser) : &workspace());
    workspace().setCovered(on ? m_browser->banners() : nullptr);
    on ? m_browser->setFocus() : workspace().centralView().setFocus();
}

void BrowserActions::openCurrent() {
    const Result<Input> input = classifyText(recordIn(editor().format(), editor().source()));
    if (input && input->record)
        open({.record = input->record});
    else
        feedback().showStatus(Tr::tr("Only SGF and PGN diagrams have moves to browse."));
}

} // namespace boardmark
