#include "parsers/markup/chess_fence/chess_js.h"

#include "model/chess/fields.h"
#include "model/chess/position.h"
#include "model/text/pattern.h"

#include <algorithm>

namespace boardmark::chess_js {
namespace {

auto countOf(const chess::Diagram& diagram, const char* code) {
    return std::ranges::count(diagram.squares, chess::Code::of(code));
}

} // namespace

bool acceptsPieces(const chess::Diagram& diagram) {
    for (const Cell cell : CellsOf(diagram.squares)) {
        if (diagram.squares[cell].first == 'p' && (cell.y() == 0 || cell.y() == diagram.rows() - 1))
            return false;
    }
    return countOf(diagram, "kl") == 1 && countOf(diagram, "kd") == 1;
}

bool hasSecondKing(const chess::Diagram& diagram) {
    return countOf(diagram, "kl") > 1 || countOf(diagram, "kd") > 1;
}

QString acceptedFields(const chess::Diagram& diagram) {
    static const Pattern fileLetter(QStringLiteral("[^KQkq-]"));
    static const Pattern passable(QStringLiteral("^(?:w[a-h]6|b[a-h]3)$"));
    QStringList fields = chess::completeFields(diagram);
    if (const auto position =
            fileLetter.foundIn(fields[chess::Castling]) ? chess::Position::of(diagram) : std::nullopt) {
        const QString rights = fileLetter.replacedIn(chess::completeFields(position->diagram())[chess::Castling], {});
        fields[chess::Castling] = rights.isEmpty() ? QStringLiteral("-") : rights;
    }
    if (!passable.match(fields[chess::Turn] + fields[chess::EnPassant]).hasMatch())
        fields[chess::EnPassant] = QStringLiteral("-");
    if (fields[chess::MoveNumber].count(u'0') == fields[chess::MoveNumber].size())
        fields[chess::MoveNumber] = QStringLiteral("1");
    return fields.mid(0, diagram.fenFields.split(u' ', Qt::SkipEmptyParts).size()).join(u' ');
}

} // namespace boardmark::chess_js
