// Puts the contents of a board into words, for each game's description.
#pragma once

#include "model/grid.h"
#include "model/tr.h"

#include <QVarLengthArray>
#include <algorithm>
#include <numeric>

namespace boardmark {

/// Lists the cells that hold each different value, in the order of `rankOf`: " Black stone: D4, Q16."
template <typename GameDiagram, typename Value, typename Describe, typename Rank>
QString listing(const GameDiagram& diagram, const Grid<Value>& grid, Describe describeValue, Rank rankOf) {
    // Every image has this text, and each QString::append would check for sharing and for room.
    using Letters = QVarLengthArray<QChar, 64>;
    const auto append = [](Letters& letters, QStringView more) {
        for (const QChar letter : more)
            letters.push_back(letter);
    };
    QVarLengthArray<Value, 32> values;
    QVarLengthArray<Letters, 32> places;
    for (const Cell cell : CellsOf(grid)) {
        if (!isOccupied(diagram, cell))
            continue;
        const qsizetype group = std::find(values.begin(), values.end(), grid[cell]) - values.begin();
        if (group == values.size()) {
            values.push_back(grid[cell]);
            places.emplace_back();
        } else {
            append(places[group], u", ");
        }
        append(places[group], cellName(diagram, cell));
    }
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return rankOf(values[a]) < rankOf(values[b]); });
    QVarLengthArray<QChar, 2048> text;
    for (const int group : order) {
        const QString name = describeValue(values[group]);
        text << u' ' << name.front().toUpper();
        text.append(name.constData() + 1, name.size() - 1);
        text << u':' << u' ';
        text.append(places[group].constData(), places[group].size());
        text << u'.';
    }
    return values.empty() ? u' ' + Tr::tr("The board is empty.") : QString(text.constData(), text.size());
}

} // namespace boardmark
