#include "tests/bench/samples.h"

#include "model/chess/shaping.h"
#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "parsers/registry/registry.h"

#include <QRandomGenerator>

namespace boardmark::bench {
namespace {

constexpr int side = go::defaultSize;

Diagram goPosition(QRandomGenerator& random, int seed) {
    go::Diagram diagram = go::emptyBoard({side, side});
    diagram.coordinates = true;
    diagram.caption = QString("Diagram %1. Black to play").arg(seed);
    const auto anywhere = [&] { return Cell(random.bounded(side), random.bounded(side)); };
    for (int i = 0; i < 120; ++i)
        diagram.points[anywhere()] = {.stone = i % 2 == 0 ? go::Stone::Black : go::Stone::White};
    for (int number = 1; number <= 10; ++number)
        diagram.points[anywhere()] = {.stone = go::colorOfMove(diagram, number), .number = number};
    diagram.points[anywhere()] = {.label = U'a'};
    diagram.points[anywhere()] = {.stone = go::Stone::White, .mark = go::Mark::Triangle};
    return diagram;
}

Diagram chessPosition(QRandomGenerator& random, int seed) {
    chess::Diagram diagram = chess::withStartPosition({}).value_or(chess::Diagram());
    diagram.alignment = chess::usualAlignment;
    diagram.footer = QString("Diagram %1. '''White''' to play").arg(seed);
    for (int i = 0; i < 14; ++i)
        std::swap(diagram.squares[{random.bounded(8), random.bounded(8)}],
                  diagram.squares[{random.bounded(8), random.bounded(8)}]);
    return diagram;
}

} // namespace

QString nameOf(Game game) {
    return game == Game::Go ? "Go" : "Chess";
}

QString diagramMarkup(Game game, int seed) {
    QRandomGenerator random(seed);
    return defaultFormat(game).write(game == Game::Go ? goPosition(random, seed) : chessPosition(random, seed));
}

QString post(Game game, int diagrams) {
    constexpr int bytesEach = 1050;
    const QString prose = game == Game::Go
                              ? "This is [b]the[/b] move that was played in the game. "
                              : "The [[opening|line]] dates from 1/2 a century ago.<ref>{{cite book|page=7}}</ref> ";
    QString text;
    for (int i = 1; i <= diagrams; ++i) {
        const QString markup = diagramMarkup(game, i);
        text += prose.repeated((bytesEach - markup.size()) / prose.size() + 1) + "\n\n" + markup + "\n\n";
    }
    return text;
}

QString postIn(const Format& format, int size) {
    const QString words =
        QString("This is the move that was played in the game. It looks natural, but leaves a weakness that "
                "will tell much later. Could there have been something better? Most players would defend first. ")
            .repeated(3);
    QString text = "A lesson.\n\n";
    for (int seed = 1; seed == 1 || text.size() < size; ++seed) {
        QRandomGenerator random(seed);
        const Diagram diagram = format.game() == Game::Go ? goPosition(random, seed) : chessPosition(random, seed);
        text += format.write(format.fit(diagram).diagram) + "\n\n" + words + "\n\n";
    }
    return text;
}

QString relatedPost(int diagrams) {
    constexpr int lineLength = 20;
    QRandomGenerator random(1);
    std::vector<go::Diagram> all{std::get<go::Diagram>(goPosition(random, 1))};
    while (std::ssize(all) < diagrams) {
        const go::Diagram& parent = std::ssize(all) < lineLength ? all.back() : all[random.bounded(lineLength)];
        go::Diagram next =
            go::branchAfter(parent, std::ssize(all) < lineLength ? go::moveCount(parent) : random.bounded(9));
        for (int number = next.firstNumber; number < next.firstNumber + 10;) {
            const Cell cell(random.bounded(side), random.bounded(side));
            if (next.points[cell].stone != go::Stone::None)
                continue;
            go::recordMove(next, {number, go::colorOfMove(next, number), cell});
            ++number;
        }
        all.push_back(next);
    }
    QString text;
    for (const go::Diagram& diagram : all)
        text += defaultFormat(Game::Go).write(diagram) + "\n\n";
    return text;
}

QString sgfGame(int moves) {
    QRandomGenerator random(1);
    go::Position position(go::emptyBoard({side, side}));
    QString text = "(;GM[1]FF[4]SZ[19]";
    for (go::Stone color = go::Stone::Black; moves > 0;) {
        const Cell cell(random.bounded(side), random.bounded(side));
        if (position.legality(cell, color) != go::Position::Legality::Legal)
            continue;
        position.play(cell, color);
        text += QString(";%1[%2%3]")
                    .arg(color == go::Stone::Black ? 'B' : 'W')
                    .arg(QChar('a' + cell.x()))
                    .arg(QChar('a' + cell.y()));
        color = go::opposite(color);
        --moves;
    }
    return text + ")\n";
}

} // namespace boardmark::bench
