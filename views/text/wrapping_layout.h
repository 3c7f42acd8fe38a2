// Breaks the lines of a plain text editor at its width.
#pragma once

#include <QPlainTextEdit>

namespace boardmark {

/// Qt's own layout keeps track of the widest line, and goes through the whole text when that one shrinks. Lines that
/// always wrap have no use for it.
class WrappingLayout final : public QPlainTextDocumentLayout {
public:
    /// Gives `editor` a new document with this layout, which it then owns.
    static void install(QPlainTextEdit& editor);

    QRectF blockBoundingRect(const QTextBlock& block) const override;

protected:
    void documentChanged(int position, int removed, int added) override;

private:
    WrappingLayout(QTextDocument* document, const QWidget& viewport);
    void breakLines(QTextBlock block);

    const QWidget& m_viewport;
    int m_blockCount = 1;
    bool m_reportsSize = false;
};

} // namespace boardmark
