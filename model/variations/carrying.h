#pragma once

// Makes a change to one Go diagram in those that follow from it as well.

#include "model/result.h"
#include "model/variations/following.h"
#include "model/variations/revision.h"

#include <functional>
#include <span>

namespace boardmark::go {

/// A diagram that followed from the changed one, at any remove.
struct Follower {
    int index = 0;
    Descent descent;
    QSize size;
};

struct Change {
    int index = 0;
    const Diagram& before;
    const Diagram& after;
    /// In the order of the text.
    std::span<const Follower> followers;
};

/// How many of them show a point whose stone has changed. It reads none of them, so it is cheap enough for each click.
int followersAffected(const Change& change);

enum class Carry { Stones, StonesAndMarks };

/// Fails if a move of one of them would become illegal.
Result<Revision> carried(const Change& change, Carry what, const std::function<Diagram(int)>& diagramAt);

} // namespace boardmark::go
