#include "app/window/importing.h"

#include "app/window/import_dialog.h"
#include "app/window/workspace.h"
#include "parsers/conversion.h"
#include "parsers/editing/house_style.h"
#include "parsers/registry.h"

namespace boardmark {

void importRecord(Workspace& workspace, Input input, const QByteArray& bytes) {
    const Editor& editor = workspace.editor();
    const Game game = input.record->game();
    const Format& format =
        editor.hasDiagram() && editor.format().game() == game ? editor.format() : defaultFormat(game);
    auto* dialog = new ImportDialog(std::move(input), bytes, format, workspace.diagramStyle(), workspace.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &workspace,
                     [dialog, &workspace] { importExcerpt(workspace, dialog->excerpt(), &dialog->format()); });
    dialog->open();
}

void importExcerpt(Workspace& workspace, const Excerpt& excerpt, const Format* format) {
    Editor& editor = workspace.editor();
    if (editor.isUntouched()) {
        const Format& target = format ? *format : defaultFormat(gameOf(excerpt.passages.front().diagram));
        return editor.replaceContent({markupOf(excerpt, HouseStyle(target)).text + u'\n', {}}, Tr::tr("Import"));
    }
    const Command command = commands::addExcerpt(Tr::tr("Import"), excerpt, workspace.caret(), {format});
    // Whoever has chosen a format has seen its losses.
    if (format)
        workspace.runner().runDespiteLosses(command);
    else
        workspace.runner().run(command, Tr::tr("Convert anyway"));
}

} // namespace boardmark
