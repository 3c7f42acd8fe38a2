// Lists the contents of a board in words, for each game's description.
#pragma once

#include "model/board/grid.h"
#include "model/text/tr.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace boardmark {

/// Lists the cells that hold each different value, in the order of `rankOf`: " Black stone: D4, Q16."
template <typename GameDiagram, typename Value, typename Describe, typename Rank>
QString describeOccupiedCells(const GameDiagram& diagram, const Grid<Value>& grid, Describe describeValue,
                              Rank rankOf) {
    struct Group {
        Value value;
        QStringList cellNames;
    };
    std::vector<Group> groups;
    for (const Cell cell : CellsOf(grid)) {
        if (!isOccupied(diagram, cell))
            continue;
        auto group = std::ranges::find(groups, grid[cell], &Group::value);
        if (group == groups.end())
            group = groups.insert(group, {grid[cell], {}});
        group->cellNames += cellName(diagram, cell);
    }
    if (groups.empty())
        return u' ' + Tr::tr("The board is empty.");
    std::ranges::stable_sort(groups, {}, [&](const Group& group) { return rankOf(group.value); });

    QString text;
    for (const Group& group : groups) {
        QString name = describeValue(group.value);
        name[0] = name[0].toUpper();
        text += u' ' + name + ": " + group.cellNames.join(u", ") + u'.';
    }
    return text;
}

} // namespace boardmark
