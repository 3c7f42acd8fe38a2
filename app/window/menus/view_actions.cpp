#include "app/window/menus/view_actions.h"

#include "app/io/language.h"
#include "app/window/outline/outline_list.h"
#include "app/window/workspace/dialect_button.h"
#include "model/text/tr.h"
#include "views/controls/appearance.h"
#include "views/render/art/chess_piece_files.h"

#include <QFileDialog>
#include <QMenu>

namespace boardmark {

void ViewActions::applyAppearanceOf(const Settings& settings) {
    const QString name = settings.appearance();
    if (name.isEmpty())
        applyAppearance(Appearance::System);
    else
        applyAppearance(name == u"dark" ? Appearance::Dark : Appearance::Light);
}

void ViewActions::addLayoutActionsTo(QMenu& menu) {
    CentralView& centralView = workspace().centralView();
    const auto show = [this, &centralView](bool showsPage) {
        emit postRequested();
        centralView.showPage(showsPage);
        centralView.setFocus();
    };
    QAction* board = add(menu, "showBoard", Tr::tr("&Board"), {}, Needs::Nothing, [=] { show(false); });
    QAction* page = add(menu, "showPage", Tr::tr("Pa&ge"), {}, Needs::Nothing, [=] { show(true); });
    add(menu, "switchCentre", Tr::tr("&Switch between board and page"), Qt::Key_F5, Needs::Nothing,
        [=, this, &centralView] { show(workspace().isCovered() || !centralView.page()); });
    board->setStatusTip(Tr::tr("Shows the current diagram alone. F5 switches."));
    page->setStatusTip(Tr::tr("Shows the whole text as readers will see it, to write on. F5 switches."));
    QAction* text = add(menu, "showText", Tr::tr("Text pan&e"), Qt::CTRL | Qt::Key_U, Needs::Post,
                        [this] { workspace().showText(!workspace().showsText()); });
    QAction* moves = add(menu, "showMoves", Tr::tr("&Moves"), Qt::Key_F8, Needs::Post, [] {});
    connect(moves, &QAction::toggled, &workspace(), &Workspace::showMoves);
    for (QAction* action : {board, page, text, moves})
        action->setCheckable(true);
    const auto showState = [=, this, &centralView] {
        board->setChecked(!workspace().isCovered() && !centralView.page());
        page->setChecked(!workspace().isCovered() && centralView.page());
        text->setChecked(workspace().showsText());
    };
    showState();
    connect(&workspace(), &Workspace::arranged, this, showState);
    for (const QAction* action : {board, page})
        connect(action, &QAction::triggered, this, showState);

    QAction* outline = add(menu, "showOutline", Tr::tr("&Outline"), Qt::Key_F9, Needs::Nothing, [this] {
        settings().setShowsOutline(workspace().outline().isHidden());
        workspace().outline().setVisible(settings().showsOutline());
    });
    outline->setCheckable(true);
    outline->setChecked(settings().showsOutline());
    addDynamicMenu(menu, Tr::tr("Read the te&xt as"), Needs::Nothing,
                   [this](QMenu& submenu) { addDialectsTo(submenu, document()); });
    menu.addSeparator();
    add(menu, "zoomIn", Tr::tr("Zoom &in"), {}, Needs::Nothing, [&centralView] {
        centralView.zoom(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(menu, "zoomOut", Tr::tr("Zoom o&ut"), Qt::CTRL | Qt::Key_Minus, Needs::Nothing,
        [&centralView] { centralView.zoom(-1); });
    add(menu, "zoomToFit", Tr::tr("Reset &zoom"), Qt::CTRL | Qt::Key_0, Needs::Nothing,
        [&centralView] { centralView.zoom(0); });
}

void ViewActions::fillAppearances(QMenu& menu) {
    for (const auto& [title, name] :
         {std::pair(Tr::tr("System default"), ""), {Tr::tr("Light"), "light"}, {Tr::tr("Dark"), "dark"}}) {
        addChoice(menu, title, settings().appearance() == name, [this, chosen = name] {
            settings().setAppearance(chosen);
            applyAppearanceOf(settings());
        });
    }
}

void ViewActions::addTo(QMenu& menu) {
    addLayoutActionsTo(menu);
    menu.addSeparator();
    addDynamicMenu(menu, Tr::tr("&Appearance"), Needs::Nothing, [this](QMenu& submenu) { fillAppearances(submenu); });
    addDynamicMenu(menu, Tr::tr("&Theme"), Needs::Nothing, [this](QMenu& submenu) {
        const Style style = workspace().diagramStyle();
        for (const Theme& theme : allThemes())
            addChoice(submenu, Tr::tr(theme.title), &theme == style.theme, [=, this, chosen = &theme] {
                setStyle({chosen, style.pieceFolder});
            });
    });
    addDynamicMenu(menu, Tr::tr("Chess &pieces"), Needs::Nothing, [this](QMenu& submenu) {
        const Style style = workspace().diagramStyle();
        addChoice(submenu, Tr::tr("Built-in"), style.pieceFolder.isEmpty(), [=, this] { setStyle({style.theme, {}}); });
        addChoice(submenu, Tr::tr("From a folder…"), !style.pieceFolder.isEmpty(), [this] { choosePieceFolder(); });
    });
    addDynamicMenu(menu, Tr::tr("&Language"), Needs::Nothing, [this](QMenu& submenu) { fillLanguages(submenu); });
    menu.addSeparator();
    add(menu, "nextPart", Tr::tr("Focus the &next pane"), Qt::Key_F6, Needs::Nothing,
        [this] { workspace().focusNextPart(); });
}

void ViewActions::setStyle(const Style& style) {
    settings().setStyle(style);
    workspace().setDiagramStyle(style);
}

void ViewActions::choosePieceFolder() {
    const QString folder = QFileDialog::getExistingDirectory(window(), {}, workspace().diagramStyle().pieceFolder);
    if (folder.isEmpty())
        return;
    if (countPieceFiles(folder) == 0)
        return feedback().warn(Tr::tr("%1 has no pieces named like wK.svg or Chess_klt45.svg.").arg(folder));
    setStyle({workspace().diagramStyle().theme, folder});
}

void ViewActions::fillLanguages(QMenu& menu) {
    const auto addLanguage = [&](const QString& title, const QString& code) {
        addChoice(menu, title, settings().language() == code, [=, this] {
            settings().setLanguage(code);
            feedback().warn(Tr::tr("The language changes when Boardmark next starts."));
        });
    };
    addLanguage(Tr::tr("System default"), {});
    for (const Language& language : allLanguages())
        addLanguage(language.name, language.code);
}

} // namespace boardmark
