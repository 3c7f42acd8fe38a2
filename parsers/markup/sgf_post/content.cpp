#include "parsers/markup/sgf_post/content.h"

#include "model/go/coordinates.h"
#include "model/go/notes.h"
#include "model/go/shaping.h"
#include "parsers/notation/sgf/figure.h"
#include "parsers/notation/sgf/replay.h"

namespace boardmark::sgf_post {
namespace {

using go::Stone;
using sgf::key;

/// Returns the first number, if the SGF states it before any move.
std::optional<int> readMoves(const Nodes& nodes, Content& content) {
    const sgf::Tree& tree = nodes.tree();
    sgf::Replay replay(tree, sgf::boardOf(tree));
    int next = 1;
    std::optional<int> announced;
    for (const int node : nodes.line()) {
        const sgf::Value* move = tree.moveOf(node);
        if (replay.addStones(node)) {
            announced = content.moves.empty() ? announced : std::nullopt;
            content.moves.clear();
            for (const Cell cell : CellsOf(content.intersections))
                content.intersections[cell].stone = replay.stones()[cell];
        }
        // The numbers are the only record of the order of play, so they must not decrease.
        const int lowest = content.moves.empty() ? 0 : content.moves.back().number;
        if (const std::optional<int> number = sgf::moveNumberIn(tree, node); number >= lowest) {
            next = *number;
            announced = content.moves.empty() && !move ? number : announced;
        }
        if (const QString player = tree.textOf(node, "PL"); !player.isEmpty())
            content.firstColor = sgf::playerIn(player);
        if (!replay.enter(node))
            break;
        if (move)
            content.moves.push_back({next++, sgf::colorOf(*move), sgf::pointOn(content.board(), tree.raw(*move))});
    }
    const int first = content.moves.empty() ? next : content.moves.front().number;
    content.firstNumber = std::min(announced.value_or(first), first);
    return announced;
}

void readAnnotations(const Nodes& nodes, Content& content) {
    const sgf::Tree& tree = nodes.tree();
    const auto forEachArea = [&](std::optional<int> node, const char* name, const std::function<void(QRect)>& use) {
        for (const sgf::Value& value : node ? tree.values(*node) : std::span<const sgf::Value>()) {
            if (value.key == key(name))
                use(sgf::areaOn(content.board(), tree.raw(value)));
        }
    };
    forEachArea(nodes.lastWith("VW"), "VW", [&](QRect area) { content.view |= area; });
    forEachArea(nodes.lastWith("DD"), "DD", [&](QRect area) {
        for (const Cell cell : CellsOf(area))
            content.intersections[cell].dimmed = true;
    });
    for (const sgf::MarkProperty& property : sgf::markProperties) {
        forEachArea(nodes.line().back(), property.name, [&](QRect area) {
            for (const Cell cell : CellsOf(area))
                content.intersections[cell].mark = property.mark;
        });
    }
    for (const sgf::Value& value : tree.values(nodes.line().back())) {
        const sgf::Composed parts = sgf::composed(tree.raw(value));
        const std::optional<Cell> from = parts.second ? sgf::pointOn(content.board(), parts.first) : std::nullopt;
        const std::optional<Cell> to = from ? sgf::pointOn(content.board(), *parts.second) : std::nullopt;
        if (from && value.key == key("LB"))
            content.intersections[*from].label = sgf::plainText(*parts.second);
        else if (to && to != from && (value.key == key("AR") || value.key == key("LN")))
            content.lines.push_back(
                {value.key == key("AR") ? go::Line::Kind::Arrow : go::Line::Kind::Plain, *from, *to});
    }
}

void setFirstMove(go::Diagram& diagram, const Content& content) {
    std::optional<go::Move> first = content.moves.empty() ? std::nullopt : std::optional(content.moves.front());
    for (const go::Point& point : diagram.points) {
        if (point.isMove() && (!first || point.number < first->number))
            first = {*point.number, point.stone};
    }
    diagram.firstNumber = content.firstNumber;
    diagram.firstColor = content.firstColor;
    if (first)
        diagram.firstColor = (first->number - diagram.firstNumber) % 2 == 0 ? first->color : go::opposite(first->color);
}

/// The rectangle of the whole board, in the diagram's coordinates.
QRect boardAround(const go::Diagram& diagram) {
    const QRect shown = diagram.points.area() & QRect(0, 0, sgf::maxSide, sgf::maxSide);
    if (hasBoardAnchors(diagram)) {
        const QRect board = areaBetween(diagram.anchors.value.front(), diagram.anchors.value.back());
        const go::Diagram part = go::reframed(go::emptyBoard(board.size()), shown.translated(-board.topLeft()));
        const bool sized =
            diagram.edges == go::allEdges || diagram.size == board.width() || diagram.size == board.height();
        if (board.contains(shown) && part.edges == diagram.edges && sized)
            return board;
    }
    const QSize size = go::boardSize(diagram).expandedTo({1, 1}).boundedTo({sgf::maxSide, sgf::maxSide});
    const Cell origin = go::originOf(diagram);
    return {
        -Cell(std::min(origin.x(), size.width() - shown.width()), std::min(origin.y(), size.height() - shown.height())),
        size};
}

} // namespace

std::optional<int> Content::lowestLabelledMove() const {
    std::optional<int> lowest;
    for (const Cell cell : CellsOf(moves.empty() ? view : QRect())) {
        const std::optional<int> number =
            intersections[cell].stone == Stone::None ? std::nullopt : sgf::numberIn(intersections[cell].label);
        lowest = number && (!lowest || number < lowest) ? number : lowest;
    }
    return lowest;
}

Content contentOf(const Nodes& nodes) {
    const sgf::Tree& tree = nodes.tree();
    const QRect board = sgf::boardOf(tree).points.area();
    Content content{.intersections = {board.width(), board.height()}};
    const std::optional<int> announced = readMoves(nodes, content);
    readAnnotations(nodes, content);
    content.view = content.view.isEmpty() ? board : content.view;
    if (const std::optional<int> lowest = content.lowestLabelledMove())
        content.firstNumber = std::min(announced.value_or(*lowest), *lowest);
    if (const sgf::Value* figure = tree.find(figureNodeOf(nodes), "FG"))
        content.coordinates = sgf::showsCoordinates(sgf::composed(tree.raw(*figure)).first);
    if (const sgf::Value* caption = captionValueOf(nodes)) {
        const QStringView raw = tree.raw(*caption);
        content.caption = sgf::plainText(caption->key == key("FG") ? *sgf::composed(raw).second : raw).simplified();
    }
    return content;
}

Content contentOf(const go::Diagram& diagram, Numbers numbers) {
    const QRect board = boardAround(diagram);
    const QRect shown = diagram.points.area() & board;
    const Cell origin = -board.topLeft();
    const bool asMoves = numbers == Numbers::AsMoves;
    Content content{.intersections = {board.width(), board.height()},
                    .view = shown.isEmpty() ? board.translated(origin) : shown.translated(origin),
                    .caption = sgf::plainText(QString(asMoves ? go::captionWithoutNotes(diagram) : diagram.caption)
                                                  .replace(u'\\', QStringLiteral("\\\\")))
                                   .simplified(),
                    .coordinates = diagram.coordinates,
                    .firstNumber = diagram.firstNumber,
                    .firstColor = diagram.firstColor};
    for (const Cell cell : CellsOf(shown)) {
        const go::Point& point = diagram.points[cell];
        const bool played = asMoves && point.isMove();
        const bool hasProperty = point.mark <= go::Mark::Cross || point.isTerritory();
        const QString letter = point.ground == go::Ground::Grid ? point.labelText().trimmed() : QString();
        content.intersections[origin + cell] = {played || point.stone > Stone::White ? Stone::None : point.stone,
                                                hasProperty ? point.mark : go::Mark::None, point.isShaded(),
                                                point.number && !played ? QString::number(*point.number) : letter};
    }
    for (const go::Move& move : asMoves ? go::movesOf(diagram) : std::vector<go::Move>()) {
        if (!move.cell || shown.contains(*move.cell))
            content.moves.push_back(
                {move.number, move.color, move.cell ? std::optional(origin + *move.cell) : std::nullopt});
    }
    if (!content.moves.empty())
        content.firstNumber = std::min(content.firstNumber, content.moves.front().number);
    for (const go::Line& line : diagram.lines) {
        if (line.from != line.to && shown.contains(line.from) && shown.contains(line.to))
            content.lines.push_back({line.kind, origin + line.from, origin + line.to});
    }
    return content;
}

go::Diagram diagramOf(const Content& content) {
    go::Diagram diagram = go::emptyBoard(content.board());
    for (const Cell cell : CellsOf(content.view))
        diagram.points[cell].stone = content.intersections[cell].stone;
    std::vector<go::Note> notes;
    for (const go::Move& move : content.moves) {
        if (!move.cell)
            notes.push_back({move.number});
        else if (diagram.points[*move.cell].stone == Stone::None)
            diagram.points[*move.cell] = {.stone = move.color, .number = move.number};
        else if (content.view.contains(*move.cell))
            notes.push_back({move.number, *move.cell - content.view.topLeft()});
    }
    for (const Cell cell : CellsOf(content.view)) {
        go::Point& point = diagram.points[cell];
        point.mark = content.intersections[cell].mark;
        sgf::placeLabel(point, content.intersections[cell].label, !content.moves.empty());
        if (point.hasContent())
            point.ground = go::Ground::Grid;
        if (content.intersections[cell].dimmed)
            go::shade(point);
    }
    // The order of lines is not significant, so normalize it.
    diagram.lines = content.lines;
    const auto rank = [](const go::Line& line) {
        return std::tuple(line.kind, line.from.y(), line.from.x(), line.to.y(), line.to.x());
    };
    std::ranges::sort(diagram.lines, {}, rank);
    diagram.lines.erase(std::unique(diagram.lines.begin(), diagram.lines.end()), diagram.lines.end());

    diagram.anchors.value = {{0, 0}, {1, 0}, {0, 1}, content.intersections.area().bottomRight()};
    diagram = go::reframed(diagram, content.view);
    diagram.coordinates = content.coordinates;
    diagram.caption = content.caption;
    setFirstMove(diagram, content);
    go::addNotes(diagram, notes, go::NoteNaming::ByCoordinates);
    return diagram;
}

bool hasBoardAnchors(const go::Diagram& diagram) {
    const std::vector<Cell>& anchors = diagram.anchors.value;
    return anchors.size() == 4 && (anchors[1] - anchors[0]).manhattanLength() == 1 &&
           (anchors[2] - anchors[0]).manhattanLength() == 1 &&
           Cell::dotProduct(anchors[1] - anchors[0], anchors[2] - anchors[0]) == 0;
}

PointMapping pointMappingOf(const go::Diagram& diagram) {
    if (!hasBoardAnchors(diagram))
        return {};
    const std::vector<Cell>& anchors = diagram.anchors.value;
    return {anchors[0] - boardAround(diagram).topLeft(), anchors[1] - anchors[0], anchors[2] - anchors[0]};
}

const sgf::Value* captionValueOf(const Nodes& nodes) {
    const sgf::Tree& tree = nodes.tree();
    const sgf::Value* figure = tree.find(figureNodeOf(nodes), "FG");
    if (figure && !sgf::plainText(sgf::composed(tree.raw(*figure)).second.value_or(QStringView())).isEmpty())
        return figure;
    return suitsComment(tree.textOf(0, "C")) ? tree.find(0, "C") : nullptr;
}

bool suitsComment(const QString& caption) {
    constexpr int longest = 200;
    return caption.size() <= longest && !caption.contains(u'\n');
}

int figureNodeOf(const Nodes& nodes) {
    const auto node = std::ranges::find_if(nodes.line(), [&](int at) { return nodes.tree().find(at, "FG"); });
    return node == nodes.line().end() ? 0 : *node;
}

} // namespace boardmark::sgf_post
