// How an article looks, on the screen or on paper.
#pragma once

#include "views/render/layout/layout.h"

namespace boardmark {

struct ArticleStyle {
    /// The width of the text column.
    qreal width = 600;
    int fontSize = 15;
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
    ChessImageOptions chess;
    /// In diagram pixels. 0 scales with the text.
    int cell = 0;
    int captionSize = 0;
    QString captionFamily;

    /// The colour of the text, at that opacity.
    QColor faded(qreal opacity) const {
        QColor color = text;
        color.setAlphaF(static_cast<float>(opacity));
        return color;
    }
};

} // namespace boardmark
