#include "app/window/menus/browser_actions.h"

#include "app/io/export/diagram_sources.h"
#include "app/io/export/post_export.h"
#include "app/window/browser/game_browser.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/registry/registry.h"

#include <QMainWindow>

namespace boardmark {

BrowserActions::BrowserActions(Workspace& workspace, Settings& settings, ExportActions& exports, QMainWindow& window)
    : MenuActions(workspace, settings), m_exports(exports), m_window(window) {
    connect(&editor(), &Editor::currentChanged, this, [this] {
        if (editor().hasDiagram() && hasVariations(editor().format(), editor().source()))
            feedback().offer({}, {{Tr::tr("Open its variations in the game browser"), [this] { openCurrent(); }}});
    });
}

/// The browser refers to the workspace, which the window would destroy first.
BrowserActions::~BrowserActions() {
    delete m_browser;
}

void BrowserActions::addTo(QMenu& menu) {
    add(menu, "showBrowser", Tr::tr("Game b&rowser"), Qt::Key_F7, Needs::Nothing, [this] { toggle(); });
    add(menu, "browseDiagram", Tr::tr("Open this diagram's &moves in the browser"), {}, Needs::Diagram,
        [this] { openCurrent(); });
}

void BrowserActions::makeBrowser() {
    constexpr int usualHeight = 290;
    m_browser = new GameBrowser(workspace(), &m_window);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_browser);
    m_window.resizeDocks({m_browser}, {std::min(usualHeight, m_window.height() / 3)}, Qt::Vertical);
    workspace().addPart(m_browser);
    connect(m_browser, &GameBrowser::handoutRequested, this,
            [this](const Excerpt& excerpt, const std::vector<RecordPart>& parts, const QString& name) {
                WholePost post = wholePostOf(excerpt);
                post.diagrams.exercises = diagramsOf({}, parts).exercises;
                m_exports.exportOtherPost(post, {{"type", "worksheet"}, {"moves", "solutions"}}, name);
            });
    connect(m_browser, &GameBrowser::figuresRequested, this, [this](const Excerpt& excerpt, const QString& name) {
        m_exports.exportOtherPost(wholePostOf(excerpt), {{"type", "post-pdf"}, {"moves", "shown"}}, name);
    });
}

void BrowserActions::open(const RecordFile& file) {
    if (!m_browser)
        makeBrowser();
    m_browser->open(file);
}

void BrowserActions::toggle() {
    if (!m_browser)
        return feedback().showStatus(Tr::tr("Open or paste an SGF or PGN game to browse it."));
    m_browser->setVisible(m_browser->isHidden());
    if (m_browser->isVisible())
        m_browser->setFocus();
}

void BrowserActions::openCurrent() {
    const Result<Input> input = classifyText(recordIn(editor().format(), editor().source()));
    if (input && input->record)
        open({.record = input->record});
    else
        feedback().showStatus(Tr::tr("Only SGF and PGN diagrams have moves to browse."));
}

} // namespace boardmark
