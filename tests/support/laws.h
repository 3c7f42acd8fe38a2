// Property tests of the four editing laws, which every format must pass.
#pragma once

#include "parsers/api/format.h"

#include <QRandomGenerator>
#include <QStringList>

#include <functional>

namespace boardmark::testing {

/// The generators needed to test a format against the first three laws: round trip, minimal edit, faithful writing.
struct LawSubject {
    const Format* format = nullptr;
    /// Generates a diagram that the format can hold without loss.
    std::function<Diagram(QRandomGenerator&)> randomDiagram;
    /// Varies the standard layout, as another author might have typed it.
    std::function<QString(QString, QRandomGenerator&)> restyle;
    /// Symbols that can be set on any cell without affecting another.
    QStringList codes;
    /// Makes some other random change that the format can hold.
    std::function<Diagram(Diagram, QRandomGenerator&)> reshape;
    /// For formats without a single text range per cell: returns the source with that cell's data removed.
    std::function<QString(const QString&, const Diagram&, Cell)> withoutCell;
};

/// Runs seeded rounds of those laws. A failure reports the seed and the text.
void checkLaws(const LawSubject& subject);

/// Whether the lists are the same, but for at most two runs of words that have changed places.
bool differsByOneSwap(QStringList before, QStringList after);

/// The fourth law, that edits leave other diagrams and prose intact, on random posts that mix all formats.
void checkNeighboursStay();

template <typename List>
auto pick(QRandomGenerator& random, const List& list) {
    return *(std::begin(list) + random.bounded(static_cast<int>(std::size(list))));
}

template <typename T>
T pick(QRandomGenerator& random, std::initializer_list<T> list) {
    return pick<std::initializer_list<T>>(random, list);
}

inline bool chance(QRandomGenerator& random, int percent) {
    return random.bounded(100) < percent;
}

} // namespace boardmark::testing
