// The edits that change what diagrams show, with minimal changes to their text.
#pragma once

#include "model/board/transform.h"
#include "parsers/editing/patch.h"

#include <functional>

namespace boardmark {

class Splicer;

/// The diagram that an edit asks for, with what the edit itself loses.
struct DiagramChange {
    Diagram diagram;
    QStringList losses;
    /// Set if the edit transforms the whole board.
    std::optional<Transform> transform;
    /// Allows the source to be rewritten in another of the markup's `AlternativeForms`.
    bool changesForm = false;
};

using DiagramChanger = std::function<Result<DiagramChange>(const Diagram& old, const Format& format)>;

/// Adds the change of one diagram to a larger edit.
Result<> addDiagramChange(Splicer& splicer, const Post& post, int index, const DiagramChanger& changer);

/// Fails if a diagram's format cannot express the result.
Result<Patch> patchDiagrams(const Post& post, const Selection& selection, const DiagramChanger& changer);
Result<Patch> patchDiagram(const Post& post, int index, const Diagram& wanted);

/// Applies each `Parsed::explicitPositionEdit`.
Result<Patch> writeOutDiagrams(const Post& post, const Selection& selection);

/// Applies the fix for a diagram's problem. The fix's ranges are relative to the start of the span.
Result<Patch> fixDiagram(const Post& post, int index, const Fix& fix);
/// The same for a fix anywhere, whose ranges are relative to the whole text.
Result<Patch> fixText(const Post& post, const Fix& fix);

/// A failure with `reason`, prefixed with the diagram's number if several are selected.
tl::unexpected<QString> failureAt(const Selection& selection, int index, const QString& reason);

} // namespace boardmark
