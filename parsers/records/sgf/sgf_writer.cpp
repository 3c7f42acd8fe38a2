#include "parsers/records/sgf/sgf_writer.h"

#include "model/go/coordinates.h"
#include "parsers/notation/sgf/diagram_properties.h"

namespace boardmark::sgf {

Markup write(const go::Diagram& diagram) {
    constexpr int movesPerLine = 10;
    QStringList losses;
    const DiagramProperties properties(diagram, losses);
    go::Position position(go::emptyBoard(properties.board()));
    Properties root = properties.setUp(position);
    const Properties annotations = properties.annotations();

    const QString caption = go::withoutMoves(diagram).caption;
    if (diagram.coordinates || !caption.isEmpty())
        root.addAll(properties.figure(caption));
    // The caption is repeated as a comment, since few programs show a figure's name.
    if (!caption.isEmpty())
        root.add("C", escaped(caption));
    if (diagram.firstColor == go::Stone::White)
        root.add("PL", QStringLiteral("W"));
    if (const QString view = properties.view(); !view.isEmpty())
        root.add("VW", view);

    QString nodes;
    int expected = 1;
    int written = 0;
    for (const go::Move& move : go::movesOf(diagram)) {
        const std::optional<QString> played = properties.play(move, position);
        if (!played)
            continue;
        nodes += (written++ % movesPerLine == 0 ? "\n;" : ";") + *played;
        if (std::exchange(expected, move.number + 1) != move.number)
            nodes += QStringLiteral("MN[%1]").arg(move.number);
    }
    return {"(;" + gameHeader(properties.board()) + root.text() + nodes + annotations.text() + ")\n", losses};
}

} // namespace boardmark::sgf
