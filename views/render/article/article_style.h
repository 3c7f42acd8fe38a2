// How an article looks, on the screen or on paper.
#pragma once

#include "views/render/layout/layout.h"

namespace boardmark {

struct ArticleStyle {
    /// The width of the text column.
    qreal width = 600;
    int fontSize = 15;
    /// Empty for the diagrams' own font.
    QString family;
    /// Set as a book is: justified and close, and with nothing that folds.
    bool isPrinted = false;
    /// The size of diagrams beside the text, relative to the usual one.
    qreal diagramScale = 1;
    /// Diagram pixels per layout unit.
    qreal ratio = 1;
    QColor text = 0x202020U;
    QColor link = 0x1a5fb4U;
    /// 0 for no limit. A figure is scaled down to fit, and a board is laid out smaller.
    qreal tallestFigure = 0;
    int tallestBoard = 0;
    bool notesAsStones = true;

    /// The diagram options that the user chooses.
    bool captions = true;
    std::optional<bool> coordinates;
    bool shortNumbers = false;
    ChessImageOptions chess;
    /// In diagram pixels. 0 scales with the text.
    int cell = 0;
    int captionSize = 0;
    QString captionFamily;

    /// From one line of a paragraph to the next, in ems.
    qreal lineSpacing() const { return isPrinted ? 1.27 : 1.5; }
    /// The colour of the text, at that opacity.
    QColor faded(qreal opacity) const {
        QColor color = text;
        color.setAlphaF(static_cast<float>(opacity));
        return color;
    }
};

} // namespace boardmark
