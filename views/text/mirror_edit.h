// A text editor that shows the document's text without owning it.
#pragma once

#include "model/text/text.h"
#include "views/text/soft_breaks.h"

#include <QPlainTextEdit>

namespace boardmark {

/// Shows a copy of a string, with the same positions, and reports the user's edits to the string's owner.
/// `QTextDocument` loses characters, so nothing is read from it except what the user has just entered.
class MirrorEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `source` must outlive the editor.
    explicit MirrorEdit(const QString& source, QWidget* parent = nullptr);

    /// The text as the editor shows it, with a visible symbol for each character that Qt would treat as a line end.
    static QString displayed(QString text);

    const QString& source() const { return m_source; }
    void reload();
    /// Applies a change of the source to the copy. A change that `edited` is reporting is ignored.
    void mirror(const Replacement& replacement);
    /// True while the copy and the source are being synchronised, when a move of the caret is not the user's.
    bool isMirroring() const { return m_busy; }

    TextRange selection() const;
    void select(TextRange range);
    /// Counted from 1.
    int lineOf(int position) const;

signals:
    /// Sent before `reload` inserts the text. Change the margins now, since afterwards that lays out every line.
    void aboutToLoad(int lines);
    /// The receiver must apply this to the source before it returns.
    void edited(const boardmark::Replacement& replacement);
    /// A paste or drop, which is not in the editor yet: the receiver applies it to the source and has it mirrored.
    void pasted(const boardmark::Replacements& replacements);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData* data) const override;
    void insertFromMimeData(const QMimeData* data) override;
    void dropEvent(QDropEvent* event) override;

    /// Runs `change` without reporting it through `edited`. Qt signals even a change of formats as an edit.
    void withoutReporting(const std::function<void()>& change);
    QTextCursor cursorOver(TextRange range) const;
    /// Whether the block that starts there follows a soft break.
    bool continuesLine(int position) const { return m_softBreaks.isAt(position - 1); }

private:
    void wrapAnywhereIfNeeded(QStringView arriving);
    void reportChange(int position, int added);

    const QString& m_source;
    SoftBreaks m_softBreaks;
    bool m_busy = false;
};

} // namespace boardmark
