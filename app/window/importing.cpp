#include "app/window/importing.h"

#include "app/window/workspace.h"
#include "parsers/conversion.h"
#include "parsers/editing/house_style.h"
#include "parsers/registry.h"

namespace boardmark {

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
