#include "model/chess/description.h"

#include "model/chess/cells.h"
#include "model/listing.h"

namespace boardmark::chess {

QString describeContent(const Diagram& diagram, Cell cell) {
    return diagram.squares[cell].description();
}

Captions captionsOf(const Diagram& diagram) {
    return {diagram.captionReader.value(diagram.header), diagram.captionReader.value(diagram.footer)};
}

Diagram withoutCaptions(Diagram diagram) {
    diagram.header.clear();
    diagram.footer.clear();
    return diagram;
}

QString kindName(const Diagram& /*diagram*/) {
    return Tr::tr("Chess diagram");
}

QString describe(const Diagram& diagram) {
    return Tr::tr("Chess diagram, %1 by %2 squares.").arg(diagram.board.files).arg(diagram.board.ranks) +
           listing(
               diagram, diagram.squares, [](Code code) { return code.description(); },
               [](Code code) { return std::tuple(!code.pieceType(), !code.isWhite(), code.pieceType()); });
}

} // namespace boardmark::chess
