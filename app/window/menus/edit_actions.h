// The Edit menu.
#pragma once

#include "app/editor/browser/game_list_model.h"
#include "app/window/menus/menu_actions.h"
#include "parsers/registry/classify.h"

class QMimeData;

namespace boardmark {

/// Undo, the clipboard and search.
class EditActions : public MenuActions {
    Q_OBJECT

public:
    using MenuActions::MenuActions;

    void addHistoryAndClipboardTo(QMenu& menu);
    void addSearchTo(QMenu& menu);

    /// Handles pasted or dropped files, markup, game records, ASCII boards and images.
    void paste(const QMimeData& data);

signals:
    void filesPasted(const QStringList& paths);
    void recordPasted(const boardmark::RecordFile& file);

private:
    void copyText(const QString& text, const QString& confirmation);
    void copyMarkup();
    void addCopyAsMenu(QMenu& menu);
    void copyAs(const Writer& writer);
    void copySnippet(const Snippet& snippet);
    void copyAfterConfirmingLosses(const Markup& markup, const QString& title);
    void copyFromPage(bool cut);
    void copyFromBoard(bool cut);
    bool pasteRegion(const Input& input);
    void pasteDiagrams(Input input);
    /// Invokes `slot` (cut, copy, paste) on the focused text field. False if no text field has the focus.
    bool sentToTextField(const char* slot) const;
};

} // namespace boardmark
