#include "app/editor/importing.h"

#include "model/text/tr.h"

namespace boardmark {

Result<QStringList> insertImported(Editor& editor, const Excerpt& excerpt, int caret,
                                   const FormatPreference& preference, OnLoss onLoss) {
    editor.document().finishPendingScan();
    if (editor.isUntouched()) {
        const Markup markup =
            markupNear({.dialect = editor.document().isDialectChosen() ? &editor.document().dialect() : nullptr}, 0,
                       excerpt, preference);
        if (onLoss == OnLoss::Stop && !markup.losses.isEmpty())
            return markup.losses;
        editor.replaceContent({markup.text + u'\n', {}}, Tr::tr("Import"));
        return {};
    }
    const Command command = commands::addExcerpt(Tr::tr("Import"), excerpt, caret, preference);
    return editor.plan(command).map([&](const Patch& patch) {
        QStringList losses = onLoss == OnLoss::Stop ? patch.lossMessages() : QStringList();
        if (losses.isEmpty())
            editor.apply(patch, command);
        return losses;
    });
}

} // namespace boardmark
