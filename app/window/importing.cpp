#include "app/window/importing.h"

#include "app/window/import_dialog.h"
#include "app/window/workspace.h"
#include "model/tr.h"
#include "parsers/records/ascii/ascii_board.h"
#include "parsers/registry.h"

namespace boardmark {
namespace {

/// New diagrams follow the markup around them.
const Format& formatFor(const DiagramEditor& editor, Game game) {
    return editor.hasDiagram() && editor.format().game() == game ? editor.format() : defaultFormat(game);
}

} // namespace

void importRecord(Workspace& workspace, RecordFile file, const QByteArray& bytes) {
    const Format& format = formatFor(workspace.editor(), file.record->game());
    auto* dialog = new ImportDialog(std::move(file), bytes, format, workspace.diagramStyle(), workspace.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &workspace,
                     [dialog, &workspace] { workspace.editor().add(dialog->markup() + u'\n', Tr::tr("Import")); });
    dialog->open();
}

bool importAsciiBoards(Workspace& workspace, const QString& text) {
    const Excerpt boards = asciiExcerpt(text);
    if (boards.passages.empty())
        return false;
    const Markup markup = markupOf(boards, {&formatFor(workspace.editor(), Game::Go)});
    workspace.feedback().confirmLosses(markup.losses, Tr::tr("Convert anyway"), [&workspace, markup] {
        workspace.editor().add(markup.text + u'\n', Tr::tr("Import"));
    });
    return true;
}

void offerAsciiBoards(Workspace& workspace) {
    if (!readAsciiBoards(workspace.document().text()).empty())
        workspace.feedback().offer(Tr::tr("This text has a plain ASCII board."),
                                   {{Tr::tr("Add it as a diagram"),
                                     [&workspace] { importAsciiBoards(workspace, workspace.document().text()); }}});
}

} // namespace boardmark
