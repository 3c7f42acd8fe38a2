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
    QVarLengthArray<Value, 32> values;
    QVarLengthArray<QVarLengthArray<Cell, 16>, 32> places;
    for (const Cell cell : CellsOf(grid)) {
        if (!isOccupied(diagram, cell))
            continue;
        const qsizetype group = std::find(values.begin(), values.end(), grid[cell]) - values.begin();
        if (group == values.size()) {
            values.push_back(grid[cell]);
            places.emplace_back();
        }
        places[group].push_back(cell);
    }
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return rankOf(values[a]) < rankOf(values[b]); });

    // Every SVG has this text, and QString::append takes longer over a few letters than copying them does.
    QVarLengthArray<QChar, 2048> text;
    const auto add = [&](QChar before, const QString& words) {
        const qsizetype size = text.size() + words.size() + 2;
        if (size > text.capacity())
            text.reserve(2 * size);
        text.resize(size);
        QChar* const start = text.end() - words.size() - 2;
        start[0] = before;
        start[1] = u' ';
        std::copy(words.begin(), words.end(), start + 2);
    };
    for (const int group : order) {
        QString name = describeValue(values[group]);
        name[0] = name[0].toUpper();
        add(u'.', name);
        QChar separator = u':';
        for (const Cell cell : places[group])
            add(std::exchange(separator, u','), cellName(diagram, cell));
    }
    text << u'.';
    return values.empty() ? u' ' + Tr::tr("The board is empty.") : QString(text.constData() + 1, text.size() - 1);
}

} // namespace boardmark
