#include "views/text/wrapping_layout.h"

#include <QScopedValueRollback>
#include <QTextBlock>
#include <QtMath>

namespace boardmark {

void WrappingLayout::install(QPlainTextEdit& editor, MakeRoom makeRoom) {
    auto* document = new QTextDocument(&editor);
    document->setDefaultFont(editor.font());
    document->setDocumentLayout(new WrappingLayout(document, *editor.viewport(), std::move(makeRoom)));
    editor.setDocument(document);
}

WrappingLayout::WrappingLayout(QTextDocument* document, const QWidget& viewport, MakeRoom makeRoom)
    : QPlainTextDocumentLayout(document), m_viewport(viewport), m_makeRoom(std::move(makeRoom)) {}

QRectF WrappingLayout::blockBoundingRect(const QTextBlock& block) const {
    if (block.isValid() && block.layout()->lineCount() == 0)
        const_cast<WrappingLayout*>(this)->breakLines(block);
    return QPlainTextDocumentLayout::blockBoundingRect(block);
}

void WrappingLayout::documentChanged(int position, int removed, int added) {
    const QTextBlock block = document()->findBlock(position);
    const int blockCount = document()->blockCount();
    if (std::exchange(m_blockCount, blockCount) != blockCount || !block.contains(position + std::max(added - 1, 0)))
        return QPlainTextDocumentLayout::documentChanged(position, removed, added);
    const int height = block.userState();
    breakLines(block);
    if (block.userState() == height || (height > 0 && m_makeRoom(block, block.userState() - height)))
        emit updateBlock(block);
    else
        emit update();
}

void WrappingLayout::breakLines(QTextBlock block) {
    const qreal margin = document()->documentMargin();
    QTextLayout& lines = *block.layout();
    lines.setTextOption(document()->defaultTextOption());
    lines.beginLayout();
    qreal bottom = 0;
    for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine()) {
        line.setLeadingIncluded(true);
        line.setLineWidth(m_viewport.width() - 2 * margin);
        line.setPosition({margin, bottom});
        bottom += line.height() + std::min(qCeil(line.leading()), 0);
    }
    lines.endLayout();
    // A change of formats drops the lines before it is reported, so their height is kept apart.
    block.setUserState(qCeil(bottom));

    if (block.lineCount() == lines.lineCount())
        return;
    block.setLineCount(lines.lineCount());
    // The editor answers by measuring the last blocks, which leads back here.
    if (!m_reportsSize) {
        const QScopedValueRollback reporting(m_reportsSize, true);
        emit documentSizeChanged(documentSize());
    }
}

} // namespace boardmark
