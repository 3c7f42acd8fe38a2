#include "app/window/menus/browser_commands.h"

#include "app/io/export/diagram_sources.h"
#include "app/io/export/post_export.h"
#include "app/window/browser/game_browser.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/registry/registry.h"

#include <QMainWindow>

namespace boardmark {

BrowserCommands::BrowserCommands(Workspace& workspace, Settings& settings, ExportCommands& exports, QMainWindow& window)
    : Commands(workspace, settings), m_exports(exports), m_window(window) {
    connect(&editor(), &Editor::moved, this, [this] {
        if (editor().hasDiagram() && hasVariations(editor().format(), editor().source()))
            feedback().offer({}, {{Tr::tr("Open its variations in the game browser"), [this] { openCurrent(); }}});
    });
}

/// The browser refers to the workspace, which the window would destroy first.
BrowserCommands::~BrowserCommands() {
    delete m_browser;
}

void BrowserCommands::addTo(QMenu& menu) {
    add(menu, "showBrowser", Tr::tr("Game b&rowser"), Qt::Key_F7, Needs::Nothing, [this] { toggle(); });
    add(menu, "browseDiagram", Tr::tr("Open this diagram's &moves in the browser"), {}, Needs::Diagram,
        [this] { openCurrent(); });
}

void BrowserCommands::makeBrowser() {
    constexpr int usualHeight = 290;
    m_browser = new GameBrowser(workspace(), &m_window);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_browser);
    m_window.resizeDocks({m_browser}, {std::min(usualHeight, m_window.height() / 3)}, Qt::Vertical);
    workspace().addPart(m_browser);
    const auto postOf = [](const QString& markup) { return wholePostOf({markup, {}}, scanAll(markup)); };
    connect(m_browser, &GameBrowser::handoutWanted, this,
            [=, this](const QString& markup, const std::vector<RecordPart>& parts, const QString& name) {
                WholePost post = postOf(markup);
                post.diagrams.exercises = diagramsOf({}, parts).exercises;
                m_exports.exportApart(post, {{"type", "worksheet"}, {"moves", "solutions"}}, name);
            });
    connect(m_browser, &GameBrowser::figuresWanted, this, [=, this](const QString& markup, const QString& name) {
        m_exports.exportApart(postOf(markup), {{"type", "post-pdf"}, {"moves", "shown"}}, name);
    });
}

void BrowserCommands::open(const RecordFile& file) {
    if (!m_browser)
        makeBrowser();
    m_browser->open(file);
}

void BrowserCommands::toggle() {
    if (!m_browser)
        return feedback().say(Tr::tr("Open or paste an SGF or PGN game to browse it."));
    m_browser->setVisible(m_browser->isHidden());
    if (m_browser->isVisible())
        m_browser->setFocus();
}

void BrowserCommands::openCurrent() {
    const Result<Input> input = classifyText(recordIn(editor().format(), editor().source()));
    if (input && input->record)
        open({.record = input->record});
    else
        feedback().say(Tr::tr("Only SGF and PGN diagrams have moves to browse."));
}

} // namespace boardmark
