// What the tools of every game are told, and what they answer.
#pragma once

#include "model/diagram.h"
#include "model/go/numbering.h"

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

/// What a tool needs to know beyond the diagram itself.
struct ToolContext {
    /// The right button: the other colour, or a double arrow.
    bool alternate = false;
    /// The diagram uses star points, though stones may be hiding them all.
    bool stars = false;
    go::Numbering numbering;
    /// The move just placed. Numbers the author skipped before it are left free.
    int lastMove = 0;
    QString answer;
    /// For a chess diagram without FEN fields, those of the diagram before, if that has the same pieces.
    QString fields;
    /// What playing a chess move does besides.
    bool highlightsMoves = false;
    bool captionsMoves = false;
};

/// A change that the user is asked about first.
struct Suggestion {
    QString question;
    QString title;
    Diagram diagram;
};

struct ToolResult {
    /// Nothing if the tool declined; `hint` then says why, unless there was just nothing to do.
    std::optional<Diagram> diagram;
    QString hint;
    /// `diagram` is a new one to follow this, which is full or quoted.
    bool followsUp = false;
    /// What to show on this board beforehand, where that is not `diagram`.
    std::optional<Diagram> preview;
    std::optional<int> placedMove;
    /// Without a diagram, what the user must choose from.
    std::vector<Suggestion> choices;
};

} // namespace boardmark
