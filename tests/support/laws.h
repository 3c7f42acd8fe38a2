// The harness that holds every markup to the four laws.
#pragma once

#include "parsers/api/format.h"

#include <QRandomGenerator>
#include <QStringList>

#include <functional>

namespace boardmark::testing {

/// What the harness needs to hold a format to the first three laws.
struct LawSubject {
    const Format* format = nullptr;
    /// A diagram that the format can hold whole.
    std::function<Diagram(QRandomGenerator&)> randomDiagram;
    /// The standard layout as some other author would have typed it.
    std::function<QString(QString, QRandomGenerator&)> restyle;
    /// Codes that every cell can take without touching another.
    QStringList codes;
    /// Any other change to a diagram that the format can hold.
    std::function<Diagram(Diagram, QRandomGenerator&)> reshape;
    /// For a markup in which a cell has no one place: a source without what it says about that cell.
    std::function<QString(const QString&, const Diagram&, Cell)> apartFrom;
};

/// Runs seeded rounds of those laws, and fails the current test with the seed and the text.
void checkLaws(const LawSubject& subject);

/// Whether the lists are the same, but for at most two runs of words that have changed places.
bool differsByOneSwap(QStringList before, QStringList after);

/// The fourth law, for every registered format at once: runs of structural edits on seeded posts that mix them all.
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
