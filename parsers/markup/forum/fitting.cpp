#include "parsers/markup/forum/fitting.h"

#include "model/text/tr.h"
#include "parsers/markup/forum/symbols.h"

#include <algorithm>

namespace boardmark::forum {
namespace {

using go::Ground;

constexpr int highestFirstNumber = 999999;

void fitNumbering(go::Diagram& diagram) {
    const go::Point* lowest = nullptr;
    bool fits = true;
    for (const go::Point& point : diagram.points) {
        if (!point.isMove())
            continue;
        fits = fits && symbolOf({.stone = point.stone, .number = point.number}, diagram);
        lowest = !lowest || point.number < lowest->number ? &point : lowest;
    }
    if (!fits) {
        diagram.firstNumber = *lowest->number;
        diagram.firstColor = lowest->stone;
    }
    diagram.firstNumber = std::clamp(diagram.firstNumber, 0, highestFirstNumber);
}

/// Removes the least important feature of a point that has no symbol, and returns the loss message.
QString simplify(go::Point& point) {
    if (point.mark > go::Mark::Cross) {
        point.mark = go::Mark::None;
        return Tr::tr("$$ markup has no diamonds or arrow marks.");
    }
    if (point.label) {
        const bool alone = point == go::Point{.label = point.label};
        point.label = {};
        return alone ? Tr::tr("$$ markup has only the letters a to z as labels.")
                     : Tr::tr("$$ markup cannot put a letter on a stone or mark.");
    }
    if (point.mark != go::Mark::None) {
        point.mark = go::Mark::None;
        return Tr::tr("$$ markup cannot mark a numbered stone or a half stone.");
    }
    if (point.number) {
        const bool move = point.isMove();
        point.number.reset();
        return move ? Tr::tr("$$ markup holds ten moves of alternating colours.")
                    : Tr::tr("$$ markup has numbers on stones only.");
    }
    point = {.stone = point.stone};
    return Tr::tr("$$ markup has one symbol for each point.");
}

/// Grid lines can only stop at an edge, so a blank point becomes an edge if all its neighbours' lines stop there.
void fitGridLines(go::Diagram& diagram, std::vector<Loss>& losses) {
    const go::Diagram before = diagram;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (before.points[cell].ground != Ground::Blank)
            continue;
        int open = 0;
        int closed = 0;
        for (const Qt::Edge side : go::sides) {
            const Cell next = cell + go::towards(side);
            if (before.points.contains(next) && before.points[next].hasGrid())
                ++(go::closedSides(before, next).testFlag(go::opposite(side)) ? closed : open);
        }
        if (closed > 0 && open == 0)
            diagram.points[cell].ground = Ground::Edge;
    }
    for (const Cell cell : CellsOf(diagram.points)) {
        const std::optional<go::Edges> closed = std::exchange(diagram.points[cell].closed, std::nullopt);
        if (closed && *closed != go::impliedClosedSides(diagram, cell))
            losses.push_back({cell, Tr::tr("$$ markup cannot stop the grid lines here.")});
    }
}

void fitPoints(go::Diagram& diagram, std::vector<Loss>& losses) {
    fitGridLines(diagram, losses);
    for (const Cell cell : CellsOf(diagram.points)) {
        go::Point& point = diagram.points[cell];
        if (point.ground == Ground::Missing)
            continue;
        if (point.ground == Ground::Grid && point.label.character() >= U'A' && point.label.character() <= U'Z')
            point.label = QChar::toLower(point.label.character());
        while (!symbolOf(point, diagram))
            losses.push_back({cell, simplify(point)});
    }
}

QString withoutClosingTag(QString text, QStringView tag, std::vector<Loss>& losses) {
    for (qsizetype at = 0; !tag.isEmpty() && (at = text.indexOf(tag, at, Qt::CaseInsensitive)) >= 0;) {
        text.insert(at + 1, u' ');
        losses.push_back({{}, Tr::tr("“%1” in a caption or link would end the diagram.").arg(tag)});
    }
    return text;
}

} // namespace

Fitted fit(go::Diagram diagram, QStringView closingTag) {
    std::vector<Loss> losses;
    diagram = withPlainMarks(std::move(diagram), losses);
    fitNumbering(diagram);
    fitPoints(diagram, losses);

    QString& caption = diagram.caption;
    caption = tidyCaption(withLineFeeds(caption).split(QStringLiteral("\\n")).join(u'\n'));
    caption = withoutClosingTag(caption, closingTag, losses);

    if (std::erase_if(diagram.links, [&](const go::Link& link) { return !symbolOf(link.symbol, diagram); }) > 0)
        losses.push_back({{}, Tr::tr("$$ markup cannot link this point.")});
    for (go::Link& link : diagram.links) {
        link.target = withLineFeeds(link.target).replace(u'\n', u' ').trimmed();
        link.target = withoutClosingTag(link.target, closingTag, losses);
    }
    return {std::move(diagram), std::move(losses)};
}

} // namespace boardmark::forum
