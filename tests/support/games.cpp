#include "tests/support/games.h"

#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/go/coordinates.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>

namespace boardmark::testing {

go::Diagram startBoard(int side) {
    go::Diagram start = go::emptyBoard({side, side});
    start.points[{2, 2}] = {.stone = go::Stone::Black};
    return start;
}

std::vector<go::Move> randomGame(QRandomGenerator& random, int side, int count) {
    constexpr int passEvery = 25;
    go::Position position(startBoard(side));
    std::vector<go::Move> moves;
    for (int tries = 0; std::ssize(moves) < count; ++tries) {
        const int number = static_cast<int>(moves.size()) + 1;
        go::Move move{number, number % 2 == 1 ? go::Stone::Black : go::Stone::White,
                      Cell{random.bounded(side), random.bounded(side)}};
        if (tries > 100 || random.bounded(passEvery * 4) == 0)
            move.cell.reset();
        else if (position.legality(*move.cell, move.color) != go::Position::Legality::Legal)
            continue;
        position.play(move.cell, move.color);
        moves.push_back(move);
        tries = 0;
    }
    return moves;
}

bool isLegal(const std::vector<go::Move>& moves, int side) {
    go::Position position(startBoard(side));
    for (const go::Move& move : moves) {
        if (move.cell && position.legality(*move.cell, move.color) != go::Position::Legality::Legal)
            return false;
        position.play(move.cell, move.color);
    }
    return true;
}

QString recordOfGame(const std::vector<go::Move>& moves, int side) {
    QString sgf = QString("(;SZ[%1]AB[cc]").arg(side);
    for (const go::Move& move : moves) {
        sgf += move.color == go::Stone::Black ? ";B[" : ";W[";
        if (move.cell)
            sgf += QString(QChar('a' + move.cell->x())) + QChar('a' + move.cell->y());
        sgf += ']';
    }
    return sgf + ')';
}

QString postOfGame(const std::vector<go::Move>& moves, int side) {
    const Format& forum = defaultFormat(Game::Go);
    return markupOf(readRecord(recordOfGame(moves, side))->excerpt({.moveLimit = forum.moveLimit()}), forum).text +
           '\n';
}

QStringList playsIn(const QString& text) {
    QStringList plays;
    for (const Span& span : scanAll(text)) {
        const auto diagram = std::get<go::Diagram>(span.format->parse(span.range.in(text)).diagram);
        QString play;
        for (const go::Point& point : diagram.points)
            play += point.isMove() ? QString("<%1>").arg(*point.number) : QString(".XO"[static_cast<int>(point.stone)]);
        for (const go::Move& move : go::movesOf(diagram))
            play += QString(" %1%2@%3")
                        .arg(move.color == go::Stone::Black ? 'B' : 'W')
                        .arg(move.number)
                        .arg(move.cell ? cellNumbers(*move.cell) : "pass");
        plays += play;
    }
    return plays;
}

QString fenAfter(const QString& moves) {
    chess::Position position = chess::Position::start();
    for (const QString& move : moves.split(' '))
        position.play(readMove(position, move).move.value());
    return fenOf(position.diagram()).value();
}

QString withChessDiagrams(const QString& text) {
    Replacements fences;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"( ?<([a-h][1-8][^<>]*)> ?)").globalMatch(text))
        fences.push_back({rangeOf(match, 0), "\n\n```chessboard\nfen: " + fenAfter(match.captured(1)) + "\n```\n\n"});
    return applied(text, fences);
}

} // namespace boardmark::testing
