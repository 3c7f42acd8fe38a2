#include "app/window/menus/view_commands.h"

#include "app/io/language.h"
#include "model/tr.h"
#include "views/render/art/piece_files.h"

#include <QFileDialog>
#include <QMenu>

namespace boardmark {

void ViewCommands::addTo(QMenu& menu) {
    addChangingMenu(menu, Tr::tr("&Theme"), Needs::Nothing, [this](QMenu& submenu) {
        const Style style = workspace().diagramStyle();
        for (const Theme& theme : allThemes())
            addChoice(submenu, Tr::tr(theme.title), &theme == style.theme, [=, this, chosen = &theme] {
                setStyle({chosen, style.pieceFolder});
            });
    });
    addChangingMenu(menu, Tr::tr("Chess &pieces"), Needs::Nothing, [this](QMenu& submenu) {
        const Style style = workspace().diagramStyle();
        addChoice(submenu, Tr::tr("Boardmark's own"), style.pieceFolder.isEmpty(), [=, this] {
            setStyle({style.theme, {}});
        });
        addChoice(submenu, Tr::tr("From a folder…"), !style.pieceFolder.isEmpty(), [this] { choosePieceFolder(); });
    });
    addChangingMenu(menu, Tr::tr("&Language"), Needs::Nothing, [this](QMenu& submenu) { fillLanguages(submenu); });
    menu.addSeparator();
    add(menu, "nextPart", Tr::tr("&Next part of the window"), Qt::Key_F6, Needs::Nothing,
        [this] { workspace().focusNextPart(); });
}

void ViewCommands::setStyle(const Style& style) {
    settings().setStyle(style);
    workspace().setDiagramStyle(style);
}

void ViewCommands::choosePieceFolder() {
    const QString folder = QFileDialog::getExistingDirectory(window(), {}, workspace().diagramStyle().pieceFolder);
    if (folder.isEmpty())
        return;
    if (countPieceFiles(folder) == 0)
        return feedback().warn(Tr::tr("%1 has no pieces named like wK.svg or Chess_klt45.svg.").arg(folder));
    setStyle({workspace().diagramStyle().theme, folder});
}

void ViewCommands::fillLanguages(QMenu& menu) {
    const auto addLanguage = [&](const QString& title, const QString& code) {
        addChoice(menu, title, settings().language() == code, [=, this] {
            settings().setLanguage(code);
            feedback().warn(Tr::tr("The language changes when Boardmark next starts."));
        });
    };
    addLanguage(Tr::tr("As the system"), {});
    for (const Language& language : allLanguages())
        addLanguage(language.name, language.code);
}

} // namespace boardmark
