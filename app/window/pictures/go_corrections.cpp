#include "app/window/pictures/game_corrections.h"

#include "model/go/coordinates.h"
#include "model/text/tr.h"

namespace boardmark {
namespace {

CellChoiceGroups pointChoices(const pictures::CellContent& content) {
    const auto& current = std::get<go::Point>(content);
    const auto choice = [](const QString& title, const go::Point& point) {
        return CellChoice{title, point, go::Tool{go::Tool::Kind::Stone, point}};
    };
    const auto stoneChoice = [&](const QString& title, go::Stone stone) {
        // Choosing another colour keeps the mark or label, and choosing the same one removes it.
        go::Point point = current.stone == stone ? go::Point() : current;
        point.stone = stone;
        return choice(title, point);
    };
    const auto markChoice = [&](const QString& title, go::Mark mark) {
        return choice(title, {.stone = current.stone, .mark = mark});
    };
    return {{{Tr::tr("Empty"), go::Point()},
             stoneChoice(Tr::tr("Black stone"), go::Stone::Black),
             stoneChoice(Tr::tr("White stone"), go::Stone::White)},
            {markChoice(Tr::tr("Triangle"), go::Mark::Triangle), markChoice(Tr::tr("Square"), go::Mark::Square),
             markChoice(Tr::tr("Circle"), go::Mark::Circle), markChoice(Tr::tr("Cross"), go::Mark::Cross)}};
}

QString labelOfPoint(const pictures::CellContent& content) {
    const auto& point = std::get<go::Point>(content);
    return point.number ? QString::number(*point.number) : point.labelText();
}

pictures::CellContent pointWithLabel(const pictures::CellContent& content, const QString& label) {
    go::Point point{.stone = std::get<go::Point>(content).stone};
    if (label.toUShort() > 0)
        point.number = label.toUShort();
    else if (!label.isEmpty())
        point.label = go::Label::of(label.left(go::Label::longest));
    return point;
}

BoardOption edgeOption(const QString& title, Qt::Edge side) {
    return {title, [side](const Diagram& diagram) { return std::get<go::Diagram>(diagram).edges.testFlag(side); },
            [side](pictures::Detection& detection) { std::get<go::Diagram>(detection.diagram).edges ^= side; }};
}

} // namespace

GameCorrections goCorrections() {
    return {.game = Game::Go,
            .gameName = Tr::tr("Go"),
            .emptyBoard = go::emptyBoard({go::defaultSize, go::defaultSize}),
            .choices = pointChoices,
            .labelOf = labelOfPoint,
            .withLabel = pointWithLabel,
            .optionsTitle = Tr::tr("Edges"),
            .options = {edgeOption(Tr::tr("Top"), Qt::TopEdge), edgeOption(Tr::tr("Right"), Qt::RightEdge),
                        edgeOption(Tr::tr("Bottom"), Qt::BottomEdge), edgeOption(Tr::tr("Left"), Qt::LeftEdge)}};
}

} // namespace boardmark
