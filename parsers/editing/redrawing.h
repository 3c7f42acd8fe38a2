// The edits that change what diagrams show, by the least change to their text.
#pragma once

#include "model/board/transform.h"
#include "parsers/editing/patch.h"

#include <functional>

namespace boardmark {

class Splicer;

/// A diagram as an edit wants it, with what the edit itself drops.
struct Redrawn {
    Diagram diagram;
    QStringList losses;
    /// What the edit does to the whole board, if it is of that kind.
    std::optional<Transform> transform;
    /// Its source may be rewritten in another of the markup's `AlternativeForms`.
    bool changesForm = false;
};

using Redraw = std::function<Result<Redrawn>(const Diagram& old, const Format& format)>;

/// One diagram's part of a larger edit.
Result<> addRedrawn(Splicer& splicer, const Post& post, int index, const Redraw& redraw);

/// Refuses what a diagram's format cannot hold.
Result<Patch> patchDiagrams(const Post& post, const Selection& selection, const Redraw& redraw);
Result<Patch> patchDiagram(const Post& post, int index, const Diagram& wanted);

/// Applies each `Parsed::writingOut`.
Result<Patch> writeOutDiagrams(const Post& post, const Selection& selection);

/// Applies the fix of a diagram's problem, whose ranges count from the start of its span.
Result<Patch> fixDiagram(const Post& post, int index, const Fix& fix);

/// The reason why one of several diagrams stops an edit, with its number.
tl::unexpected<QString> failureAt(const Selection& selection, int index, const QString& reason);

} // namespace boardmark
