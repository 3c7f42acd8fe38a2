#include "views/page/text_geometry.h"

#include <QTextLayout>

namespace boardmark {

int offsetAt(QPointF point, const QTextLayout& layout) {
    int index = 0;
    while (index + 1 < layout.lineCount() && layout.lineAt(index + 1).y() <= point.y())
        ++index;
    // The end of a line that is broken is the start of the next.
    const QTextLine line = layout.lineAt(index);
    return std::min(line.xToCursor(point.x()),
                    line.textStart() + line.textLength() - (index + 1 < layout.lineCount() ? 1 : 0));
}

int characterAt(QPointF point, const article::Block& block, const QTextLayout& layout) {
    for (int index = 0; index < layout.lineCount(); ++index) {
        if (const QTextLine line = layout.lineAt(index); line.naturalTextRect().contains(point))
            return block.positionAt(line.xToCursor(point.x(), QTextLine::CursorOnCharacter));
    }
    return -1;
}

std::vector<QRectF> rectsOf(TextRange range, const article::Block& block, const QTextLayout& layout) {
    std::optional<TextRange> offsets;
    int offset = 0;
    for (const article::Run& run : block.runs) {
        const auto size = static_cast<int>(run.text.size());
        const TextRange part = run.sourceLength ? TextRange{0, size}
                                                : TextRange{std::max(range.begin - run.position, 0),
                                                            std::min(range.end - run.position, size)};
        if (!range.empty() && range.begin < run.range().end && range.end > run.position && part.length() > 0)
            offsets = {offsets ? offsets->begin : offset + part.begin, offset + part.end};
        offset += size;
    }
    std::vector<QRectF> rects;
    for (int index = 0; offsets && index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        const int begin = std::max(offsets->begin, line.textStart());
        const int end = std::min(offsets->end, line.textStart() + line.textLength());
        if (begin < end)
            rects.emplace_back(QPointF(line.cursorToX(begin), line.y()),
                               QPointF(line.cursorToX(end), line.y() + line.height()));
    }
    return rects;
}

} // namespace boardmark
