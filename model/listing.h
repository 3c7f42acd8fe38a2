// Puts the contents of a board into words, for each game's description.
#pragma once

#include "model/grid.h"
#include "model/tr.h"

#include <algorithm>

namespace boardmark {

/// Lists the cells that hold each different value, in the order of `rankOf`: " Black stone: D4, Q16."
template <typename GameDiagram, typename Value, typename Describe, typename Rank>
QString listing(const GameDiagram& diagram, const Grid<Value>& grid, Describe describeValue, Rank rankOf) {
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
                     [&](const auto& a, const auto& b) { return rankOf(a.first) < rankOf(b.first); });
    QString text;
    for (const auto& [value, places] : groups) {
        QString name = describeValue(value);
        name[0] = name[0].toUpper();
        text.append(u' ').append(name).append(u": ").append(places).append(u'.');
    }
    return groups.empty() ? u' ' + Tr::tr("The board is empty.") : text;
}

} // namespace boardmark
