#include "model/description.h"

#include "model/go/coordinates.h"
#include "model/styled_text.h"
#include "model/tr.h"

#include <algorithm>

namespace boardmark {
namespace {

QString stoneName(go::Stone stone) {
    switch (stone) {
    case go::Stone::Black: return Tr::tr("black stone");
    case go::Stone::White: return Tr::tr("white stone");
    case go::Stone::Half: return Tr::tr("half black, half white stone");
    case go::Stone::HalfBlack: return Tr::tr("half a black stone");
    case go::Stone::HalfWhite: return Tr::tr("half a white stone");
    case go::Stone::None: break;
    }
    return {};
}

QString markName(go::Mark mark) {
    switch (mark) {
    case go::Mark::Circle: return Tr::tr("circle");
    case go::Mark::Square: return Tr::tr("square");
    case go::Mark::Triangle: return Tr::tr("triangle");
    case go::Mark::Cross: return Tr::tr("cross");
    case go::Mark::Diamond: return Tr::tr("diamond");
    case go::Mark::Up: return Tr::tr("arrow up");
    case go::Mark::Down: return Tr::tr("arrow down");
    case go::Mark::Left: return Tr::tr("arrow left");
    case go::Mark::Right: return Tr::tr("arrow right");
    case go::Mark::None: break;
    }
    return {};
}

QString describePoint(const go::Point& point) {
    switch (point.ground) {
    case go::Ground::Star: return Tr::tr("star point");
    case go::Ground::Shaded: return Tr::tr("shaded");
    case go::Ground::Blank:
    case go::Ground::Missing: return Tr::tr("blank");
    case go::Ground::Edge: return Tr::tr("inner edge");
    case go::Ground::Unknown: return Tr::tr("unknown symbol %1").arg(point.labelText());
    case go::Ground::Grid: break;
    }
    QString text = stoneName(point.stone);
    const auto add = [&](const QString& part) { text.append(text.isEmpty() ? u"" : u", ").append(part); };
    if (point.mark != go::Mark::None)
        add(markName(point.mark));
    if (point.number)
        add((point.isMove() ? Tr::tr("move %1") : Tr::tr("number %1")).arg(QString::number(*point.number)));
    if (point.label)
        add(Tr::tr("letter %1").arg(point.labelText()));
    return text.isEmpty() ? Tr::tr("empty") : text;
}

/// Lists the cells that hold each different value: "black stone: D4, Q16."
template <typename Value, typename Describe, typename Before>
QString listing(const Diagram& diagram, const Grid<Value>& grid, Describe describeValue, Before before) {
    std::vector<std::pair<Value, QString>> groups;
    for (const Cell cell : CellsOf(grid)) {
        if (!isOccupied(diagram, cell))
            continue;
        const auto group =
            std::find_if(groups.begin(), groups.end(), [&](const auto& g) { return g.first == grid[cell]; });
        if (group == groups.end())
            groups.emplace_back(grid[cell], cellName(diagram, cell));
        else
            group->second.append(u", ").append(cellName(diagram, cell));
    }
    std::stable_sort(groups.begin(), groups.end(),
                     [&](const auto& a, const auto& b) { return before(a.first, b.first); });
    QString text;
    for (const auto& [value, places] : groups) {
        QString name = describeValue(value);
        name[0] = name[0].toUpper();
        text.append(u' ').append(name).append(u": ").append(places).append(u'.');
    }
    return groups.empty() ? u' ' + Tr::tr("The board is empty.") : text;
}

QString describeGo(const Diagram& diagram, const go::Diagram& position) {
    const auto order = [](const go::Point& point) {
        return std::tuple(point.label, point.mark, point.number, point.stone);
    };
    QString text = Tr::tr("Go diagram, %1 by %2 points.").arg(position.columns()).arg(position.rows()) +
                   listing(diagram, position.points, describePoint,
                           [&](const go::Point& a, const go::Point& b) { return order(a) < order(b); });
    for (const go::Line& line : position.lines) {
        const QString pattern =
            line.kind == go::Line::Kind::Arrow ? Tr::tr("Arrow from %1 to %2.") : Tr::tr("Line from %1 to %2.");
        text += u' ' + pattern.arg(cellName(diagram, line.from), cellName(diagram, line.to));
    }
    return text;
}

QString describeChess(const Diagram& diagram, const chess::Diagram& position) {
    const auto order = [](chess::Code code) {
        return std::tuple(!code.pieceType(), !code.isWhite(), code.pieceType());
    };
    return Tr::tr("Chess diagram, %1 by %2 squares.").arg(position.board.files).arg(position.board.ranks) +
           listing(
               diagram, position.squares, [](chess::Code code) { return code.description(); },
               [&](chess::Code a, chess::Code b) { return order(a) < order(b); });
}

} // namespace

QString describeCell(const Diagram& diagram, Cell cell) {
    const QString name = cellName(diagram, cell) + ", ";
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return name + position->squares[cell].description();
    const auto& position = std::get<go::Diagram>(diagram);
    const go::Link* link = go::linkAt(position, cell);
    return name + describePoint(position.points[cell]) +
           (link ? ", " + Tr::tr("link to %1").arg(link->target) : QString());
}

QString plainCaption(const Diagram& diagram) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return QString(unstyled(styledWikitext(position->header)) + u' ' + unstyled(styledWikitext(position->footer)))
            .trimmed();
    return std::get<go::Diagram>(diagram).caption.simplified();
}

QString titleOf(const Diagram& diagram) {
    QString caption = plainCaption(diagram);
    if (!caption.isEmpty())
        return caption;
    return gameOf(diagram) == Game::Go ? Tr::tr("Go diagram") : Tr::tr("Chess diagram");
}

QString describe(const Diagram& diagram) {
    if (const auto* position = std::get_if<chess::Diagram>(&diagram))
        return describeChess(diagram, *position);
    return describeGo(diagram, std::get<go::Diagram>(diagram));
}

} // namespace boardmark
