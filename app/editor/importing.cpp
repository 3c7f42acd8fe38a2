#include "app/editor/importing.h"

#include "model/text/tr.h"

namespace boardmark {

Result<QStringList> insertImported(Editor& editor, const Excerpt& excerpt, int caret, const FormatWish& wish,
                                   OnLoss onLoss) {
    editor.document().settle();
    if (editor.isUntouched()) {
        const Markup markup = markupNear({}, 0, excerpt, wish);
        if (onLoss == OnLoss::Stop && !markup.losses.isEmpty())
            return markup.losses;
        editor.replaceContent({markup.text + u'\n', {}}, Tr::tr("Import"));
        return {};
    }
    const Command command = commands::addExcerpt(Tr::tr("Import"), excerpt, caret, wish);
    return editor.plan(command).map([&](const Patch& patch) {
        QStringList losses = onLoss == OnLoss::Stop ? patch.lossMessages() : QStringList();
        if (losses.isEmpty())
            editor.apply(patch, command);
        return losses;
    });
}

} // namespace boardmark
