// How a tool of any game is used, and what it gives back.
#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace boardmark {

/// How a tool is worked with the pointer.
enum class Gesture {
    Click,  ///< acts where the button goes down
    Ask,    ///< the same, after asking for `ToolContext::answer`
    Paint,  ///< acts on every cell passed
    Place,  ///< paints the empty cells, but a drag from an occupied one moves what is there
    Stroke, ///< acts once, from the first cell to the last
    Sketch, ///< the same, but it acts on a click too
    Pick,   ///< the same, or by a click on each of the two cells
    Select, ///< spans a rectangle, or moves the selected one
    Crop,   ///< spans a rectangle and crops to it
};

/// A change that the user is asked about first.
template <typename Diagram>
struct BasicSuggestion {
    QString question;
    QString title;
    Diagram diagram;
};

template <typename Diagram>
struct BasicToolResult {
    /// Nothing if the tool declined; `hint` then says why, unless there was just nothing to do.
    std::optional<Diagram> diagram;
    QString hint;
    /// `diagram` is a new one to follow this, which is full or quoted.
    bool followsUp = false;
    /// What to show on this board beforehand, where that is not `diagram`.
    std::optional<Diagram> preview;
    std::optional<int> placedMove;
    /// Without a diagram, what the user must choose from.
    std::vector<BasicSuggestion<Diagram>> choices;
};

} // namespace boardmark
