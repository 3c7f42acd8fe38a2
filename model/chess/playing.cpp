#include "model/chess/playing.h"

#include "model/chess/fields.h"
#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/chess/overlays.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"

namespace boardmark::chess {

namespace {

/// The moves in a caption written by `captionFor`, or `nullopt` for any other caption.
std::optional<QString> movesInCaption(const QString& caption) {
    static const Pattern moves(QStringLiteral(
        R"(^\d+\.(?:\.\.)?(?:(?:\d+\.)?(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8][QRBN]?)[+#]?(?: |$))+$)"));
    const QStringList frame = captionFor(QStringLiteral("\n")).split(u'\n');
    if (!caption.startsWith(frame.front()) || !caption.endsWith(frame.back()))
        return std::nullopt;
    const QString inner = caption.chopped(frame.back().size()).mid(frame.front().size());
    return moves.foundIn(inner) ? std::optional(inner) : std::nullopt;
}

/// An author's caption may be out of date, so only a caption from `captionFor` is trusted to give the turn.
Diagram withTrustedFields(Diagram diagram, const ToolContext& context) {
    if (movesInCaption(diagram.footer))
        return withInferredFields(diagram);
    if (diagram.fenFields.isEmpty())
        diagram.fenFields = context.fields;
    return diagram;
}

/// The legal moves of the piece at `from`, each with the position that it starts from.
Result<std::vector<std::pair<Position, Move>>> movesFrom(const Diagram& shown, Cell from, const ToolContext& context) {
    const Diagram diagram = withTrustedFields(shown, context);
    if (!Position::of(diagram))
        return failure(Tr::tr("Moves are played on the 8×8 board, with the usual pieces."));
    const Code piece = diagram.squares[from];
    std::vector<std::pair<Position, Move>> moves;
    if (!piece.pieceType())
        return moves;
    if (!diagram.fenFields.isEmpty() && isWhitesTurn(diagram) != piece.isWhite())
        return failure(piece.isWhite() ? Tr::tr("It is Black's turn.") : Tr::tr("It is White's turn."));

    const bool knowsPassing = !shown.fenFields.isEmpty();
    for (const int side : {0, -1, 1}) {
        const auto passed = side == 0 ? std::nullopt : std::optional(from + Cell(side, piece.isWhite() ? -1 : 1));
        const std::optional<Position> position = positionFor(diagram, piece.isWhite(), passed);
        for (const Move& move :
             position && (side == 0 || !knowsPassing) ? legalMoves(*position) : std::vector<Move>()) {
            if (move.from == from &&
                (side == 0 || (move.to == position->enPassant() && move.to == passed && piece.first == 'p')))
                moves.emplace_back(*position, move);
        }
    }
    return moves;
}

/// Castling is played by the king's two steps, or onto the rook.
std::vector<Cell> squaresFor(const Move& move) {
    if (move.castling && std::abs(move.kingTarget().x() - move.from.x()) > 1)
        return {move.kingTarget(), move.to};
    return {move.to};
}

Diagram afterMove(const Diagram& diagram, const Position& before, const Move& move, const ToolContext& context) {
    Position after = before;
    after.play(move);
    const Overlay way{Hue::Yellow, move.from, move.castling ? move.kingTarget() : move.to, Overlay::Shape::LastMove};
    Diagram played = withLastMove(withPosition(diagram, after),
                                  context.highlightsMoves && way.from != way.to ? std::optional(way) : std::nullopt);
    const std::optional<QString> earlier = movesInCaption(diagram.footer);
    const QString number = !earlier || before.whiteToMove() ? numberPrefix(before) : QString();
    if (earlier || (context.captionsMoves && diagram.footer.isEmpty()))
        played.footer = captionFor((earlier ? *earlier + u' ' : QString()) + number + moveText(before, move));
    return played;
}

} // namespace

std::optional<Position> positionFor(const Diagram& diagram, bool white, std::optional<Cell> passed) {
    const Diagram turned = withField(diagram, Turn, white ? "w" : "b");
    if (passed && isOnBoard(*passed) && possibleEnPassant(diagram, white).contains(squareText(*passed)))
        return Position::of(withField(turned, EnPassant, squareText(*passed)));
    return Position::of(turned);
}

std::optional<Position> positionForMove(const Diagram& diagram, bool white, QStringView move) {
    const std::vector<MovePattern> patterns = patternsOf(move);
    const bool mayPass = !patterns.empty() && patterns.front().piece == 'p' && patterns.front().captures;
    return positionFor(diagram, white, mayPass ? std::optional(patterns.front().to) : std::nullopt);
}

Diagram withPosition(Diagram diagram, const Position& position) {
    const Diagram plain = position.diagram();
    for (const Cell cell : CellsOf(plain.squares)) {
        Code& code = diagram.squares[cell];
        if (code.boxed(false) != plain.squares[cell] && (code.pieceType() || !plain.squares[cell].empty()))
            code = plain.squares[cell];
    }
    diagram.fenFields = plain.fenFields;
    return diagram;
}

std::vector<Cell> legalTargets(const Diagram& diagram, Cell from, const ToolContext& context) {
    std::vector<Cell> targets;
    const auto moves = movesFrom(diagram, from, context);
    for (const auto& played : moves ? *moves : std::vector<std::pair<Position, Move>>()) {
        if (const Cell target = squaresFor(played.second).front(); std::ranges::find(targets, target) == targets.end())
            targets.push_back(target);
    }
    return targets;
}

ToolResult playMove(const Diagram& diagram, Cell from, Cell to, const ToolContext& context) {
    const auto moves = movesFrom(diagram, from, context);
    if (!moves)
        return {.hint = moves.error()};
    ToolResult result;
    for (const auto& [position, move] : *moves) {
        const std::vector<Cell> targets = squaresFor(move);
        if (std::ranges::find(targets, to) == targets.end())
            continue;
        if (!move.promotion)
            return {afterMove(diagram, position, move, context)};
        result.choices.push_back({Tr::tr("Promote to:"), Tr::tr(Code::piece(move.promotion, true).pieceType()->name),
                                  afterMove(diagram, position, move, context)});
    }
    if (result.choices.empty() && from != to && diagram.squares[from].pieceType())
        result.hint = Tr::tr("That piece cannot go to %1.").arg(squareText(to));
    return result;
}

QString captionFor(const QString& moves) {
    return Tr::tr("After %1").arg(moves);
}

} // namespace boardmark::chess
