#include "model/games/rules.h"

#include "model/chess/description.h"
#include "model/chess/fields.h"
#include "model/chess/marks.h"
#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/chess/playing.h"
#include "model/go/coordinates.h"
#include "model/go/play.h"
#include "model/go/variations/stone_history.h"
#include "model/text/tr.h"

namespace boardmark {
namespace {

class GoRules final : public Rules {
public:
    Diagram positionAfter(const Diagram& diagram, int count) const override {
        return go::branchAfter(own(diagram), count);
    }

    std::vector<Move> legalMoves(const Diagram& diagram) const override {
        const go::Position position = endOf(own(diagram));
        go::Move move = nextMove(own(diagram));
        std::vector<Move> moves{move};
        for (const Cell cell : CellsOf(own(diagram).points)) {
            move.cell = cell;
            if (own(diagram).points[cell].hasGrid() &&
                position.legality(cell, move.color) == go::Position::Legality::Legal)
                moves.emplace_back(move);
        }
        return moves;
    }

    Result<Move> readMove(const Diagram& diagram, QStringView text) const override {
        go::Move move = nextMove(own(diagram));
        move.cell = go::placeNamed(own(diagram), text);
        if (!move.cell && text.compare(u"pass", Qt::CaseInsensitive) != 0)
            return failure(Tr::tr("“%1” is not on this board.").arg(text));
        if (const std::optional<QString> fault = go::moveError(endOf(own(diagram)), move, own(diagram)))
            return failure(*fault);
        return move;
    }

    QString writeMove(const Diagram& diagram, const Move& move) const override {
        const std::optional<Cell> cell = std::get<go::Move>(move).cell;
        return cell ? go::placeName(own(diagram), *cell) : QStringLiteral("pass");
    }

    Diagram play(const Diagram& diagram, const Move& move) const override {
        go::Diagram played = own(diagram);
        go::recordMove(played, std::get<go::Move>(move));
        return played;
    }

    int moveCount(const Diagram& diagram) const override { return go::moveCount(own(diagram)); }
    Diagram stepOf(const Diagram& diagram, int count) const override { return go::stepOf(own(diagram), count); }

    std::vector<Diagram> split(const Diagram& diagram, const go::Numbering& numbering) const override {
        const std::vector<go::Diagram> run = go::splitSequence(own(diagram), numbering);
        return {run.begin(), run.end()};
    }

    SharedHistory historyOf(const Diagram& diagram) const override {
        return std::make_shared<const go::StoneHistory>(own(diagram));
    }

    Diagram continuing(const Diagram& diagram, const PositionHistory& parent, int count,
                       const go::Numbering& numbering) const override {
        go::Diagram next = own(diagram);
        next.firstColor = static_cast<const go::StoneHistory&>(parent).colorAfter(count);
        next.firstNumber = numbering.firstNumberFor(parent.numberAfter(count), next.firstColor);
        return next;
    }

private:
    static const go::Diagram& own(const Diagram& diagram) { return std::get<go::Diagram>(diagram); }
    static go::Position endOf(const go::Diagram& diagram) { return go::positionAfter(diagram, go::moveCount(diagram)); }

    /// The number and colour of the next move, without a cell.
    static go::Move nextMove(const go::Diagram& diagram) {
        const std::vector<go::Move> moves = go::movesOf(diagram);
        return moves.empty() ? go::Move{diagram.firstNumber, diagram.firstColor}
                             : go::Move{moves.back().number + 1, go::opposite(moves.back().color)};
    }
};

class ChessRules final : public Rules {
public:
    Diagram positionAfter(const Diagram& diagram, int /*count*/) const override {
        return chess::withCaption(chess::withoutMarks(chess::withInferredFields(own(diagram))), {});
    }

    std::vector<Move> legalMoves(const Diagram& diagram) const override {
        const std::optional<chess::Position> position = positionOf(diagram);
        const std::vector<chess::Move> moves = position ? chess::legalMoves(*position) : std::vector<chess::Move>();
        return {moves.begin(), moves.end()};
    }

    Result<Move> readMove(const Diagram& diagram, QStringView text) const override {
        const std::optional<chess::Position> position = positionOf(diagram);
        const chess::ReadMove read = position ? chess::readMove(*position, text) : chess::ReadMove();
        if (read.outcome != chess::ReadMove::Outcome::Legal)
            return failure(chess::moveError(read.outcome, text.toString()));
        return read.move;
    }

    QString writeMove(const Diagram& diagram, const Move& move) const override {
        return chess::moveText(positionOf(diagram).value(), std::get<std::optional<chess::Move>>(move));
    }

    Diagram play(const Diagram& diagram, const Move& move) const override {
        chess::Position position = positionOf(diagram).value();
        chess::play(position, std::get<std::optional<chess::Move>>(move));
        return chess::withPosition(own(diagram), position);
    }

private:
    static const chess::Diagram& own(const Diagram& diagram) { return std::get<chess::Diagram>(diagram); }
    /// `nullopt` for a chess variant's board or pieces, which then has no legal moves.
    static std::optional<chess::Position> positionOf(const Diagram& diagram) {
        return chess::Position::of(chess::withInferredFields(own(diagram)));
    }
};

} // namespace

const Rules& rulesOf(const Diagram& diagram) {
    static const GoRules goRules;
    static const ChessRules chessRules;
    return *std::visit(Overloaded{[](const go::Diagram&) -> const Rules* { return &goRules; },
                                  [](const chess::Diagram&) -> const Rules* { return &chessRules; }},
                       diagram);
}

} // namespace boardmark
