#include "app/engine/legality.h"

#include "model/chess/move_generator.h"
#include "model/text/tr.h"

#include <map>

namespace boardmark::chess {
namespace {

Result<> checkPiecesOf(const Position& position, bool white) {
    std::map<char, int> counts;
    for (const Cell cell : CellsOf(QRect(0, 0, boardSide, boardSide))) {
        const Code code = position.at(cell);
        if (code.empty() || code.isWhite() != white)
            continue;
        ++counts[code.first];
        if (code.first == 'p' && (cell.y() == homeRow(true) || cell.y() == homeRow(false)))
            return failure(Tr::tr("A pawn stands on %1.").arg(Board().squareName(cell)));
    }
    if (counts['k'] != 1)
        return failure(Tr::tr("Each side needs exactly one king."));
    int pawns = counts['p'];
    for (const auto& [piece, usual] : {std::pair('q', 1), {'r', 2}, {'b', 2}, {'n', 2}})
        pawns += std::max(counts[piece] - usual, 0);
    if (pawns > boardSide)
        return failure(white ? Tr::tr("White has more pieces than its pawns could have become.")
                             : Tr::tr("Black has more pieces than its pawns could have become."));
    return {};
}

Result<> checkChecks(const Position& position) {
    const bool white = position.whiteToMove();
    Position passed = position;
    passed.pass();
    if (isInCheck(passed))
        return failure(white ? Tr::tr("Black is in check, so it cannot be White's turn.")
                             : Tr::tr("White is in check, so it cannot be Black's turn."));
    const auto checks = std::ranges::count_if(pseudoLegalMoves(passed), [&](const Move& move) {
        return move.to == position.king(white) && (move.promotion == 0 || move.promotion == 'q');
    });
    return checks > 2 ? failure(Tr::tr("No move can give check with three pieces.")) : Result<>();
}

} // namespace

Result<> checkPossible(const Position& position) {
    return checkPiecesOf(position, true).and_then([&] { return checkPiecesOf(position, false); }).and_then([&] {
        return checkChecks(position);
    });
}

} // namespace boardmark::chess
