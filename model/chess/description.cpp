#include "model/chess/description.h"

#include "model/board/listing.h"
#include "model/chess/fields.h"
#include "model/chess/overlays.h"

namespace boardmark::chess {

QString describeContent(const Diagram& diagram, Cell cell) {
    QString words = diagram.squares[cell].description();
    for (const Overlay& overlay : diagram.overlays.items) {
        if (overlay.from == cell)
            words += ", " + describe(overlay, diagram.board);
    }
    return words;
}

Captions captionsOf(const Diagram& diagram) {
    return {diagram.styled(diagram.header), diagram.styled(diagram.footer)};
}

Diagram withCaption(Diagram diagram, const QString& text) {
    diagram.header.clear();
    diagram.footer = text;
    diagram.styledCaptions = {};
    return diagram;
}

QString kindName(const Diagram& /*diagram*/) {
    return Tr::tr("Chess diagram");
}

QString describe(const Diagram& diagram) {
    QString rest;
    for (const Overlay& overlay : diagram.overlays.items) {
        const QString words = describe(overlay, diagram.board);
        rest += u' ' + words.left(1).toUpper() + words.mid(1) + u'.';
    }
    if (!diagram.fenFields.isEmpty())
        rest += u' ' + (isWhitesTurn(diagram) == true ? Tr::tr("White to move") : Tr::tr("Black to move")) + u'.';
    return Tr::tr("Chess diagram, %1 by %2 squares.").arg(diagram.board.files).arg(diagram.board.ranks) +
           describeOccupiedCells(
               diagram, diagram.squares, [](Code code) { return code.description(); },
               [](Code code) { return std::tuple(!code.pieceType(), !code.isWhite(), code.pieceType()); }) +
           rest;
}

} // namespace boardmark::chess
