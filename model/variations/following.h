#pragma once

// Decides whether one Go diagram follows from another, or nearly does.

#include "model/variations/footprint.h"

namespace boardmark::go {

/// How a diagram follows from an earlier one.
struct Descent {
    int parent = 0;
    /// How many of the parent's moves lead to it.
    int after = 0;
    /// Where its upper left point lies in the parent.
    Cell offset;
    /// How many of its stones the parent accounts for.
    int explained = 0;

    bool operator==(const Descent&) const = default;
};

/// What keeps a diagram from following properly from an earlier one.
struct Slip {
    Descent descent;
    /// Its points that differ, with the stones that the parent has there.
    std::vector<std::pair<Cell, Stone>> stones;
    /// The number that its first move should have, if it has another.
    std::optional<int> number;

    bool operator==(const Slip&) const = default;
};

/// These leave `Descent::parent` to the caller. With `sliding`, a diagram that no edge fixes is tried at every place.
std::optional<Descent> descentOf(const Footprint& later, const Footprint& earlier, bool sliding);
/// One or two stones differ, and there is good reason to think that the author did not mean them to.
std::optional<Slip> strayStonesOf(const Footprint& later, const Footprint& earlier);

/// The number that `later` should start with, if it starts with one that is neither that nor 1.
std::optional<int> missedNumberOf(const Footprint& later, const Footprint& earlier, const Descent& descent);

} // namespace boardmark::go
