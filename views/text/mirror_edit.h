// A text editor that shows the document's text without owning it.
#pragma once

#include "model/text.h"
#include "views/text/line_folds.h"

#include <QPlainTextEdit>

namespace boardmark {

/// An editor that mirrors an exact text, position for position. `QTextDocument` loses characters, so nothing is ever
/// read from it but what the user has just entered.
class MirrorEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `source` must outlive the editor.
    explicit MirrorEdit(const QString& source, QWidget* parent = nullptr);

    /// A text as the editor holds it, with a stand-in for each character that it would take for a line end.
    static QString displayed(QString text);

    const QString& source() const { return m_source; }
    void reload();
    /// Follows a change to the source. One that came from `edited` is already here, and is ignored.
    void mirror(const Replacement& replacement);
    /// While true, the caret moves because the text does.
    bool isMirroring() const { return m_busy; }

    TextRange selection() const;
    void select(TextRange range);
    /// Counted from 1.
    int lineOf(int position) const;

signals:
    /// A change of width is cheap now. Later it gives each of the lines a layout.
    void aboutToFill(int lines);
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

    /// Runs a change to formats alone, which Qt reports as if the text had changed.
    void withoutEditing(const std::function<void()>& change);
    QTextCursor cursorOver(TextRange range) const;
    /// Whether the block that starts there goes on with a line that was broken for display.
    bool continuesLine(int position) const { return m_folds.isAt(position - 1); }

private:
    bool makeRoomUnder(const QTextBlock& block, int growth);
    void wrapSafely(QStringView arriving);
    void reportChange(int position, int added);

    const QString& m_source;
    LineFolds m_folds;
    bool m_busy = false;
};

} // namespace boardmark
