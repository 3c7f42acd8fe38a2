// Breaks the lines of a plain text editor at its width.
#pragma once

#include <QPlainTextEdit>

namespace boardmark {

/// Qt's own layout keeps track of the widest line, and goes through the whole text when that one shrinks. Lines that
/// always wrap have no use for it.
class WrappingLayout final : public QPlainTextDocumentLayout {
public:
    /// Moves what is shown under a block that has grown by some pixels. False if all must be painted again.
    using MakeRoom = std::function<bool(const QTextBlock&, int growth)>;

    /// Gives `editor` a new document with this layout, which it then owns.
    static void install(QPlainTextEdit& editor, MakeRoom makeRoom);

    QRectF blockBoundingRect(const QTextBlock& block) const override;

protected:
    void documentChanged(int position, int removed, int added) override;

private:
    WrappingLayout(QTextDocument* document, const QWidget& viewport, MakeRoom makeRoom);
    void breakLines(QTextBlock block);

    const QWidget& m_viewport;
    MakeRoom m_makeRoom;
    int m_blockCount = 1;
    bool m_reportsSize = false;
};

} // namespace boardmark
