#include "app/window/importing.h"

#include "app/io/files.h"
#include "app/window/pictures/picture_dialog.h"
#include "app/window/workspace.h"
#include "parsers/conversion.h"
#include "parsers/editing/house_style.h"
#include "parsers/registry.h"

namespace boardmark {

void importExcerpt(Workspace& workspace, const Excerpt& excerpt, const Format* format) {
    Editor& editor = workspace.editor();
    if (editor.isUntouched()) {
        const Format& target = format ? *format : defaultFormat(gameOf(excerpt.passages.front().diagram));
        const Markup markup = markupOf(excerpt, HouseStyle(target));
        return workspace.feedback().confirmLosses(
            format ? QStringList() : markup.losses, Tr::tr("Convert anyway"), [&editor, markup] {
                editor.replaceContent({markup.text + u'\n', {}}, Tr::tr("Import"));
            });
    }
    const Command command = commands::addExcerpt(Tr::tr("Import"), excerpt, workspace.caret(), {format});
    // Whoever has chosen a format has seen its losses.
    if (format)
        workspace.runner().runDespiteLosses(command);
    else
        workspace.runner().run(command, Tr::tr("Convert anyway"));
}

void importPicture(Workspace& workspace, const Result<PictureFile>& file, const QString& name) {
    if (!file)
        return workspace.feedback().warn(name.isEmpty() ? file.error() : cannotRead(name, file.error()).value());
    auto* dialog = new PictureDialog(*file, workspace.diagramStyle(), workspace.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &PictureDialog::insertionWanted, &workspace, [&workspace](const std::vector<Diagram>& diagrams) {
            // Each game has its own markup.
            for (const Game game :
                 {gameOf(diagrams.front()), gameOf(diagrams.front()) == Game::Go ? Game::Chess : Game::Go}) {
                Excerpt excerpt;
                for (const Diagram& diagram : diagrams) {
                    if (gameOf(diagram) == game)
                        excerpt.passages.push_back({diagram});
                }
                if (!excerpt.passages.empty())
                    importExcerpt(workspace, excerpt);
            }
        });
    dialog->open();
}

} // namespace boardmark
