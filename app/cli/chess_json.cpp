#include "app/cli/diagram_json.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"

#include <QJsonArray>

namespace boardmark::cli {

QJsonObject diagramJson(const chess::Diagram& diagram) {
    QJsonObject squares;
    for (const Cell cell : diagram.board.squares()) {
        if (!diagram.squares[cell].empty())
            squares[diagram.board.squareName(cell)] = diagram.squares[cell].text();
    }
    QJsonObject json{{"game", "chess"},    {"header", diagram.header},       {"footer", diagram.footer},
                     {"squares", squares}, {"columns", diagram.board.files}, {"rows", diagram.board.ranks}};
    if (diagram.reversed)
        json["reversed"] = true;
    if (diagram.view)
        json["view"] = diagram.board.squareName(diagram.view->bottomLeft()) + u':' +
                       diagram.board.squareName(diagram.view->topRight());
    const chess::Diagram known = chess::withInferredFields(diagram);
    if (const std::optional<bool> white = chess::isWhitesTurn(known))
        json["turn"] = *white ? "white" : "black";
    if (const std::optional<QString> fen = diagram.fenFields.isEmpty() ? std::nullopt : chess::fenOf(diagram))
        json["fen"] = *fen;
    for (const chess::Overlay& overlay : diagram.overlays.items) {
        const char* key = overlay.isArrow() ? "arrows" : "highlights";
        if (overlay.isArrow() || overlay.from == overlay.to)
            json[key] = json[key].toArray() += chess::nameOf(overlay, diagram.board);
    }
    return json;
}

} // namespace boardmark::cli
