#pragma once

#include "app/io/markup.h"
#include "app/window/menus/commands.h"

class QMimeData;

namespace boardmark {

/// The history, the clipboard's text and searching.
class EditCommands : public Commands {
    Q_OBJECT

public:
    using Commands::Commands;

    void addHistoryAndClipboardTo(QMenu& menu);
    void addSearchTo(QMenu& menu);

    /// Takes any markup, record, ASCII board or image with source, whether pasted or dropped.
    void paste(const QMimeData& data);

signals:
    void filePasted(const QString& path);

private:
    void copyText(const QString& text, const QString& confirmation);
    void copyMarkup();
    void copyAs(Target target);
    void copyFromBoard(bool cut);
    void copyInlineTile();
    void copyLichessLink();
    void pasteRegion(const QString& text);
    bool pasteText(const QString& text);
    /// The menu's Cut, Copy and Paste go to a text field if one has the focus.
    bool sentToTextField(const char* slot) const;
};

} // namespace boardmark
