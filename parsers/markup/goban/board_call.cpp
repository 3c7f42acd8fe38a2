#include "parsers/markup/goban/board_call.h"

#include "model/go/coordinates.h"
#include "model/go/numbering.h"
#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"

namespace boardmark::goban {
namespace {

std::optional<prose::TemplateName> nameIn(QStringView call) {
    prose::OpaqueTagFinder hidden(call);
    return prose::TemplateName::at(call, std::min(2, static_cast<int>(call.size())), hidden);
}

bool isEdgeArgument(const prose::Argument& argument) {
    return argument.name && isAmong(*argument.name, u"u d l r") && argument.name->front().isLower();
}

} // namespace

std::optional<QSize> sizeNamed(const prose::TemplateName& name) {
    constexpr std::array<QStringView, 5> stems{u"Goban", u"Go board", u"围棋棋盘", u"圍棋棋譜", u"棋盘"};
    for (const QStringView stem : stems) {
        const std::optional<QStringView> rest = name.after(stem);
        if (const auto sides = rest ? prose::dimensionsIn(*rest) : std::nullopt)
            return QSize(sides->first, sides->second);
        // Without a size, the last stem is just the word for "board".
        if (rest && rest->isEmpty() && stem != u"棋盘")
            return fullBoard;
    }
    return std::nullopt;
}

QString nameFor(QSize size) {
    return size == fullBoard ? QStringLiteral("Goban")
                             : QStringLiteral("Goban %1x%2").arg(size.width()).arg(size.height());
}

bool isUsualSize(QSize size) {
    return size == fullBoard || isAmong(nameFor(size).section(u' ', 1), u"5x5 7x7 9x9 11x11 15x15 7x11 11x7");
}

go::Edges sidesOn(go::Edges edges, QSize size, Cell cell) {
    for (const Qt::Edge side : go::sides) {
        if (QRect({}, size).contains(cell + go::towards(side)))
            edges.setFlag(side, false);
    }
    return edges;
}

bool hasOwnStar(QSize size, Cell cell) {
    return size == fullBoard && go::isStarPoint(size, cell);
}

BoardCall::BoardCall(QStringView text) : BoardCall(text, nameIn(text)) {}

BoardCall::BoardCall(QStringView text, const std::optional<prose::TemplateName>& written)
    : TemplateCall(text, written ? written->range : TextRange()), name(written ? written->range : TextRange()),
      size(written ? sizeNamed(*written).value_or(fullBoard) : fullBoard) {
    if (const QSize largest(maxBoardSide, maxBoardSide); size.boundedTo(largest) != size) {
        fail(name, Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        size = size.boundedTo(largest);
    }
}

QString BoardCall::codeAt(Cell cell) const {
    const prose::Argument* argument = atSlot(slotOf(cell));
    return argument ? textOf(argument->value) : QString();
}

TextRange BoardCall::fieldOf(const prose::Argument& argument) const {
    const TextRange visible = visiblePart(argument.value);
    TextRange field = fieldAround(argument.value, visible.empty() ? argument.value.begin : visible.begin);
    field.end = std::max(field.end, visible.empty() ? 0 : visible.end);
    return field;
}

go::Edges BoardCall::ownEdges() const {
    go::Edges edges;
    for (const Qt::Edge side : go::sides) {
        const prose::Argument* argument = named(letterOf(side));
        edges.setFlag(side, size == fullBoard || (argument && !visiblePart(argument->value).empty()));
    }
    return edges;
}

Parsed BoardCall::read() const {
    go::Diagram diagram{.points = {size.width(), size.height()}, .edges = ownEdges()};
    Parsed parsed{.cells = {size.width(), size.height()}, .problems = problems, .editable = editable};
    Grid<go::Edges> drawn(size.width(), size.height());
    const int appended = appendAt();
    for (const Cell cell : CellsOf(diagram.points)) {
        const prose::Argument* argument = atSlot(slotOf(cell));
        const QString text = codeAt(cell);
        const Code code = readCode(text);
        parsed.cells[cell] = argument ? fieldOf(*argument) : TextRange{appended, appended};
        diagram.points[cell] = code.point;
        if (text.isEmpty() && hasOwnStar(size, cell))
            diagram.points[cell].ground = go::Ground::Star;
        drawn[cell] = hasEdgeVariants(code.point) ? code.sides : go::Edges();
        diagram.edges |= sidesOn(drawn[cell], size, cell);
    }
    for (const Cell cell : CellsOf(drawn)) {
        if (const go::Edges outer = sidesOn(diagram.edges, size, cell);
            (drawn[cell] & ~outer) && go::expressibleSides(drawn[cell] | outer) == (drawn[cell] | outer))
            diagram.points[cell].closed = drawn[cell] | outer;
    }
    go::takeFirstMoveFromStones(diagram);
    if (editable)
        check(diagram, parsed);
    parsed.diagram = std::move(diagram);
    return parsed;
}

void BoardCall::checkPoint(const go::Diagram& diagram, Cell cell, Parsed& parsed) const {
    const prose::Argument* argument = atSlot(slotOf(cell));
    if (!argument)
        return;
    const go::Point& point = diagram.points[cell];
    const TextRange field = parsed.cells[cell];
    const QString text = codeAt(cell);
    const auto warn = [&](const QString& message, const QString& remedy) {
        parsed.problems.push_back(warningWithFix(message, field, remedy.rightJustified(field.length())));
    };
    if (point.ground == go::Ground::Unknown) {
        parsed.problems.push_back(
            {field, Severity::Warning, Tr::tr("“%1” is not a known code.").arg(text.left(12).simplified())});
        return;
    }
    const go::Edges sides = sidesOn(diagram.edges, size, cell);
    const go::Edges shown = text.isEmpty() ? sidesOn(ownEdges(), size, cell) : readCode(text).sides;
    const bool isPadded =
        !text.isEmpty() && !argument->name && field.end == argument->value.end && isBlank(source[field.end - 1]);
    if (hasEdgeVariants(point) && !point.closed && go::expressibleSides(shown) != go::expressibleSides(sides))
        warn(Tr::tr("The wiki leaves out the edge of the board here."), writeCode({point, sides}, false));
    else if (isPadded && !sides)
        warn(Tr::tr("A blank after a code breaks its picture on the wiki."), text);
}

void BoardCall::check(const go::Diagram& diagram, Parsed& parsed) const {
    int given = 0;
    for (const Cell cell : CellsOf(diagram.points)) {
        checkPoint(diagram, cell, parsed);
        given += atSlot(slotOf(cell)) ? 1 : 0;
    }
    const int needed = pixelSlot() - 1;
    if (given < needed)
        parsed.problems.push_back(
            {{end, end + 2},
             Severity::Warning,
             Tr::tr("The template lists only %1 of the %2 points. The rest are empty.").arg(given).arg(needed)});
    for (const prose::Argument& argument : arguments) {
        const TextRange value = visiblePart(argument.value);
        if (isEdgeArgument(argument) && !value.empty() && value.in(source) != *argument.name)
            parsed.problems.push_back(
                warningWithFix(Tr::tr("The wiki has no pictures for this edge."), value, *argument.name));
        if (!value.empty() &&
            (argument.slot > pixelSlot() || (argument.slot == pixelSlot() && value.in(source).toInt() <= 0))) {
            parsed.problems.push_back(
                {value, Severity::Warning, Tr::tr("Only a size in pixels may follow the %1 points.").arg(needed)});
            break;
        }
    }
}

std::vector<TextRange> BoardCall::extras() const {
    static const Pattern labels(QStringLiteral(R"(^<!--(?:\s*(?:\d\d?|[A-Za-z])\b)*\s*-->$)"));
    std::vector<TextRange> ranges;
    for (const prose::Argument& argument : arguments) {
        const bool counts = argument.slot > 0 && argument.slot <= pixelSlot() && atSlot(argument.slot) == &argument;
        if (const TextRange visible = visiblePart(argument.extent());
            !counts && !argument.isDummy() && !isEdgeArgument(argument) && !visible.empty())
            ranges.push_back(visible);
    }
    const std::vector<TextRange> outer = ranges;
    for (const TextRange comment : comments) {
        const auto next =
            std::partition_point(outer.begin(), outer.end(), [&](TextRange range) { return range.end < comment.end; });
        if ((next == outer.end() || !next->contains(comment)) && !labels.foundIn(comment.in(source).toString()))
            ranges.push_back(comment);
    }
    return ranges;
}

} // namespace boardmark::goban
